"""What each legal move leads to, worked out once so that moves can be compared."""

from collections.abc import Callable, Iterable
from functools import cached_property

from lilyflip import kernel
from lilyflip.ideas.parts.geometry import CORNERS, FULL, around, beside_empty_corners, bits_of, region, x_squares
from lilyflip.ideas.parts.stability import stable_among
from lilyflip.rules import Color, Position, Square, squares_of
from lilyflip.rules.position import sides

Line = tuple[Square, ...]

SOON = 6
"""In moves of a line, by either side."""
FEW = 3

_MOST_OPENED_QUIETLY = 2
_CORNER_BESIDE = [around(square.bit) & CORNERS for square in Square]


def playable(position: Position) -> int:
    """The legal moves as a bitboard."""
    return bits_of(position.legal_moves()) if position.is_placing else kernel.moves(*sides(position))


def safe_moves(own: int, other: int, among: int = FULL) -> int:
    """The moves that are not X-squares, and that open no corner to the other side."""
    empty = FULL ^ own ^ other
    closed, safe = CORNERS & empty & ~kernel.moves(other, own), 0
    for move in squares_of(kernel.moves(own, other) & among & ~x_squares(empty)):
        flips, placed = kernel.flips(own, other, move), 1 << move
        if not kernel.moves(other ^ flips, own | flips | placed) & closed:
            safe |= placed
    return safe


def handed_over(position: Position) -> Position:
    """The same board with the other side to move."""
    return Position(position.bitboard(Color.BLACK), position.bitboard(Color.WHITE), position.turn.opponent)


class Choice:
    """One legal move and its consequences. Sets of squares are bitboards."""

    def __init__(self, before: Position, line: Line, choices: list["Choice"] | None = None) -> None:
        self.before = before
        self.line = line
        """The move, and the play that is expected after it. Passes are left out."""
        self.move = line[0]
        self.bit = 1 << self.move
        self.player = before.turn
        self.after = before.play(self.move, auto_pass=False)
        self.opponent = self.after.turn
        self.other, self.own = sides(self.after)
        self.empty = FULL ^ self.own ^ self.other
        """These three are after the move."""
        self.flips = sides(before)[1] & self.own
        self.replies = playable(self.after)
        self.empty_corner_beside = _CORNER_BESIDE[self.move] & self.empty
        self._choices = choices

    @cached_property
    def choices(self) -> list["Choice"]:
        """Every legal move, this one among them."""
        return self._choices or list(choices_in(self.before, [self.line]).values())

    @cached_property
    def next_moves(self) -> list[int]:
        """The player's legal moves after each reply or the forced pass; none if the game is over."""
        if not self.replies:
            return [moves] if (moves := kernel.moves(self.own, self.other)) else []
        return [playable(self.after.play(reply, False)) for reply in self.after.legal_moves()]

    @cached_property
    def safe_replies(self) -> int:
        return safe_moves(self.other, self.own)

    @property
    def careful_replies(self) -> int:
        """Those that keep the first two tips."""
        return self.safe_replies & ~beside_empty_corners(self.empty)

    @cached_property
    def earlier_replies(self) -> int:
        """The opponent's moves, had it been their turn instead."""
        return kernel.moves(*sides(self.before)[::-1])

    @property
    def new_replies(self) -> int:
        return self.replies & ~self.earlier_replies

    @cached_property
    def frontier(self) -> int:
        """The player's discs that touch an empty square."""
        return self.own & around(self.empty)

    @property
    def outer_flips(self) -> int:
        return self.flips & self.frontier

    @cached_property
    def is_safe(self) -> bool:
        return bool(safe_moves(*sides(self.before), self.bit))

    @property
    def opened(self) -> int:
        """How much the move opens up: the outer discs that it flips, and the new safe replies."""
        return self.outer_flips.bit_count() + safe_moves(self.other, self.own, self.new_replies).bit_count()

    @cached_property
    def is_quiet(self) -> bool:
        if self.empty_corner_beside or self.outer_flips.bit_count() > _MOST_OPENED_QUIETLY:
            return False
        return self.is_safe and (not self.outer_flips or self.opened <= _MOST_OPENED_QUIETLY)

    @cached_property
    def stable(self) -> int:
        """The player's discs that can never be flipped, after the move."""
        return stable_among(self.own, self.empty)

    @property
    def won(self) -> int:
        """The stable discs that the move places or flips. One held already may have been safe in some other way."""
        return self.stable & (self.flips | self.bit)

    @cached_property
    def region(self) -> int:
        """The empty squares that the move's square is joined to, with itself."""
        return region(self.bit, self.empty | self.bit)

    @cached_property
    def sequel(self) -> list["Choice"]:
        """Each move of the line, starting with this one."""
        steps = [self]
        for place in range(1, len(self.line)):
            last = steps[-1]
            steps.append(Choice(last.after if last.replies else last.after.passed(), self.line[place:]))
        return steps

    @property
    def answer(self) -> "Choice | None":
        """The expected reply."""
        return self.sequel[1] if self.replies and self.line[1:] else None

    def opens_more_than(self, other: "Choice") -> bool:
        """Whether the move gives the opponent more new squares than another does, and no fewer replies in all."""
        is_more = self.new_replies.bit_count() > other.new_replies.bit_count()
        return is_more and self.replies.bit_count() >= other.replies.bit_count()

    @property
    def opens_little(self) -> bool:
        """Whether the opponent gets only a few new squares, or fewer than after most other moves."""
        opened = self.new_replies.bit_count()
        louder = sum(other.new_replies.bit_count() > opened for other in self.choices)
        return opened <= FEW or 2 * louder >= len(self.choices)

    def turns(self, side: Color, within: int | None = None) -> list["Choice"]:
        """A side's moves among the first of the line."""
        return [step for step in self.sequel[:within] if step.player is side]

    def taking(self, squares: int, side: Color, within: int | None = None) -> "Choice | None":
        """A side's first move of the line onto any of the squares."""
        return next((step for step in self.sequel[:within] if step.bit & squares and step.player is side), None)

    def corners(self, side: Color, within: int | None = None) -> int:
        """The corners that a side takes in the line."""
        return sum(step.bit for step in self.sequel[:within] if step.player is side) & CORNERS

    def keeps_open(self, squares: int) -> bool:
        """Whether the player can go on one of the squares next turn, whatever the reply."""
        return bool(self.next_moves) and all(moves & squares for moves in self.next_moves)

    def until(self, step: "Choice") -> Line:
        """The line up to and with one of its moves."""
        return self.line[: self.line.index(step.move) + 1]

    def is_only(self, test: Callable[["Choice"], object]) -> bool:
        """Whether no other legal move passes a test."""
        return not any(test(other) for other in self.choices if other.move is not self.move)

    def has_least(self, measure: Callable[["Choice"], float]) -> bool:
        """Whether no legal move measures less than this one."""
        return measure(self) == min(map(measure, self.choices))


def choices_in(position: Position, lines: Iterable[Line] = ()) -> dict[Square, Choice]:
    """Every legal move, with its consequences, and with the line that starts with it if there is one."""
    expected = {line[0]: line for line in lines}
    choices: list[Choice] = []
    choices.extend(Choice(position, expected.get(move, (move,)), choices) for move in position.legal_moves())
    return {choice.move: choice for choice in choices}
