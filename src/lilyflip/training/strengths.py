"""Measures Expert and Master, and Match me's rungs above Hard, by their margins against each other."""

import json
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import Executor
from random import Random
from statistics import fmean

from lilyflip.engine import Level, level_move
from lilyflip.jobs.workers import in_order
from lilyflip.opponents.match_me import TOP_RUNG, rung_move
from lilyflip.opponents.strengths import POINTS_A_DISC, RUNGS, VERSION, expected_margin, shipped
from lilyflip.rules import Color, Position, Scoring

Pairing = tuple[float, float]
"""Two rungs, the higher first."""

TINY_PAIRINGS = {(4.25, 4.0): 2}

_HARD, _MASTER = RUNGS[Level.HARD], RUNGS[Level.MASTER]
_STEP = 0.25
_GAPS = (0.25, 0.5, 1.0)
_GAMES = 50
_MASTER_GAMES = 20
_SWEEPS = 2000


def pairings() -> dict[Pairing, int]:
    """How many games each plays. Expert wins nearly every game against Hard, so the rungs between link them."""
    rungs = [_HARD + step * _STEP for step in range(round((TOP_RUNG - _HARD) / _STEP) + 1)]
    # The longest games come first, so that no worker is left with one at the end.
    return {(_MASTER, TOP_RUNG): _MASTER_GAMES} | {
        (high, high - gap): _GAMES for high in rungs for gap in _GAPS if high - gap >= _HARD
    }


def fit_strengths(games: Mapping[Pairing, int], seed: int, executor: Executor) -> str:
    """The text of a strengths file. It is the same with any number of workers."""
    margins = defaultdict[Pairing, list[int]](list)
    jobs = ((pairing, seed, number) for pairing, count in games.items() for number in range(count))
    for (pairing, _, _), margin in in_order(executor, _margin, jobs):
        margins[pairing].append(margin)
    means = {pairing: fmean(each) for pairing, each in margins.items()}
    played = {f"{high} v {low}": round(mean, 1) for (high, low), mean in means.items()}
    rungs = fit(means)
    found = {"version": VERSION, "seed": seed, "games": sum(games.values()), "rungs": rungs, "margins": played}
    return json.dumps(found, indent=2) + "\n"


def fit(margins: Mapping[Pairing, float]) -> dict[float, int]:
    """The strengths at which each rung's margins add up to what is expected of it. Those up to Hard's stay."""
    fixed = {rung: strength for rung, strength in shipped().items() if rung <= _HARD}
    strengths = {rung: float(fixed[_HARD]) for pairing in margins for rung in pairing} | fixed
    for _ in range(_SWEEPS):
        for (high, low), margin in margins.items():
            nudge = (margin - expected_margin(strengths[high] - strengths[low])) * POINTS_A_DISC / 100
            strengths[high] += nudge
            strengths[low] -= 0 if low in fixed else nudge
    return {rung: round(strengths[rung]) for rung in sorted(strengths)}


def _margin(job: tuple[Pairing, int, int]) -> int:
    """Of the higher rung, which is Black in every other game."""
    (high, low), _, number = job
    chance, position = Random(str(job)), Position.start()
    color = Color.WHITE if number % 2 else Color.BLACK
    while not position.is_over:
        rung, seed = high if position.turn is color else low, chance.getrandbits(32)
        if rung == _MASTER:
            position = position.play(level_move(position, Level.MASTER, Scoring.TOURNAMENT, seed))
        else:
            position = position.play(rung_move(position, rung, Scoring.TOURNAMENT, seed))
    black, white = position.score(tournament=True)
    return black - white if color is Color.BLACK else white - black
