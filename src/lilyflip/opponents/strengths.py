"""How strong each opponent is. Between two of nearly the same strength, ten points are one disc of the margin."""

import json
import math
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from lilyflip.engine import Level
from lilyflip.opponents.ladder import OPPONENTS, Opponent

VERSION = 1
SHIPPED = Path(__file__).with_name("strengths.json")
POINTS_A_DISC = 10
RUNGS = {Level.EASY: 1.0, Level.MEDIUM: 2.0, Level.HARD: 4.0, Level.EXPERT: 5.0, Level.MASTER: 6.0}
"""A game at Match me is saved with its rung, so what a rung up to Hard's is worth never changes."""

# The margin that a far stronger player wins by, on average.
_ROUT = 56


def expected_margin(lead: float) -> float:
    """By how many discs a player wins on average, against one who is `lead` points weaker."""
    return _ROUT * math.tanh(lead / POINTS_A_DISC / _ROUT)


def strength_of(rung: float) -> float:
    return along(rung, list(shipped()), list(shipped().values()))


def rung_at(strength: float) -> float:
    return along(strength, list(shipped().values()), list(shipped()))


@cache
def strengths() -> Mapping[Opponent, int]:
    """Weakest first. The creatures' habits are fitted to make equal steps from one level to the next."""
    places, known = [OPPONENTS.index(level) for level in RUNGS], [strength_of(rung) for rung in RUNGS.values()]
    return {each: round(along(place, places, known)) for place, each in enumerate(OPPONENTS)}


def along(value: float, known: Sequence[float], others: Sequence[float]) -> float:
    """From one rising scale to another, by straight lines between the known values, and no further than their ends."""
    (low, start), (high, end) = list(pairwise(zip(known, others, strict=True)))[bisect(known[1:-1], value)]
    return start + (end - start) * (min(max(value, low), high) - low) / (high - low)


@cache
def shipped() -> Mapping[float, int]:
    rungs = json.loads(SHIPPED.read_text(encoding="utf-8"))["rungs"]
    return {float(rung): strength for rung, strength in rungs.items()}
