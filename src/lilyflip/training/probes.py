"""Fitting selective search: how far a shallow probe's score tends to be from the deep search's."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.training.selfplay import search_score

MISS = np.dtype([("empties", "u1"), ("probe", "u1"), ("depth", "u1"), ("by", "<i2")])
"""How far, in eighths of a disc, one probe was from one deeper search."""

# The core's solver never probes, so neither does an endgame within its reach.
_SOLVER_EMPTIES = 11
_TABLE_BYTES = 1 << 22


def measure(weights: Weights, boards: list[list[int]], deepest: int, solve_from: int) -> NDArray[np.void]:
    """Search each board at every depth, and to the end if it is near enough."""
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), _TABLE_BYTES)
    misses = []
    for own, other in boards:
        search.reset(True, 1)
        empties = 64 - (own | other).bit_count()
        scores: dict[int, int] = {}
        score = 0
        for depth in [*range(min(deepest + 1, empties)), *([empties] if empties <= solve_from else [])]:
            score, _ = search_score(search, own, other, depth, score)
            misses += [(empties, probe, depth, score - scores[probe]) for probe in scores if (depth - probe) % 2 == 0]
            scores[depth] = score
    return np.array(misses, MISS)


def fit_probes(misses: NDArray[np.void]) -> bytes:
    """The weights file's table of probes, from smooth models of the misses."""
    ending = misses["depth"] == misses["empties"]
    midgame_error = _model(misses[~ending], _midgame_terms)
    endgame_error = _model(misses[ending], _endgame_terms)
    table = np.zeros((65, 65, 2), np.uint8)
    for empties in range(65):
        for depth in range(2, empties):
            probe = _midgame_probe(depth)
            table[empties, depth] = probe, midgame_error(empties, probe, depth)
        if empties > _SOLVER_EMPTIES:
            probe = _endgame_probe(empties)
            table[empties, empties] = probe, endgame_error(empties, probe, empties)
    return table.tobytes()


# A probe keeps the parity of its search, so that the same side moves last in both.
def _midgame_probe(depth: int) -> int:
    return depth // 5 * 2 + depth % 2


def _endgame_probe(empties: int) -> int:
    return (empties - 11) // 4 * 2 + empties % 2


def _midgame_terms(empties: int, probe: int, depth: int) -> list[float]:
    stage = min(empties, 54) / 30
    return [1, stage, stage**2, stage**3, np.log(probe + 1), np.log(depth - probe), 1 / (depth - probe)]


def _endgame_terms(empties: int, probe: int, depth: int) -> list[float]:
    return [1, np.log(empties), np.log(probe + 2)]


def _model(misses: NDArray[np.void], terms: Callable[[int, int, int], list[float]]) -> Callable[[int, int, int], int]:
    """Fit the logarithm of the root mean square miss, for each kind of probe, as a sum of terms."""
    kinds, kind_of, counts = np.unique(misses[["empties", "probe", "depth"]], return_inverse=True, return_counts=True)
    errors = np.sqrt(np.bincount(kind_of, misses["by"].astype(float) ** 2) / counts + 1)
    trust = np.sqrt(counts)
    rows = np.array([terms(*kind) for kind in kinds.tolist()])
    factors = np.linalg.lstsq(rows * trust[:, None], np.log(errors) * trust)[0]
    return lambda *kind: int(np.clip(np.rint(np.exp(factors @ terms(*kind))), 1, 255))
