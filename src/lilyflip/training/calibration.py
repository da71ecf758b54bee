"""Fitting the calibration: how the scores of searches to each depth compare with the true scores."""

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.calibration import DECIDED, SLOPE_UNIT
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.engine.search.schedule import MIDGAME_CONFIDENCE
from lilyflip.kernel.units import DISC
from lilyflip.training.selfplay import search_score
from lilyflip.training.true_scores import MOST_EMPTIES

READING = np.dtype([("empties", "u1"), ("depth", "u1"), ("score", "<i2"), ("truth", "<i2")])
"""One search's score and the true one, in eighths of a disc."""

# Pulls each term towards nothing, as this many readings would.
_SHRINKAGE = 100.0
_TABLE_BYTES = 1 << 23

Floats = NDArray[np.float64]


def measure(weights: Weights, truths: NDArray[np.void], deepest: int) -> NDArray[np.void]:
    """Search each position at every depth. A quarter as many go three moves deeper, and so on to `deepest`."""
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), _TABLE_BYTES)
    readings = []
    for place, ((own, other), truth) in enumerate(zip(truths["board"].tolist(), truths["score"], strict=True)):
        search.reset(True, 1)
        empties, score = 64 - (own | other).bit_count(), 0
        reach = max(deepest - 3 * bool(place % 4) - 3 * bool(place % 16), min(deepest, 2))
        for depth in range(1, min(reach + 1, empties)):
            score, _ = search_score(search, own, other, depth, score, MIDGAME_CONFIDENCE)
            readings.append((empties, depth, score, truth * DISC))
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
