"""How a fact is borne out on the board: some moves, and what has come of them."""

from enum import StrEnum
from typing import NamedTuple

from lilyflip.coach.board.choices import Line
from lilyflip.coach.facts.drawing import Drawing, Figure, Shape
from lilyflip.rules import Color, Game, Position, squares_of

_MOST_NUMBERED = 4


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
    """It is to move, and these safe moves are new."""
    QUIET = "quiet"
    """It has just made this quiet move."""
    TAKEN = "taken"
    """It has just played on this square, which both sides wanted."""
    OUTSIDE = "outside"
    """It has just flipped these outer discs."""
    OUTER = "outer"
    """These discs of its own are next to an empty square."""
    INSIDE = "inside"
    """It has just flipped these discs, and none is next to an empty square."""
    WALL = "wall"
    """These discs are its wall."""
    CENTRE = "centre"
    """These are its discs in the middle sixteen squares."""
    SAFE_DISCS = "safe-discs"
    """These discs of its own can never be flipped."""
    EDGE = "edge"
    """These are its discs on one edge."""
    WEDGE = "wedge"
    """It has just played this wedge."""
    DIAGONAL = "diagonal"
    """The other side has no disc on the diagonal between these corners."""
    LAST = "last"
    """It has just filled the last square of this region."""
    SAVED = "saved"
    """It has just played this move, which it had put off."""
    COUNT = "count"
    """It has just flipped these discs."""
    END = "end"
    """The game is over."""
    UNSEEN = "unseen"
    """Nothing that has a name."""


_DOTS = {Payoff.MOVES, Payoff.SAFE_MOVES, Payoff.NEW_MOVES}
# These squares mean something before the line is played, too.
_PLACES = {
    Payoff.TAKEN,
    Payoff.CORNER,
    Payoff.BESIDE,
    Payoff.BARRED,
    Payoff.DIAGONAL,
    Payoff.LAST,
    Payoff.SAVED,
    Payoff.WEDGE,
}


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

    def drawing(self, position: Position) -> Drawing:
        """For the board on which the line starts."""
        if not self.line[1:]:
            return *self.setting, *self.outcome
        sides = [each.turn for each in Game(position, self.line[:_MOST_NUMBERED]).positions]
        in_turn = all(side is sides[place % 2] for place, side in enumerate(sides[:-1])) and sides[0] is not sides[1]
        numbered = in_turn and len(self.line) <= _MOST_NUMBERED
        order = (Shape(Figure.ORDER, self.line, position.turn),) if numbered else ()
        return *self.setting, *(self.outcome if self.payoff in _PLACES else ()), *order
