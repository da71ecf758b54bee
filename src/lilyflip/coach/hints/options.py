"""The moves of one position for one learner: their values, how much each tempts, and what accounts for their gaps."""

from collections.abc import Collection, Sequence
from functools import cached_property
from math import sqrt
from pathlib import Path
from statistics import fmean

from lilyflip.engine import MoveValue
from lilyflip.ideas.parts.geometry import CORNERS, x_squares
from lilyflip.ideas.parts.idea import Aim, Sign
from lilyflip.ideas.parts.readings import Readings, fitted
from lilyflip.ideas.syllabus import SIGNS, Knowledge
from lilyflip.opponents.learner import temptation
from lilyflip.rules import Position, Square

WORTHS = Path(__file__).with_name("worths.json")
WORST_LOSS = 12
"""A loss counts up to this many discs, so that one absurd move does not outweigh the real rivals."""

_MOST_RIVALS = 5
# Signs see only part of any gap, so one that is worth this share of it counts as explaining half.
_HALF_EXPLAINS = 0.5
# An aim is not borne out if it goes the other way by more than this many discs.
_NOISE = 1
# A rival that breaks a tip needs little explaining.
_AGAINST_A_TIP = 0.3


class Options(Readings):
    def __init__(self, position: Position, values: Sequence[MoveValue], knowledge: Knowledge) -> None:
        super().__init__(position, (value.line for value in values))
        self.values = {value.move: value for value in values}
        """Best first."""
        self.best = values[0]
        self.exact = all(value.exact for value in values)
        self.knowledge = knowledge
        self._together, self._alone = (self._worths(table) for table in ("together", "alone"))
        self.signs = list(self._alone)
        """Those that are worth anything at this stage."""
        self._gains: dict[tuple[Square, Square], dict[Aim, float]] = {}

    def loss(self, worse: Square, better: Square) -> float:
        return min(max(self.values[better].score - self.values[worse].score, 0), WORST_LOSS)

    @cached_property
    def temptation(self) -> dict[Square, float]:
        return temptation(self, self.knowledge.course)

    def stakes(self, move: Square) -> dict[Square, float]:
        """The move's chief rivals, each with its share of what this learner stands to lose."""
        # The model is of stand-ins, and a real learner's choice is less sure than theirs.
        stakes = {other: sqrt(chance) * self.loss(other, move) for other, chance in self.temptation.items()}
        stakes = {other: stake * (1 if other in self.pool else _AGAINST_A_TIP) for other, stake in stakes.items()}
        chief = [other for other in sorted(stakes, key=lambda other: -stakes[other])[:_MOST_RIVALS] if stakes[other]]
        total = sum(stakes[other] for other in chief)
        return {other: stakes[other] / total for other in chief}

    def accounts_for(self, sign: Sign, worse: Square, better: Square) -> float:
        """From 0 to 1, how well a sign explains a gap. It claims what it is worth, as far as its aim is borne out."""
        worth = self._alone[sign] * (self.proved_size(sign, better) - self.proved_size(sign, worse))
        claim = min(worth, self._gains_of(worse, better)[sign.aim] + _NOISE) if worth > 0 else 0
        return (
            claim / (claim + _HALF_EXPLAINS * self.loss(worse, better)) if claim > 0 and self.loss(worse, better) else 0
        )

    def _gains_of(self, worse: Square, better: Square) -> dict[Aim, float]:
        """What each aim is worth between two moves, by all its signs, on the board and along the two lines."""
        if (worse, better) not in self._gains:
            gains = self._gains[worse, better] = dict.fromkeys(Aim, 0.0)
            for sign, worth in self._together.items():
                gains[sign.aim] += worth * (self.proved_size(sign, better) - self.proved_size(sign, worse))
        return self._gains[worse, better]

    def _worths(self, table: str) -> dict[Sign, float]:
        worths = fitted(WORTHS, table, self.stage)
        return {sign: worths[sign.name] for sign in SIGNS if sign.name in worths and self.empties in sign.empties}

    def fitting(self, sign: Sign, move: Square) -> list[Square]:
        """The moves that a learner could choose by taking the sign as a rule: those that have as much of it."""
        least = self.size(sign, move)
        return [other for other in self.choices if self.size(sign, other) >= least]

    @cached_property
    def pool(self) -> set[Square]:
        """The moves that keep the first two tips, as far as any does."""
        choices = self.choices.values()
        opening_none = [each for each in choices if not each.new_replies & CORNERS]
        kept = (
            [each for each in choices if each.bit & CORNERS]
            or [each for each in opening_none if not each.empty_corner_beside]
            or [each for each in opening_none if not each.bit & x_squares(each.empty)]
        )
        return {each.move for each in kept or choices}

    def rule_loss(self, move: Square, candidates: Collection[Square]) -> float:
        """The rule test: what a learner loses against the move, who keeps the tips and picks any candidate."""
        return fmean(self.loss(other, move) for other in candidates if other is move or other in self.pool)
