"""The reasons for and against a move: one small predicate for each."""
