"""The rules of Reversi: squares, positions, games and scoring."""

from lilyflip.errors import IllegalMoveError, NoMoveError, NotationError, ReversiError
from lilyflip.rules.counting import perft
from lilyflip.rules.game import Game
from lilyflip.rules.position import Position
from lilyflip.rules.record import Ending, Result
from lilyflip.rules.square import Color, Square, squares_of

__all__ = [
    "Color",
    "Ending",
    "Game",
    "IllegalMoveError",
    "NoMoveError",
    "NotationError",
    "Position",
    "Result",
    "ReversiError",
    "Square",
    "perft",
    "squares_of",
]
