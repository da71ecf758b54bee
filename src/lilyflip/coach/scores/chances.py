"""Winning chances: how often a score of this size, with this many empties left, went on to win our own games."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from lilyflip.errors import ReversiError

VERSION = 1
SHIPPED = Path(__file__).with_name("chances.json")


def logistic(score: float, scale: float) -> float:
    """A lead of `scale` discs wins 73% of the time."""
    return 1 / (1 + math.exp(-score / scale))


def winning_chance(score: float, empties: int) -> float:
    """From 0 to 1 for the side whose score it is, a draw counting half."""
    scales = _shipped_scales()
    below = max((knot for knot in scales if knot <= empties), default=min(scales))
    above = min((knot for knot in scales if knot >= empties), default=max(scales))
    share = (empties - below) / (above - below) if above > below else 0
    return logistic(score, scales[below] + share * (scales[above] - scales[below]))


def read_scales(text: str) -> Mapping[int, float]:
    """The scale at each of a few numbers of empties, from a chances file."""
    data = json.loads(text)
    if data.get("version") != VERSION:
        raise ReversiError(f"the chances file has version {data.get('version')}, but this release reads {VERSION}")
    return {int(empties): scale for empties, scale in data["scales"].items()}


@cache
def _shipped_scales() -> Mapping[int, float]:
    return read_scales(SHIPPED.read_text(encoding="utf-8"))
