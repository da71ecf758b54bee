"""The engine: levels, analysis and solving."""

from lilyflip.engine.analysis import Analysis, MoveValue, Solution
from lilyflip.engine.levels import Level
from lilyflip.engine.playing.level_moves import level_move
from lilyflip.engine.public import analyse, solve
from lilyflip.engine.search.deepening import best_move, solve_position, value_moves
from lilyflip.engine.search.limits import Limits

__all__ = [
    "Analysis",
    "Level",
    "Limits",
    "MoveValue",
    "Solution",
    "analyse",
    "best_move",
    "level_move",
    "solve",
    "solve_position",
    "value_moves",
]
