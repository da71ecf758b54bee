"""Reading and writing games and positions, in the formats that sites and programs use."""

from lilyflip.formats.errors import GameError
from lilyflip.formats.reading import parse_game, read_games
from lilyflip.formats.writing import write_game

__all__ = ["GameError", "parse_game", "read_games", "write_game"]
