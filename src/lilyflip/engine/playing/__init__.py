"""Choosing a move to play: at a level, on Match me's ladder, and on a clock."""
