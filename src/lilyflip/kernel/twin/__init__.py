"""The plain-Python twin of the compiled core: the fallback without a compiler, and the core's reference."""

from lilyflip.kernel.twin.bitboard import advance, flips, moves, perft, replay, select
from lilyflip.kernel.twin.evaluation import Evaluator
from lilyflip.kernel.twin.search import Search

__all__ = ["Evaluator", "Search", "advance", "flips", "moves", "perft", "replay", "select"]
