"""Fits the winning chances: plays games, scores their positions as the coach does, and sees who went on to win."""

import json
import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from lilyflip.arena.sparring import play_game
from lilyflip.coach.scores.chances import VERSION, logistic
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.jobs.workers import as_finished, open_executor
from lilyflip.rules import Game, Position

# Players of about the same strength, since a chance should measure the position and not the gap between them.
PAIRS = (("medium", "medium"), ("hard", "hard"), ("tips", "tips"), ("hard", "hard"), ("medium", "medium"))
KNOTS = (2, 6, 12, 24, 44)
GAMES = 1000
TINY_GAMES = 5
_DEAR_EMPTIES = 20
_SCALES = [round(0.5 * 1.03**step, 2) for step in range(160)]


class ChanceSample(NamedTuple):
    knot: int
    score: float
    points: float
    """What the side to move got in the end: 1, a half or 0."""


def fit_scale(samples: Sequence[ChanceSample]) -> float:
    """The scale under which these results are likeliest."""

    def surprise(scale: float) -> float:
        return -math.fsum(
            points * math.log(logistic(score, scale)) + (1 - points) * math.log(logistic(-score, scale))
            for _, score, points in samples
        )

    return min(_SCALES, key=surprise)


def fit_chances(seed: int, games: int, workers: int | None = None, scheduler: str | None = None) -> str:
    """The text of a chances file. It is the same with any number of workers."""
    with open_executor(workers, scheduler) as executor:
        found = as_finished(executor, _samples, ((seed, number) for number in range(games)))
        samples = [sample for batch in found for sample in batch]
    scales = {knot: fit_scale([sample for sample in samples if sample.knot == knot]) for knot in KNOTS}
    return json.dumps({"version": VERSION, "seed": seed, "games": games, "scales": scales}, indent=2) + "\n"


def _samples(job: tuple[int, int]) -> list[ChanceSample]:
    seed, number = job
    chance = Random(f"{seed} {number}")
    game = play_game(chance.sample(PAIRS[number % len(PAIRS)], 2), chance)
    by_empties = {position.empties: position for position in game.positions[:-1]}
    # The early positions are the dear ones to score, so each game gives only one of them.
    knots = [knot for knot in KNOTS if knot < _DEAR_EMPTIES] + [
        chance.choice([knot for knot in KNOTS if knot >= _DEAR_EMPTIES])
    ]
    picked = ((knot, by_empties.get(knot + chance.randint(-(knot // 4), knot // 4))) for knot in knots)
    return [
        ChanceSample(knot, weigh_moves(position)[0].score, _points(game, position))
        for knot, position in picked
        if position
    ]


def _points(game: Game, position: Position) -> float:
    return 0.5 if game.winner is None else float(game.winner is position.turn)
