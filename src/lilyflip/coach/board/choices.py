"""What each legal move leads to, worked out once so that moves can be compared."""

from collections.abc import Callable, Iterable
from functools import cached_property

from lilyflip import kernel
from lilyflip.coach.board.geometry import CORNERS, around, bits_of, empty_squares, x_squares
from lilyflip.coach.board.stability import stable_discs
from lilyflip.rules import Color, Position, Square, squares_of
from lilyflip.rules.corners import empty_corner_beside
from lilyflip.rules.position import sides

Line = tuple[Square, ...]

_QUIET_NOISE = 2


def playable(position: Position) -> int:
    """The legal moves as a bitboard."""
    return bits_of(position.legal_moves())


def safe_moves(own: int, other: int) -> int:
    """The moves that are not X-squares, and that open no corner to the other side."""
    closed, safe = CORNERS & ~kernel.moves(other, own), 0
    for move in squares_of(kernel.moves(own, other) & ~x_squares(~(own | other))):
        flips = kernel.flips(own, other, move)
        if not kernel.moves(other ^ flips, own | flips | move.bit) & closed:
            safe |= move.bit
    return safe


class Choice:
    """One legal move and its consequences. Sets of squares are bitboards."""

    def __init__(self, before: Position, line: Line, choices: list["Choice"] | None = None) -> None:
        self.before = before
        self.line = line
        """The move, and the play that is expected after it. Passes are left out."""
        self.move = line[0]
        self.player = before.turn
        self.opponent = before.turn.opponent
        self.after = before.play(self.move, auto_pass=False)
        self.flips = before.bitboard(self.opponent) & self.after.bitboard(self.player)
        self.replies = playable(self.after)
        self.frontier = self.after.bitboard(self.player) & around(empty_squares(self.after))
        corner = empty_corner_beside(before, self.move)
        self.empty_corner_beside = 0 if corner is None else corner.bit
        self._choices = choices

    @cached_property
    def choices(self) -> list["Choice"]:
        """Every legal move, this one among them."""
        return self._choices or list(choices_in(self.before, [self.line]).values())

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

    @cached_property
    def safe_replies(self) -> int:
        return safe_moves(*sides(self.after))

    @cached_property
    def earlier_replies(self) -> int:
        """The opponent's moves, had it been their turn instead."""
        return kernel.moves(*sides(self.before)[::-1])

    @property
    def new_replies(self) -> int:
        """The safe replies that the opponent did not have before."""
        return self.safe_replies & ~self.earlier_replies

    @property
    def outer_flips(self) -> int:
        return self.flips & self.frontier

    @cached_property
    def is_safe(self) -> bool:
        return bool(self.move.bit & safe_moves(*sides(self.before)))

    @property
    def noise(self) -> int:
        """How much the move opens up: the outer discs that it flips, and the new safe replies."""
        return self.outer_flips.bit_count() + self.new_replies.bit_count()

    @property
    def is_quiet(self) -> bool:
        return (not self.outer_flips or self.noise <= _QUIET_NOISE) and self.is_safe and not self.empty_corner_beside

    @cached_property
    def safe_discs(self) -> dict[Color, int]:
        """Each side's discs that can never be flipped, after the move."""
        return {color: stable_discs(self.after, color) for color in Color}

    @cached_property
    def sequel(self) -> list["Choice"]:
        """Each move of the line, starting with this one."""
        if not self.line[1:]:
            return [self]
        return [self, *Choice(self.after if self.replies else self.after.passed(), self.line[1:]).sequel]

    @property
    def answer(self) -> "Choice | None":
        """The expected reply."""
        return self.sequel[1] if self.replies and self.line[1:] else None

    def turns(self, side: Color, within: int | None = None) -> list["Choice"]:
        """A side's moves among the first of the line."""
        return [step for step in self.sequel[:within] if step.player is side]

    def taking(self, squares: int, side: Color, within: int | None = None) -> "Choice | None":
        """A side's first move of the line onto any of the squares."""
        return next((step for step in self.turns(side, within) if step.move.bit & squares), None)

    def corners(self, side: Color, within: int | None = None) -> int:
        """The corners that a side takes in the line."""
        return bits_of(step.move for step in self.turns(side, within)) & CORNERS

    def keeps_open(self, square: int) -> bool:
        """Whether the player can go there next turn, whatever the reply."""
        return bool(self.next_moves) and all(moves & square for moves in self.next_moves)

    def until(self, step: "Choice") -> Line:
        """The line up to and with one of its moves."""
        return self.line[: self.line.index(step.move) + 1]

    def has_least(self, measure: Callable[["Choice"], int]) -> bool:
        """Whether no legal move measures less than this one, and some move measures more."""
        measures = [measure(other) for other in self.choices]
        return measure(self) == min(measures) < max(measures)


def choices_in(position: Position, lines: Iterable[Line] = ()) -> dict[Square, Choice]:
    """Every legal move, with its consequences, and with the line that starts with it if there is one."""
    expected = {line[0]: line for line in lines}
    choices: list[Choice] = []
    choices.extend(Choice(position, expected.get(move, (move,)), choices) for move in position.legal_moves())
    return {choice.move: choice for choice in choices}
