"""The plain-Python twin of the compiled core: the fallback without a compiler, and the core's reference."""

from lilyflip.kernel.twin.batch import describe_games, step_games
from lilyflip.kernel.twin.bitboard import advance, blank, flips, moves, perft, replay, select
from lilyflip.kernel.twin.evaluation import Evaluator
from lilyflip.kernel.twin.search import Search

__all__ = [
    "Evaluator",
    "Search",
    "advance",
    "blank",
    "describe_games",
    "flips",
    "moves",
    "perft",
    "replay",
    "select",
    "step_games",
]
