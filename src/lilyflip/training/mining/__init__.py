"""Mines the puzzles and the endgames from games of self-play."""
