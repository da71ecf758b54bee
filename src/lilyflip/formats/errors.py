"""The error for one bad game, which keeps the part that was legal."""

from lilyflip.errors import IllegalMoveError, NotationError, ReversiError
from lilyflip.rules import Game


class GameError(ReversiError):
    """One game cannot be read. `game` is its legal part; `number`, `line` and `move` count from 1. Any may be None."""

    def __init__(self, cause: str, game: Game | None = None, move: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.game = game
        self.move = move
        self.number: int | None = None
        self.line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(f"{unit} {count}" for unit, count in (("game", self.number), ("move", self.move)) if count)
        return f"{place}: {self.cause}" if place else self.cause


class IllegalGameError(GameError, IllegalMoveError):
    """A game holds a move that the rules do not allow."""


class MiswrittenGameError(GameError, NotationError):
    """A game holds something that is not notation."""
