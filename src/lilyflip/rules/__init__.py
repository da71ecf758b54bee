"""The rules of Reversi: squares, positions, games and scoring."""

from lilyflip.errors import IllegalMoveError, NoMoveError, NotationError, ReversiError
from lilyflip.rules.counting import perft
from lilyflip.rules.game import Game
from lilyflip.rules.position import Position
from lilyflip.rules.square import Color, Square, squares_of

__all__ = [
    "Color",
    "Game",
    "IllegalMoveError",
    "NoMoveError",
    "NotationError",
    "Position",
    "ReversiError",
    "Square",
    "perft",
    "squares_of",
]
