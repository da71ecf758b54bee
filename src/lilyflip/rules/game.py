"""A game: a start position and the moves played from it."""

from collections.abc import Iterable
from typing import SupportsIndex

from lilyflip.errors import ReversiError
from lilyflip.rules.position import Position, require_position
from lilyflip.rules.square import Color, Square


class Game:
    """A game that can be played on and taken back. Forced passes are made for you and are not moves."""

    def __init__(self, start: Position | None = None, moves: Iterable[SupportsIndex | str] = ()) -> None:
        self._start = Position.start() if start is None else require_position(start)
        self._moves: list[Square] = []
        self._positions = [self._start.passed() if self._start.must_pass else self._start]
        for number, move in enumerate(moves, 1):
            try:
                self.play(move)
            except ReversiError as error:
                raise type(error)(f"move {number}: {error}") from None

    @property
    def start(self) -> Position:
        return self._start

    @property
    def moves(self) -> tuple[Square, ...]:
        return tuple(self._moves)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the current one."""
        return tuple(self._positions)

    @property
    def position(self) -> Position:
        return self._positions[-1]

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
        self._positions.append(self.position.play(square))
        self._moves.append(square)

    def undo(self) -> Square:
        """Take back one placed disc, and any pass after it. Return the move."""
        if not self._moves:
            raise ReversiError("there is no move to undo")
        self._positions.pop()
        return self._moves.pop()

    def score(self, tournament: bool = False) -> tuple[int, int]:
        """Black's and White's discs. In tournament scoring the winner of a finished game gets the empty squares."""
        return self.position.score(tournament)

    def transcript(self) -> str:
        """The moves as one word, such as "f5d6c3"."""
        return "".join(map(str, self._moves))

    def __repr__(self) -> str:
        return f"<Game {self.transcript() or 'with no moves'}>"
