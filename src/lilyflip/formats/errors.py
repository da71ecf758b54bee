"""The error for one bad game, which keeps the part that was legal."""

from typing import TYPE_CHECKING

from lilyflip.errors import IllegalMoveError, NotationError, ReversiError, as_message, english
from lilyflip.language import Message
from lilyflip.rules import Game

if TYPE_CHECKING:
    from lilyflip.formats.sheets.repairs import Repair


class GameError(ReversiError):
    """One game cannot be read. `game` is its legal part; `number`, `line` and `move` count from 1. Any may be None."""

    def __init__(self, cause: Message | str, game: Game | None = None, move: int | None = None) -> None:
        super().__init__(cause)
        self._cause = cause
        self.game = game
        self.move = move
        self.number: int | None = None
        self.line: int | None = None

    @property
    def cause(self) -> str:
        return english(self._cause)

    @cause.setter
    def cause(self, cause: str) -> None:
        self._cause = cause

    @property
    def repairs(self) -> list["Repair"]:
        """The legal games that a grid of move numbers may have meant. Other errors have none."""
        return []

    def _wording(self) -> Message | str:
        if self.number:
            key = "errors/places.game-and-move" if self.move else "errors/places.game"
        elif self.move:
            key = "errors/places.move"
        else:
            return self._cause
        return Message(key, game=self.number, move=self.move, cause=as_message(self._cause))

    def __reduce__(self) -> tuple[object, ...]:
        rest = {name: value for name, value in vars(self).items() if name != "_cause"}
        return type(self), self.args, {"cause": self.cause} | rest


class IllegalGameError(GameError, IllegalMoveError):
    """A game holds a move that the rules do not allow."""


class MiswrittenGameError(GameError, NotationError):
    """A game holds something that is not notation."""
