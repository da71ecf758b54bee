"""What a match's games add up to, for player A."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, pvariance

from lilyflip.arena.games import PlayedGame

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class MatchSummary:
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points."""
    mean_margin: float | None
    """Over the games that were played out."""
    elo: float
    elo_low: float
    elo_high: float
    a_forfeits: int
    b_forfeits: int
    a_seconds: float
    b_seconds: float

    @staticmethod
    def of(finished: Sequence[PlayedGame]) -> "MatchSummary":
        """Sum up one game or more."""
        points = [played.points for played in finished]
        margins = [played.margin for played in finished if played.margin is not None]
        forfeited = [played.points for played in finished if played.forfeit]
        low, high = score_interval(points_by_opening(finished))
        return MatchSummary(
            games=len(points),
            wins=points.count(1),
            draws=points.count(0.5),
            losses=points.count(0),
            score=fmean(points),
            mean_margin=fmean(margins) if margins else None,
            elo=elo(fmean(points)),
            elo_low=elo(low),
            elo_high=elo(high),
            a_forfeits=forfeited.count(0),
            b_forfeits=forfeited.count(1),
            a_seconds=sum(played.seconds[played.plan.color_of_a] for played in finished),
            b_seconds=sum(played.seconds[played.plan.color_of_a.opponent] for played in finished),
        )


def points_by_opening(finished: Sequence[PlayedGame]) -> list[list[float]]:
    """A's points in the one or two finished games of each opening."""
    pairs = defaultdict(list)
    for played in finished:
        pairs[(played.plan.number + 1) // 2].append(played.points)
    return list(pairs.values())


def elo(score: float) -> float:
    """The difference in rating that predicts a share of the points."""
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)


def score_interval(pairs: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Wilson's 95% interval for the share of the points, given the points of each opening's games.

    Games from one opening are not independent, so the spread between openings says how many independent games they
    are worth. A lost and a won pair are added to that spread, or a short match of level pairs would claim certainty.
    """
    score = fmean(points for pair in pairs for points in pair)
    padded = [0.0, 1.0, *map(fmean, pairs)]
    games = len(pairs) * fmean(padded) * (1 - fmean(padded)) / pvariance(padded)
    pull = _Z**2 / games
    centre = (score + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * score * (1 - score) + pull**2 / 4) / (1 + pull)
    return 0.0 if score == 0 else centre - reach, 1.0 if score == 1 else centre + reach
