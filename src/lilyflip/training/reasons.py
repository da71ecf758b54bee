"""Fits what each sign of an idea is worth, and what tempts a learner in each course, to games of our own players."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize, nnls
from scipy.special import log_softmax

from lilyflip.arena.sparring import named_move, play_game
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.ideas.parts.readings import STAGES, VERSION, Readings
from lilyflip.ideas.syllabus import SIGNS
from lilyflip.jobs.workers import in_order
from lilyflip.opponents.learner import signs_seen

GAMES = 1000
TINY_GAMES = 6
# Who stands in for a learner in each course. The project has no games of real ones.
_LEARNERS = {1: ("greedy", "easy", "tips", "tips"), 2: ("tips", "medium"), 3: ("medium", "hard", "hard")}
# Half of the games are beginners', and half are close ones between careful players.
_BEGINNERS = ("easy", "greedy", "tips", "medium")
_RANDOM_MOVES = 6
# Nobody needs to be told how one hopeless move differs from another.
_WORST_LOSS = 24
# Pulls each weight towards nothing, so that a sign which is seldom seen gets little.
_SHRINKAGE = 3.0
_ALL = list(SIGNS)

Floats = NDArray[np.float64]


class SignSample(NamedTuple):
    stage: int
    sizes: Floats
    """By move and then sign."""
    proved_sizes: Floats
    losses: Floats
    picks: Mapping[int, list[int]]
    """By course, the move of each stand-in."""


def fit_reasons(seed: int, games: int, executor: Executor) -> tuple[str, str]:
    """The texts of the file of worths, and of the file of learners."""
    samples = [each for _, batch in in_order(executor, _samples, ((seed, n) for n in range(games))) for each in batch]
    by_stage = {stage: [each for each in samples if each.stage == stage] for stage in STAGES}
    fits = {stage: fit_worth(some) for stage, some in by_stage.items()}
    worths = {table: {stage: fit[table] for stage, fit in fits.items()} for table in ("together", "alone")}
    learners = {
        str(course): {stage: fit_learner(some, course) for stage, some in by_stage.items()} for course in _LEARNERS
    }
    heading = {"version": VERSION, "seed": seed, "games": games}
    return json.dumps(heading | worths, indent=2) + "\n", json.dumps(heading | learners, indent=2) + "\n"


def fit_worth(samples: Sequence[SignSample]) -> dict[str, dict[str, float]]:
    """Regressions of the gaps between a position's moves on the signs. `together` has them all, so that those which
    come together share the credit. `alone` has each sign without the others of its aim."""
    rows, gaps = [np.sqrt(_SHRINKAGE) * np.eye(len(_ALL))], [np.zeros(len(_ALL))]
    for sample in samples:
        sizes, losses = sample.proved_sizes, sample.losses
        # The better moves count for more, since they are the ones that Hop must tell apart.
        weights = 1 / (1 + losses / (_WORST_LOSS / 4))
        mean_sizes, mean_loss = (np.average(each, 0, weights) for each in (sizes, losses))
        rows.append((sizes - mean_sizes) * np.sqrt(weights)[:, None])
        gaps.append((mean_loss - losses) * np.sqrt(weights))
    basis, triangle = np.linalg.qr(np.vstack(rows))
    target = basis.T @ np.concatenate(gaps)

    def alone(place: int) -> float:
        others = [each for each, sign in enumerate(_ALL) if sign.aim is not _ALL[place].aim and not sign.reads_line]
        return float(nnls(triangle[:, [place, *others]], target)[0][0])

    places = range(len(_ALL))
    return {
        "together": _named(places, nnls(triangle, target)[0]),
        "alone": _named(places, np.array([*map(alone, places)])),
    }


def fit_learner(samples: Sequence[SignSample], course: int) -> dict[str, float]:
    """The weights under which the stand-ins' moves are likeliest."""
    seen = [_ALL.index(sign) for sign in signs_seen(course)]
    shape = len(samples), max((len(each.losses) for each in samples), default=1)
    sizes, picked, is_legal = np.zeros((*shape, len(seen))), np.zeros(shape), np.zeros(shape, bool)
    for row, each in enumerate(samples):
        sizes[row, : len(each.losses)], is_legal[row, : len(each.losses)] = each.sizes[:, seen], True
        np.add.at(picked[row], each.picks[course], 1 / len(each.picks[course]))

    def surprise(weights: Floats) -> tuple[float, Floats]:
        chances = log_softmax(np.where(is_legal, sizes @ weights, -1e9), 1)
        slope = np.einsum("pm,pms->s", np.exp(chances) - picked, sizes)
        return _SHRINKAGE * weights @ weights / 2 - (picked * chances).sum(), slope + _SHRINKAGE * weights

    return _named(seen, minimize(surprise, np.zeros(len(seen)), jac=True).x)


def _named(signs: Sequence[int], weights: Floats) -> dict[str, float]:
    return {_ALL[sign].name: weight for sign, weight in zip(signs, weights.round(2).tolist(), strict=True) if weight}


def _samples(job: tuple[int, int]) -> list[SignSample]:
    """One position from each stage of a game."""
    chance = Random("reasons {} {}".format(*job))
    players = chance.choices(_BEGINNERS, k=2) if job[1] % 2 else ["hard", "hard"]
    positions = [each for each in play_game(players, chance, _RANDOM_MOVES).positions if len(each.legal_moves()) > 1]
    samples = []
    for fewest, most in zip((0, *STAGES), STAGES, strict=False):
        if fitting := [each for each in positions if fewest < each.empties <= most]:
            values = weigh_moves(position := chance.choice(fitting))
            readings, moves = Readings(position, (value.line for value in values)), [value.move for value in values]
            sizes, proved = (
                np.array([[size(sign, move) for sign in _ALL] for move in moves])
                for size in (readings.size, readings.proved_size)
            )
            losses = np.minimum([values[0].score - value.score for value in values], _WORST_LOSS)
            picks = {
                course: [moves.index(named_move(name, position, chance)) for name in names]
                for course, names in _LEARNERS.items()
            }
            samples.append(SignSample(most, sizes, proved, losses, picks))
    return samples
