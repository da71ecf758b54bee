"""How a fact is borne out on the board: some moves, and what has come of them."""

from enum import StrEnum
from typing import NamedTuple

from lilyflip.ideas.parts.choices import SOON, Choice, Line
from lilyflip.ideas.parts.drawing import Drawing, Figure, Shape
from lilyflip.rules import Color, squares_of


class Payoff(StrEnum):
    """What is so for a side at the end of a proof's line. The squares are those named here."""

    CORNER = "corner"
    """It has just taken this corner."""
    BESIDE = "beside"
    """It has played next to this empty corner."""
    BARRED = "barred"
    """It is to move, and cannot play on these squares."""
    MOVES = "moves"
    """It is to move, and these are its moves."""
    SAFE_MOVES = "safe-moves"
    """It is to move, and these are its safe moves."""
    NEW_MOVES = "new-moves"
    """It is to move, and these of its moves are new."""
    QUIET = "quiet"
    """It has just made this quiet move."""
    TAKEN = "taken"
    """It has just played on this square, which both sides could."""
    OUTSIDE = "outside"
    """It has just flipped these outer discs."""
    INSIDE = "inside"
    """It has just flipped these discs, and none is next to an empty square."""
    WALL = "wall"
    """These discs are its wall."""
    SAFE_DISCS = "safe-discs"
    """These discs of its own can never be flipped."""
    EDGE = "edge"
    """It has just flipped these discs along an edge."""
    WEDGE = "wedge"
    """It has just played this wedge."""
    DIAGONAL = "diagonal"
    """The other side has no disc on the diagonal between these corners."""
    LAST = "last"
    """It has just filled the last square of this region."""
    COUNT = "count"
    """It has just flipped these discs."""
    END = "end"
    """The game is over."""
    UNSEEN = "unseen"
    """Nothing that has a name."""


_DOTS = {Payoff.MOVES, Payoff.SAFE_MOVES, Payoff.NEW_MOVES}
# These squares mean something before the line is played, too.
_PLACES = {Payoff.TAKEN, Payoff.CORNER, Payoff.BESIDE, Payoff.DIAGONAL, Payoff.LAST, Payoff.WEDGE}


class Proof(NamedTuple):
    line: Line
    payoff: Payoff
    side: Color
    squares: int = 0
    setting: Drawing = ()
    """What to draw besides, from the start."""

    @property
    def outcome(self) -> Drawing:
        """For the board at the end of the line."""
        figure = Figure.DOTS if self.payoff in _DOTS else Figure.BAND if self.payoff is Payoff.DIAGONAL else Figure.AREA
        return (Shape(figure, squares_of(self.squares), self.side),) if self.squares else ()

    @property
    def drawing(self) -> Drawing:
        """For the board on which the line starts."""
        return *self.setting, *(self.outcome if self.payoff in _PLACES or not self.line[1:] else ())

    def set_in(self, setting: Drawing) -> "Proof":
        return self._replace(setting=setting)


def reached(choice: Choice, step: Choice, payoff: Payoff, squares: int | None = None) -> Proof:
    """What a step of the line does for its player. The squares are by default its own."""
    return Proof(choice.until(step), payoff, step.player, step.bit if squares is None else squares)


def at_once(choice: Choice, payoff: Payoff, squares: int | None = None) -> Proof:
    return reached(choice, choice, payoff, squares)


def replies(choice: Choice, step: Choice | None = None) -> Proof:
    """The moves that the move leaves, or that a later step does."""
    step = step or choice
    if step.after.is_over:
        return ahead(choice)
    return Proof(choice.until(step), Payoff.MOVES, step.opponent, step.replies)


def barred(choice: Choice, squares: int) -> Proof:
    """That the opponent cannot answer on the squares."""
    return Proof((choice.move,), Payoff.BARRED, choice.opponent, squares)


def ahead(choice: Choice, length: int = SOON) -> Proof:
    """The line alone: to the end of the game if that is near."""
    if len(choice.line) <= 2 * SOON and choice.sequel[-1].after.is_over:
        return Proof(choice.line, Payoff.END, choice.player)
    return Proof(choice.line[:length], Payoff.UNSEEN, choice.player)
