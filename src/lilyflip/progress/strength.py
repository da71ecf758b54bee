"""The player's strength figure, on the scale of the opponents' own."""

from collections.abc import Iterable, Iterator

from lilyflip.engine import Level
from lilyflip.opponents.ladder import Opponent
from lilyflip.opponents.strengths import POINTS_A_DISC, expected_margin, strength_of, strengths
from lilyflip.progress.results import GameResult

_ROUTED = -28
# How much of a game's surprise the figure takes in: much at first, and never so little that it stops following.
_FIRST_SHARE = 0.7
_LEAST_SHARE = 0.15


def estimates_after(results: Iterable[GameResult]) -> Iterator[float]:
    """The best guess after each game that counts. It rises if the margin beat expectation."""
    estimate = None
    for count, result in enumerate(each for each in results if each.counts):
        level = result.level
        theirs = strengths()[level] if isinstance(level, Opponent) else strength_of(result.rung)
        if estimate is None:
            # A player who picks Master and is routed has shown nothing, so a first loss is measured from Easy.
            estimate = theirs if result.margin > _ROUTED else min(theirs, strengths()[Level.EASY])
        surprise = result.margin - expected_margin(estimate - theirs)
        share = max(_LEAST_SHARE, _FIRST_SHARE / (1 + count / 3))
        estimate = max(estimate + share * surprise * POINTS_A_DISC, 0)
        yield estimate


def strengths_after(results: Iterable[GameResult]) -> Iterator[int]:
    """The figure that is shown after each game that counts. No win lowers it."""
    counted, shown = [each for each in results if each.counts], 0
    for result, estimate in zip(counted, estimates_after(counted), strict=True):
        shown = max(round(estimate), shown if result.margin > 0 else 0)
        yield shown
