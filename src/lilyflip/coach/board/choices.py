"""What each legal move leads to, worked out once so that moves can be compared."""

from collections.abc import Callable
from functools import cached_property

from lilyflip.coach.board.geometry import around, empty_squares
from lilyflip.rules import Position, Square
from lilyflip.rules.corners import empty_corner_beside


def playable(position: Position) -> int:
    """The legal moves as a bitboard."""
    return sum(move.bit for move in position.legal_moves())


class Choice:
    """One legal move and its consequences. Sets of squares are bitboards."""

    def __init__(self, before: Position, move: Square, choices: list["Choice"]) -> None:
        self.before = before
        self.move = move
        self.choices = choices
        self.player = before.turn
        self.after = before.play(move, auto_pass=False)
        self.flips = before.bitboard(self.player.opponent) & self.after.bitboard(self.player)
        self.replies = playable(self.after)
        self.frontier = self.after.bitboard(self.player) & around(empty_squares(self.after))
        corner = empty_corner_beside(before, move)
        self.empty_corner_beside = 0 if corner is None else corner.bit

    @cached_property
    def next_turns(self) -> list[Position]:
        """The player's next turn after each reply or the forced pass; none if the game is over."""
        if self.after.must_pass:
            return [self.after.passed()]
        return [self.after.play(reply, auto_pass=False) for reply in self.after.legal_moves()]

    @cached_property
    def next_moves(self) -> list[int]:
        """The player's legal moves in each of `next_turns`."""
        return [playable(position) for position in self.next_turns]

    @cached_property
    def assured_moves(self) -> int:
        """How many moves the player will have next turn, at the least."""
        return min((moves.bit_count() for moves in self.next_moves), default=0)

    def has_least(self, measure: Callable[["Choice"], int]) -> bool:
        """Whether no legal move measures less than this one, and some move measures more."""
        measures = [measure(other) for other in self.choices]
        return measure(self) == min(measures) < max(measures)


def choices_in(position: Position) -> dict[Square, Choice]:
    """Every legal move, with its consequences."""
    choices: list[Choice] = []
    choices.extend(Choice(position, move, choices) for move in position.legal_moves())
    return {choice.move: choice for choice in choices}
