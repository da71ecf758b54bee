"""Measures the levels, and Match me's rungs between them, by their margins against each other."""

import json
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import Executor
from random import Random
from statistics import fmean

from lilyflip.engine import Level, level_move
from lilyflip.engine.playing.match_me import TOP_RUNG, matched_move
from lilyflip.jobs.workers import in_order
from lilyflip.progress.strength import MASTER_RUNG, POINTS_A_DISC, RUNGS, SHIPPED, VERSION, WEAKEST, expected_margin
from lilyflip.rules import Color, Position, Scoring

Pairing = tuple[float, float]
"""Two rungs, the higher first."""

TINY_PAIRINGS = {(1.0, 0.0): 4, (2.0, 1.0): 4}

_STEP = 0.25
_GAPS = (0.25, 0.5, 1.0, 2.0)
_GAMES = 200
# Expert and Master think for far longer.
_EXPERT_GAMES = 50
_MASTER_GAMES = 20
_SWEEPS = 2000


def pairings() -> dict[Pairing, int]:
    """How many games each plays. One level wins nearly every game against the next, so the rungs between link them."""
    rungs = [step * _STEP for step in range(round(TOP_RUNG / _STEP) + 1)]
    games = {
        (high, high - gap): _EXPERT_GAMES if high > RUNGS[Level.HARD] else _GAMES
        for high in rungs
        for gap in _GAPS
        if high >= gap
    }
    # The longest games come first, so that no worker is left with one at the end.
    return {(MASTER_RUNG, TOP_RUNG): _MASTER_GAMES} | games


def fit_strengths(games: Mapping[Pairing, int], seed: int, executor: Executor) -> str:
    """The text of a strengths file. It is the same with any number of workers."""
    margins = defaultdict[Pairing, list[int]](list)
    jobs = ((pairing, seed, number) for pairing, count in games.items() for number in range(count))
    for (pairing, _, _), margin in in_order(executor, _margin, jobs):
        margins[pairing].append(margin)
    means = {pairing: fmean(each) for pairing, each in margins.items()}
    played = {f"{high} v {low}": round(mean, 1) for (high, low), mean in means.items()}
    rungs = fit(means, settled(played))
    found = {"version": VERSION, "seed": seed, "games": sum(games.values()), "rungs": rungs, "margins": played}
    return json.dumps(found, indent=2) + "\n"


def settled(played: Mapping[str, float]) -> dict[float, int]:
    """The shipped strengths up to Hard, if those rungs play as they did. A new network moves no figure."""
    shipped, hard = json.loads(SHIPPED.read_bytes()), RUNGS[Level.HARD]
    lower = {name: margin for name, margin in shipped["margins"].items() if float(name.split()[0]) <= hard}
    if not lower.items() <= played.items():
        return {}
    return {float(rung): strength for rung, strength in shipped["rungs"].items() if float(rung) <= hard}


def fit(margins: Mapping[Pairing, float], fixed: Mapping[float, int] | None = None) -> dict[float, int]:
    """The strengths at which each rung's margins add up to what is expected of it, but for those that are `fixed`."""
    fixed = fixed or {}
    strengths = {rung: float(fixed.get(rung, 0)) for pairing in sorted(margins) for rung in sorted(pairing)}
    for _ in range(_SWEEPS):
        for (high, low), margin in margins.items():
            nudge = (margin - expected_margin(strengths[high] - strengths[low])) * POINTS_A_DISC / 100
            strengths[high] += 0 if high in fixed else nudge
            strengths[low] -= 0 if low in fixed else nudge
    return {rung: round(WEAKEST + strengths[rung] - strengths[0]) for rung in sorted(strengths)}


def _margin(job: tuple[Pairing, int, int]) -> int:
    """Of the higher rung, which is Black in every other game."""
    (high, low), _, number = job
    chance, position = Random(str(job)), Position.start()
    color = Color.WHITE if number % 2 else Color.BLACK
    while not position.is_over:
        rung, seed = high if position.turn is color else low, chance.getrandbits(32)
        if rung == MASTER_RUNG:
            position = position.play(level_move(position, Level.MASTER, Scoring.TOURNAMENT, seed))
        else:
            position = position.play(matched_move(position, rung, Scoring.TOURNAMENT, seed))
    black, white = position.score(tournament=True)
    return black - white if color is Color.BLACK else white - black
