"""A sequential probability ratio test: stops a match as soon as its games show whether A is stronger."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pvariance

from lilyflip.errors import ReversiError

_ERROR_RATE = 0.05
BOUND = math.log((1 - _ERROR_RATE) / _ERROR_RATE)
_MOST_ELO = 400


@dataclass(frozen=True, slots=True)
class SequentialTest:
    """Weighs "A is `elo` stronger than B" against "A is no stronger", and errs either way about one time in twenty."""

    elo: float

    def __post_init__(self) -> None:
        if not 0 < self.elo <= _MOST_ELO:
            raise ReversiError(f"the gain to test for must be above 0 and at most {_MOST_ELO} Elo, not {self.elo}")

    def evidence(self, pairs: Sequence[Sequence[float]]) -> float:
        """The log-likelihood ratio, given A's points in each opening's games. An opening counts once it has both.

        A pair is one sample, since its games are not independent, and its mean is taken as normal. A lost and a won
        pair are added to the spread, or a few pairs that happen to agree would settle the matter.
        """
        scores = [fmean(pair) for pair in pairs if len(pair) == 2]
        if not scores:
            return 0.0
        hoped = 1 / (1 + 10 ** (-self.elo / 400))
        return len(scores) * (hoped - 0.5) * (fmean(scores) - (hoped + 0.5) / 2) / pvariance([0.0, 1.0, *scores])

    def verdict(self, pairs: Sequence[Sequence[float]]) -> bool | None:
        """Whether A is stronger, or None while the games leave that open."""
        evidence = self.evidence(pairs)
        return None if abs(evidence) < BOUND else evidence > 0
