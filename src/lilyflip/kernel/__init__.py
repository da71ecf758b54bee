"""The narrow bitboard interface: the compiled core, or its plain-Python twin."""

from lilyflip.kernel.bitboard import advance, flips, moves, perft, select

NAME = "python"
COMPILED = False

__all__ = ["COMPILED", "NAME", "advance", "flips", "moves", "perft", "select"]
