"""A game: a start position, the moves played from it, and what its record says."""

import reprlib
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any, SupportsIndex

from lilyflip import kernel
from lilyflip.errors import ReversiError, message_of
from lilyflip.language import Message
from lilyflip.rules.diagram import draw
from lilyflip.rules.position import Position, require_position, sides
from lilyflip.rules.result import Result
from lilyflip.rules.square import SQUARES, Color, Square
from lilyflip.rules.symmetry import images_under

_NAMES = tuple(map(str, SQUARES))
_PRIVATE_FIELDS = frozenset(("_start", "_moves", "_earlier", "_position"))


class Game:
    """A game that can be played on and taken back. Forced passes are made for you and are not moves.

    `black` and `white` are the players' names, `result` is the recorded result, `tags` holds any other headers, and
    `notes` says what a reader had to do. Games are equal when their starts, moves, names and results are.
    """

    def __init__(
        self,
        start: Position | None = None,
        moves: Iterable[SupportsIndex | str] = (),
        *,
        black: str | None = None,
        white: str | None = None,
        result: Result | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> None:
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise ReversiError(f"moves is a list of squares, not {reprlib.repr(moves)}: parse_game reads a transcript")
        if not (result is None or isinstance(result, Result)):
            raise ReversiError(f"expected a Result, not {reprlib.repr(result)}")
        self.black = black
        self.white = white
        self.result = result
        self.tags = dict(tags or {})
        self.notes: list[str] = []
        self._start = Position.start() if start is None else require_position(start)
        self._moves = bytearray()
        # The positions before the last few moves. Earlier ones are made only when asked for.
        self._earlier: list[Position] = []
        self._position = _ready(self._start)
        if isinstance(moves, bytes):
            moves = self._replay(moves)
        for number, move in enumerate(moves, len(self._moves) + 1):
            try:
                self.play(move)
            except ReversiError as error:
                raise type(error)(Message("errors/places.move", move=number, cause=message_of(error))) from None

    @property
    def start(self) -> Position:
        return self._start

    @property
    def moves(self) -> tuple[Square, ...]:
        return tuple(SQUARES[move] for move in self._moves)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the current one."""
        return (*self._history(), self._position)

    @property
    def position(self) -> Position:
        return self._position

    @property
    def is_xot(self) -> bool:
        """Whether the record declares an XOT game, whose first eight moves the players did not choose."""
        return self.tags.get("Variant", "").strip().lower() == "xot"

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def winner(self) -> Color | None:
        """The side with more discs at the end; None for a draw or an unfinished game."""
        return self.position.winner

    def play(self, move: SupportsIndex | str) -> None:
        """Play a `Square` or its name. An illegal move leaves the game as it was."""
        square = Square.parse(move)
        after = self._position.play(square)
        self._earlier.append(self._position)
        self._position = after
        self._moves.append(square)

    def undo(self) -> Square:
        """Take back one placed disc, and any pass after it. Return the move."""
        if not self._moves:
            raise ReversiError("there is no move to undo")
        self._position = self._history().pop()
        return SQUARES[self._moves.pop()]

    def score(self, tournament: bool = False) -> tuple[int, int]:
        """Black's and White's discs. In tournament scoring the winner of a finished game gets the empty squares."""
        return self.position.score(tournament)

    def transcript(self) -> str:
        """The moves as one word, such as "f5d6c3"."""
        return "".join([_NAMES[move] for move in self._moves])

    def transformed(self, symmetry: int) -> "Game":
        """The game under a symmetry from 0 to 7, its start included: see `Position.transformed`."""
        images = images_under(symmetry)
        game = Game.__new__(Game)
        start, moves = self._start.transformed(symmetry), bytes(images[move] for move in self._moves)
        game.__setstate__(self.__getstate__() | {"start": start, "moves": moves})
        return game

    def _replay(self, squares: bytes) -> bytes:
        """Play all that the kernel can in one call. Return the rest, which begins with a placing or a mistake."""
        own, other, swapped, played = kernel.replay(*sides(self._position), squares)
        turn = self._position.turn.opponent if swapped else self._position.turn
        self._position = Position(own, other, turn) if turn is Color.BLACK else Position(other, own, turn)
        self._moves += squares[:played]
        return squares[played:]

    def _history(self) -> list[Position]:
        if len(self._earlier) < len(self._moves):
            self._earlier = list(accumulate(self.moves[:-1], Position.play, initial=_ready(self._start)))
        return self._earlier

    def _identity(self) -> tuple[object, ...]:
        return self._start, self._moves, self.black, self.white, self.result

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Game) else NotImplemented

    def __repr__(self) -> str:
        return f"<Game {self.transcript() or 'with no moves'}>"

    def _repr_svg_(self) -> str:
        last = SQUARES[self._moves[-1]] if self._moves else None
        return draw(str(self._position), self.is_over, last, self.black, self.white)

    # A copy or a pickle holds only what is public: it shares nothing that can change, and outlasts a new release.
    def __getstate__(self) -> dict[str, Any]:
        public = {name: value for name, value in vars(self).items() if name not in _PRIVATE_FIELDS}
        return public | {"start": self._start, "moves": bytes(self._moves)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        rest = dict(state)
        Game.__init__(self, rest.pop("start"), rest.pop("moves"), tags=rest.pop("tags"))
        vars(self).update(rest, notes=list(rest["notes"]))


def require_game(game: object) -> Game:
    """Say what is wrong if a caller passes something else where a game belongs."""
    if not isinstance(game, Game):
        raise ReversiError(f"expected a Game, not {type(game).__name__}: parse_game reads one from text")
    return game


def _ready(start: Position) -> Position:
    return start.passed() if start.must_pass else start
