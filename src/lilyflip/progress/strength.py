"""The strength figure. Between two players of nearly the same strength, ten points are one disc of the margin."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from lilyflip.engine import Level
from lilyflip.engine.playing.match_me import TOP_RUNG
from lilyflip.progress.results import GameResult

VERSION = 1
SHIPPED = Path(__file__).with_name("strengths.json")
POINTS_A_DISC = 10
WEAKEST = 100
"""The strength of Match me's lowest rung."""
MASTER_RUNG = TOP_RUNG + 1
RUNGS = {Level.EASY: 1.0, Level.MEDIUM: 2.0, Level.HARD: 4.0, Level.EXPERT: TOP_RUNG, Level.MASTER: MASTER_RUNG}
"""Where each level stands on Match me's ladder. Master would be one above its top."""

# The margin that a far stronger player wins by, on average.
_ROUT = 56
# How much of a game's surprise the figure takes in: much at first, and never so little that it stops following.
_FIRST_SHARE = 0.7
_LEAST_SHARE = 0.15


def expected_margin(lead: float) -> float:
    """By how many discs a player wins on average, against one who is `lead` points weaker."""
    return _ROUT * math.tanh(lead / POINTS_A_DISC / _ROUT)


def strength_of(rung: float) -> float:
    strengths = _shipped()
    rung = min(max(rung, 0), MASTER_RUNG)
    below, above = max(each for each in strengths if each <= rung), min(each for each in strengths if each >= rung)
    share = (rung - below) / (above - below) if above > below else 0
    return strengths[below] + share * (strengths[above] - strengths[below])


def level_strengths() -> dict[Level, int]:
    return {level: round(strength_of(rung)) for level, rung in RUNGS.items()}


def strengths_after(results: Iterable[GameResult]) -> Iterator[int]:
    """The figure after each game that counts. It rises if the margin beat expectation, and no win lowers it."""
    estimate, shown = None, 0
    for count, result in enumerate(each for each in results if each.counts):
        hop = strength_of(RUNGS[result.level] if isinstance(result.level, Level) else result.rung)
        if estimate is None:
            # A player who picks Master and is routed has shown nothing, so a first loss is measured from Easy.
            estimate = hop if result.margin > -_ROUT / 2 else min(hop, strength_of(RUNGS[Level.EASY]))
        surprise = result.margin - expected_margin(estimate - hop)
        share = max(_LEAST_SHARE, _FIRST_SHARE / (1 + count / 3))
        estimate = max(estimate + share * surprise * POINTS_A_DISC, 0)
        shown = max(round(estimate), shown if result.margin > 0 else 0)
        yield shown


@cache
def _shipped() -> Mapping[float, int]:
    rungs = json.loads(SHIPPED.read_text(encoding="utf-8"))["rungs"]
    return {float(rung): strength for rung, strength in rungs.items()}
