"""The kernel in plain Python: the fallback without a compiler, and the compiled core's reference."""

from lilyflip.kernel.python.batch import describe_games, step_games
from lilyflip.kernel.python.bitboard import advancer, flips, moves, perft, replay, select
from lilyflip.kernel.python.evaluation import Evaluator
from lilyflip.kernel.python.search import Search

__all__ = [
    "Evaluator",
    "Search",
    "advancer",
    "describe_games",
    "flips",
    "moves",
    "perft",
    "replay",
    "select",
    "step_games",
]
