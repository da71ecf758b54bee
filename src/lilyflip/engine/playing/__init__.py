"""Choosing a move to play: at a level, and how long to think on a clock."""
