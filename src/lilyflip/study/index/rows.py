"""What an index keeps of a game, in values that JSON can hold."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from lilyflip.rules import Color, Game, Position, Result
from lilyflip.rules.game import require_game
from lilyflip.rules.position import sides

OUTCOMES = (Color.BLACK, Color.WHITE, "draw", "unknown")
LONGEST_NAME = 200

_FIRST_LETTER = ord("0")
_LETTERS = bytes((code + _FIRST_LETTER) % 256 for code in range(256))
_SQUARES = bytes((code - _FIRST_LETTER) % 64 for code in range(256))
_YEAR = re.compile(r"(?<!\d)((?:1[89]|2[01])\d\d)(?:\d{4})?(?!\d)")


class Row(NamedTuple):
    start: str
    """Empty for the usual one."""
    moves: str
    """A letter for each."""
    black: str | None
    white: str | None
    event: str | None
    year: int
    """0 if it is not known."""
    result: Any
    """The fields of a `Result`, or None."""

    @staticmethod
    def of(game: Game) -> "Row":
        result = require_game(game).result
        if result is None and game.is_over:
            result = Result.from_score(*game.score())
        start = "" if game.start == Position.start() else str(game.start)
        names = (name and name[:LONGEST_NAME] for name in (game.black, game.white, game.tags.get("Event")))
        year = _YEAR.search(game.tags.get("Date", ""))
        return Row.made(start, bytes(game.moves), *names, year=int(year[1]) if year else 0, result=result)

    @staticmethod
    def made(start: str, squares: bytes, *names: str | None, year: int, result: Result | None) -> "Row":
        black, white, event = names
        fields = result and (result.winner, result.score, result.margin, result.ending)
        return Row(start, squares.translate(_LETTERS).decode(), black, white, event, year, fields)

    @property
    def squares(self) -> bytes:
        return self.moves.encode().translate(_SQUARES)

    @property
    def outcome(self) -> int:
        """Its place in `OUTCOMES`."""
        return OUTCOMES.index((self.result[0] or "draw") if self.result else "unknown")

    def for_kernel(self) -> tuple[int, int, bool, bytes]:
        start = _position(self.start)
        return *sides(start), start.turn is Color.WHITE, self.squares

    def game(self) -> Game:
        tags = {name: str(value) for name, value in (("Event", self.event), ("Date", self.year)) if value}
        result = Result(*self.result) if self.result else None
        return Game(_position(self.start), self.squares, black=self.black, white=self.white, result=result, tags=tags)


@lru_cache(64)
def _position(text: str) -> Position:
    return Position.from_string(text) if text else Position.start()
