"""Fitting the calibration: how the scores of searches to each depth compare with the results of careful play."""

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.calibration import DECIDED, SLOPE_UNIT
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.engine.search.schedule import MIDGAME_CONFIDENCE
from lilyflip.kernel.units import DISC
from lilyflip.rules import Color, Position
from lilyflip.rules.position import sides
from lilyflip.rules.square import SQUARES
from lilyflip.training.selfplay import search_score

READING = np.dtype([("empties", "u1"), ("depth", "u1"), ("score", "<i2"), ("truth", "<i2")])
"""One search's score and the true one, in eighths of a disc."""

MOST_EMPTIES = 50
"""Games from earlier positions mostly follow the same few lines, whose chance results would pass for a bias."""

# Pulls each term towards nothing, as this many readings would.
_SHRINKAGE = 100.0
_TABLE_BYTES = 1 << 21

Floats = NDArray[np.float64]


def measure(weights: Weights, boards: list[list[int]], deepest: int, solve_from: int) -> NDArray[np.void]:
    """Play on from each board, searching every position at every depth. The truth is the first exact result."""
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), _TABLE_BYTES)
    readings = []
    for own, other in boards:
        position, result, found = Position(own, other, Color.BLACK), None, []
        while not position.is_over:
            search.reset(True, 1)
            empties, side, score = position.empties, 1 if position.turn is Color.BLACK else -1, 0
            for depth in range(1, min(deepest + 1, empties)):
                score, line = search_score(search, *sides(position), depth, score, MIDGAME_CONFIDENCE)
                found.append((empties, depth, score, side))
            if empties <= solve_from:
                score, line = search_score(search, *sides(position), empties, score)
                result = side * score
            position = position.play(SQUARES[line[0]])
        readings += [(*reading, side * result) for *reading, side in found if result is not None]
    return np.array(readings, READING)


def fit_calibration(readings: NDArray[np.void]) -> bytes:
    """The weights file's table, from one smooth model of all the readings. It reaches past the deepest of them."""
    readings = readings[abs(readings["score"]) < DECIDED]
    # A score counts in tens of discs, so that its terms are about as large as the others.
    scores, misses = readings["score"] / (10 * DISC), (readings["truth"] - readings["score"]).astype(float)
    cells = 65 * readings["empties"].astype(int) + readings["depth"]

    def total(values: Floats) -> Floats:
        return np.bincount(cells, values, 65 * 65).astype(float)[:, None]

    empties, depth = np.divmod(np.arange(65 * 65), 65)
    slope, offset = _terms(np.maximum(empties - depth, 0), depth)
    slope, offset = np.hstack([slope, 0 * offset]), np.hstack([0 * slope, offset])
    crossed = slope.T @ (total(scores) * offset)
    normal = slope.T @ (total(scores**2) * slope) + crossed + crossed.T + offset.T @ (total(scores**0) * offset)
    sums = slope.T @ total(scores * misses) + offset.T @ total(misses)
    factors = np.linalg.solve(normal + _SHRINKAGE * np.eye(len(normal)), sums)
    table = np.hstack([slope @ factors * SLOPE_UNIT / (10 * DISC), offset @ factors])
    table[(depth == 0) | (depth >= empties)] = 0
    return bytes(np.clip(np.rint(table), -127, 127).astype(np.int8).data)


def _terms(leaf: NDArray[np.int64], depth: NDArray[np.int64]) -> tuple[Floats, Floats]:
    """Of the slope and of the offset. `leaf` is the number of empties where the search stops."""
    stage = np.minimum(leaf, MOST_EMPTIES) / 30 - 1
    shallow, last_mover = 4 / (3 + depth), np.where(depth % 2, 1.0, -1.0)
    trend = [stage**power * shallow**fading for power in range(4) for fading in range(3)]
    slope = [*trend, 1 / (leaf + 1), shallow / (leaf + 1)]
    # The evaluation has weights of its own for each number of empties, and so a bias of its own.
    biases = [*trend, shallow * (leaf % 2), *(leaf == each for each in range(MOST_EMPTIES))]
    offset = [shallow, shallow * stage, shallow * (leaf % 2), *(last_mover * term for term in biases)]
    return np.stack(slope, 1), np.stack(offset, 1)
