"""Fits how strong each creature's habit is, so that the ladder's steps between two levels are equal."""

import json
from concurrent.futures import Executor
from math import exp, log
from statistics import NormalDist, fmean

from lilyflip.engine import Level
from lilyflip.jobs.workers import in_order
from lilyflip.opponents.creatures import ABOVE_MEDIUM, BELOW_MEDIUM, VERSION, Mind
from lilyflip.opponents.games import Player, as_player, score_between, with_habit

GAMES = 800
"""For each creature, in each pass."""
TINY_GAMES = 20

# Each has a first guess at the score of a step, a multiple of the games, and a number of passes. The lower creatures
# play faster, and a small change in their habits does more.
_FLIGHTS = ((Level.EASY, BELOW_MEDIUM, Level.MEDIUM, 0.63, 3, 1), (Level.MEDIUM, ABOVE_MEDIUM, Level.HARD, 0.69, 1, 2))
_BATCHES = 20
_FIRST_PULL = 4.0
# Beyond these a habit no longer shows, or no longer grows.
_LEAST_PULL, _MOST_PULL = 0.25, 64.0
_NORMAL = NormalDist()


def fit_habits(seed: int, games: int, executor: Executor) -> str:
    """The text of the habits file."""
    flights = in_order(executor, _fit_flight, ((number, games, seed) for number in range(len(_FLIGHTS))))
    pulls = {name: round(pull, 2) for _, flight in flights for name, pull in flight.items()}
    return json.dumps({"version": VERSION, "seed": seed, "games": games, "pulls": pulls}, indent=2) + "\n"


def _fit_flight(job: tuple[int, int, int]) -> dict[str, float]:
    """Each creature is fitted to beat the one below by a step. What is left at the top is then shared out."""
    number, games, seed = job
    bottom, creatures, top, first_score, multiple, passes = _FLIGHTS[number]
    games *= multiple
    pulls, step = dict.fromkeys(map(str, creatures), _FIRST_PULL), _NORMAL.inv_cdf(first_score)
    for turn in range(passes):
        below = as_player(bottom)
        for name, mind in creatures.items():
            pulls[name] = _fit_pull(mind, pulls[name], below, _NORMAL.cdf(step), games, f"{seed} {turn} {name}")
            below = with_habit(mind, pulls[name])
        last = min(max(score_between(as_player(top), below, games, (seed, turn)), 0.01), 0.99)
        step += (_NORMAL.inv_cdf(last) - step) / (len(creatures) + 1)
    return pulls


def _fit_pull(mind: Mind, pull: float, below: Player, wanted: float, games: int, seed: str) -> float:
    """A score that is too high strengthens the habit, by ever less. The later guesses are averaged."""
    guesses = []
    for batch in range(_BATCHES):
        score = score_between(with_habit(mind, pull), below, games // _BATCHES, (seed, batch))
        pull = min(max(pull * exp((score - wanted) * 12 / (batch + 4)), _LEAST_PULL), _MOST_PULL)
        guesses.append(log(pull))
    return exp(fmean(guesses[_BATCHES // 2 :]))
