"""Fitting the evaluation's weights to labelled positions, by least squares."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_solve_banded, cholesky_banded
from scipy.sparse.linalg import LinearOperator, cg

from lilyflip import kernel
from lilyflip.engine.evaluation.patterns import SHAPES, STAGE_SIZE, TABLE_STARTS, images
from lilyflip.engine.evaluation.weights import PROBES_SIZE, Weights
from lilyflip.kernel.units import DISC

Floats = NDArray[np.float64]

# A stage is four plies, or a few more at each end of the game.
STAGES = np.clip((np.arange(65) - 2) // 4, 0, 13).astype(np.uint8)
STAGE_COUNT = int(STAGES.max()) + 1

# The penalties on a weight's change from stage to stage, and on its size, each as a number of samples.
# They fill in rare patterns from neighbouring stages, and shrink those that are rare everywhere.
_SMOOTHING = 250.0
_SHRINKAGE = 0.2


class StagePositions(NamedTuple):
    boards: NDArray[np.uint64]
    scores: NDArray[np.float32]


def blank_weights() -> Weights:
    """Weights that know nothing."""
    return Weights(STAGES.tobytes(), bytes(PROBES_SIZE), bytes(STAGE_COUNT * STAGE_SIZE))


def by_stage(batches: Iterable[NDArray[np.void]]) -> list[StagePositions]:
    parts: list[list[NDArray[np.void]]] = [[] for _ in range(STAGE_COUNT)]
    for batch in batches:
        stage_of = STAGES[empties_of(batch)]
        for stage, part in enumerate(parts):
            part.append(batch[stage_of == stage])
    stages = []
    for part in parts:
        stages.append(
            StagePositions(*(np.concatenate([piece[field] for piece in part]) for field in ("board", "score")))
        )
        part.clear()
    return stages


def empties_of(samples: NDArray[np.void]) -> NDArray[np.intp]:
    discs: NDArray[np.intp] = np.bitwise_count(samples["board"]).sum(axis=1, dtype=np.intp)
    return 64 - discs


def fit(
    stages: list[StagePositions], start: Weights, rounds: int, workers: int, advance: Callable[[], object]
) -> Weights:
    """Improve on `start` by rounds of conjugate gradients, on all stages at once."""
    shared = _shared_weights()
    shape = (int(shared.max()) + 1, STAGE_COUNT)
    size = shape[0] * shape[1]

    def error_sums(parameters: Floats, target: Callable[[StagePositions], NDArray[np.float32]]) -> Floats:
        def one(index: int) -> Floats:
            stage = stages[index]
            sums, _ = _sum_errors(stage.boards, target(stage), parameters[:, index].astype(np.float32)[shared])
            return np.bincount(shared, sums, shape[0]).astype(np.float64)

        with ThreadPoolExecutor(workers) as pool:
            return np.stack(list(pool.map(one, range(STAGE_COUNT))), axis=1)

    def normal_product(flat: Floats) -> Floats:
        parameters = flat.reshape(shape)
        product = _SHRINKAGE * parameters - error_sums(parameters, lambda stage: np.zeros_like(stage.scores))
        change = _SMOOTHING * np.diff(parameters, axis=1)
        product[:, 1:] += change
        product[:, :-1] -= change
        return product.ravel()

    # The preconditioner solves each weight's chain of stages exactly, as though no other weight existed.
    links = np.full(shape, _SMOOTHING)
    links[:, -1] = 0
    counts = error_sums(np.zeros(shape), lambda stage: np.ones_like(stage.scores))
    diagonal = counts + _SHRINKAGE + links + np.roll(links, 1, axis=1)
    factor = cholesky_banded(np.stack([diagonal.ravel(), -links.ravel()]), lower=True)

    guess = np.zeros(shape)
    guess[shared] = _tables(start).T / DISC
    solution, _ = cg(
        LinearOperator((size, size), normal_product, dtype=np.float64),
        error_sums(np.zeros(shape), lambda stage: stage.scores).ravel(),
        x0=guess.ravel(),
        rtol=0,
        maxiter=rounds,
        M=LinearOperator((size, size), lambda flat: cho_solve_banded((factor, True), flat), dtype=np.float64),
        callback=lambda _: advance(),
    )
    tables = np.clip(np.rint(solution.reshape(shape)[shared].T * DISC), -127, 127).astype(np.int8)
    return start._replace(tables=tables.tobytes())


def typical_error(stages: list[StagePositions], weights: Weights) -> float:
    """The root mean square error, in discs."""
    squares = sum(
        _sum_errors(stage.boards, stage.scores, table.astype(np.float32) / np.float32(DISC))[1]
        for stage, table in zip(stages, _tables(weights), strict=True)
    )
    return float(np.sqrt(squares / sum(len(stage.scores) for stage in stages)))


def _tables(weights: Weights) -> NDArray[np.int8]:
    return np.frombuffer(weights.tables, np.int8).reshape(STAGE_COUNT, STAGE_SIZE)


def _sum_errors(
    boards: NDArray[np.uint64], targets: NDArray[np.float32], table: NDArray[np.float32]
) -> tuple[Floats, float]:
    sums = np.zeros(STAGE_SIZE)
    return sums, _feature_finder().sum_errors(boards, targets, table, sums)


@cache
def _feature_finder() -> Any:
    """An evaluator for its `sum_errors`, which only the compiled core has."""
    return kernel.Evaluator(*blank_weights().arguments())


@cache
def _shared_weights() -> NDArray[np.intp]:
    """For each weight of a stage, the parameter behind it: mirror images of a pattern's contents share one."""
    representative = np.arange(STAGE_SIZE)
    for shape, start in zip(SHAPES, TABLE_STARTS, strict=False):
        contents = np.arange(3 ** len(shape))
        table = representative[start : start + len(contents)]
        for image in images(shape):
            if set(image) == set(shape):
                mirrored = sum(contents // 3**digit % 3 * 3 ** shape.index(to) for digit, to in enumerate(image))
                np.minimum(table, start + mirrored, out=table)
    return np.unique(representative, return_inverse=True)[1]
