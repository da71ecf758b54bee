"""The ideas that Hop teaches, one to a module. The coach, the puzzles and the lessons all use these."""
