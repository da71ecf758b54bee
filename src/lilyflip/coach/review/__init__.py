"""Judging moves that were played or asked about, one at a time or a whole game."""
