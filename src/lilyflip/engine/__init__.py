"""The engine: levels, analysis and solving."""

from lilyflip.engine.analysis import MoveValue, Progress, Solution, analyse, solve
from lilyflip.engine.levels import Level, best_move, choose_move
from lilyflip.engine.schedule import Limits
from lilyflip.engine.session import Cancel

__all__ = [
    "Cancel",
    "Level",
    "Limits",
    "MoveValue",
    "Progress",
    "Solution",
    "analyse",
    "best_move",
    "choose_move",
    "solve",
]
