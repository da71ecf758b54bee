"""Lilyflip: Reversi that teaches you."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

if TYPE_CHECKING:
    from lilyflip.coach.library import hint, review
    from lilyflip.engine import Level, analyse, solve
    from lilyflip.errors import CancelledError, IllegalMoveError, NoMoveError, NotationError, ReversiError
    from lilyflip.formats import GameError, parse_game, read_games, write_game
    from lilyflip.openings.names import opening
    from lilyflip.opponents.ladder import LADDER, choose_move
    from lilyflip.rules import Color, Ending, Game, Position, Result, Square
    from lilyflip.rules.perft import perft
    from lilyflip.study.index import GameIndex

__all__ = [
    "LADDER",
    "CancelledError",
    "Color",
    "Ending",
    "Game",
    "GameError",
    "GameIndex",
    "IllegalMoveError",
    "Level",
    "NoMoveError",
    "NotationError",
    "Position",
    "Result",
    "ReversiError",
    "Square",
    "analyse",
    "choose_move",
    "hint",
    "opening",
    "parse_game",
    "perft",
    "read_games",
    "review",
    "solve",
    "write_game",
]

_LAYERS = ("errors", "rules", "formats", "study.index", "engine", "openings.names", "opponents.ladder", "coach.library")

if not TYPE_CHECKING:
    # A name loads its layer on first use, so that a program pays only for what it calls.
    def __getattr__(name: str) -> object:
        if name in __all__:
            for layer in _LAYERS:
                module = _import_module(f"lilyflip.{layer}")
                if hasattr(module, name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'lilyflip' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
