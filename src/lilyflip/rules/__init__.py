"""The rules of Reversi: squares, positions, games and scoring."""

from lilyflip.rules.game import Game
from lilyflip.rules.perft import perft
from lilyflip.rules.position import Position
from lilyflip.rules.result import Ending, Result
from lilyflip.rules.scoring import Scoring
from lilyflip.rules.square import Color, Square, squares_of

__all__ = ["Color", "Ending", "Game", "Position", "Result", "Scoring", "Square", "perft", "squares_of"]
