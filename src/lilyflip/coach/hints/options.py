"""The moves of one position with their values, and which of them a learner might be drawn to."""

from collections.abc import Sequence
from functools import cached_property

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.board.geometry import CORNERS, EDGES, x_squares
from lilyflip.coach.facts.comparison import Comparison
from lilyflip.coach.facts.faults import Cause, find_causes
from lilyflip.engine import MoveValue
from lilyflip.rules import Position, Square

# An estimate that is lower by less than this may be the search's noise.
_CLEARLY_WORSE = 2.5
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

    def has_equal(self, move: Square) -> bool:
        return any(self.loss(other, move) < 1 for other in self.values if other is not move)

    def rivals(self, move: Square) -> dict[Square, float]:
        """The best few of the clearly worse moves and any corner among them, each with how much it tempts."""
        least = 1 if self.exact else _CLEARLY_WORSE
        worse = [other for other in self.values if self.loss(other, move) >= least]
        appeal = {other: self._appeal(self.choices[other]) / (1 + place) for place, other in enumerate(worse)}
        return {other: appeal[other] for place, other in enumerate(worse) if place < _NEAREST or other.bit & CORNERS}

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
