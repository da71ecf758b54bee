"""The moves of one position with their values, and which of them a learner might be drawn to."""

from collections.abc import Sequence
from functools import cached_property

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.board.geometry import CORNERS, EDGES, x_squares
from lilyflip.coach.facts.comparison import Comparison
from lilyflip.coach.facts.faults import Cause, find_causes
from lilyflip.engine import MoveValue
from lilyflip.rules import Position, Square

# The discs by which a rival is behind; and, if no move is, the fewest that will do. A smaller gap has seldom one cause,
# and in an estimate it may be the search's noise.
_CLEARLY_WORSE = 3.5, 2.5
_EXACTLY_WORSE = 3, 1
_NEAREST = 4


class Options:
    def __init__(self, position: Position, values: Sequence[MoveValue]) -> None:
        self.position = position
        self.values = {value.move: value for value in values}
        """Best first."""
        self.best = values[0]
        self.exact = all(value.exact for value in values)
        self.choices = choices_in(position, (value.line for value in values))
        self._causes: dict[tuple[Square, Square], list[Cause]] = {}

    def loss(self, worse: Square, better: Square) -> float:
        return self.values[better].score - self.values[worse].score

    def compare(self, worse: Square, better: Square) -> Comparison:
        return Comparison(self.choices[worse], self.choices[better], exact=self.exact)

    def causes(self, worse: Square, better: Square) -> list[Cause]:
        if (worse, better) not in self._causes:
            self._causes[worse, better] = find_causes(self.compare(worse, better), self.loss(worse, better))
        return self._causes[worse, better]

    def equals(self, move: Square) -> list[Square]:
        return [other for other in self.values if other is not move and self.loss(other, move) < 1]

    def rivals(self, move: Square) -> dict[Square, float]:
        """The best few of the clearly worse moves and any corner among them, each with how much it tempts."""
        clear, least = _EXACTLY_WORSE if self.exact else _CLEARLY_WORSE
        worse = self._behind(move, clear) or self._behind(move, least)
        appeal = {other: self._appeal(self.choices[other]) / (1 + place) for place, other in enumerate(worse)}
        return {other: appeal[other] for place, other in enumerate(worse) if place < _NEAREST or other.bit & CORNERS}

    def _behind(self, move: Square, discs: float) -> list[Square]:
        return [other for other in self.values if self.loss(other, move) >= discs]

    def _appeal(self, choice: Choice) -> float:
        appeal = 2 + 6 * bool(choice.move.bit & CORNERS) + bool(choice.move.bit & EDGES) / 2
        appeal += (choice.flips.bit_count() == self._most_flips) + (choice.replies.bit_count() == self._fewest_replies)
        # Whoever has heard the first two tips is put off by these.
        if (
            choice.move.bit & x_squares(choice.empty_corner_beside)
            or choice.replies & CORNERS & ~choice.earlier_replies
        ):
            return appeal / 3
        return appeal / 1.5 if choice.empty_corner_beside else appeal

    @cached_property
    def _most_flips(self) -> int:
        return max(choice.flips.bit_count() for choice in self.choices.values())

    @cached_property
    def _fewest_replies(self) -> int:
        return min(choice.replies.bit_count() for choice in self.choices.values())
