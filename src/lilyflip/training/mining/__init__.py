"""Mines the puzzles from games of self-play."""
