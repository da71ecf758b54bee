"""The evaluation, in plain Python."""

from collections.abc import Sequence

from lilyflip.kernel.python.indexer import Indexer
from lilyflip.kernel.python.network import Network
from lilyflip.kernel.units import MAX_ESTIMATE, MOBILITIES


class Evaluator:
    """A rough score, which is a sum of learned weights for each pattern's contents and each side's mobility, and a
    network's correction to it.

    A pattern is its squares, lowest ternary digit first. `offsets` places each feature's table within a stage, and
    `stages` places the stage for each number of empties within `weights`. This kernel never prunes by `probes`.
    """

    def __init__(
        self,
        patterns: Sequence[Sequence[int]],
        offsets: Sequence[int],
        stages: Sequence[int],
        weights: bytes,
        probes: bytes,
        network: tuple[Sequence[Sequence[int]], int, bytes, bytes] | None,
    ) -> None:
        self._weights = [memoryview(weights).cast("b")[start:] for start in stages]
        self._own_mobility, self._other_mobility = offsets[len(patterns) :]
        self._indexer = Indexer([(pattern, 3) for pattern in patterns])
        self._offsets = self._indexer.packed(offsets[: len(patterns)])
        self._network = network and Network(*network)

    def rough(self, own: int, other: int, legal: int, other_legal: int) -> int:
        indexes = self._offsets + self._indexer.ones(own) + 2 * self._indexer.ones(other)
        empties = 64 - (own | other).bit_count()
        weights = self._weights[empties]
        score = sum(map(weights.__getitem__, self._indexer.listed(indexes)))
        ply = empties % 4 * MOBILITIES
        score += weights[self._own_mobility + ply + min(legal.bit_count(), MOBILITIES - 1)]
        score += weights[self._other_mobility + ply + min(other_legal.bit_count(), MOBILITIES - 1)]
        return max(-MAX_ESTIMATE, min(score, MAX_ESTIMATE))

    def evaluate(self, own: int, other: int, legal: int, other_legal: int) -> int:
        score = self.rough(own, other, legal, other_legal)
        if self._network:
            score += self._network.correction(own, other, legal, other_legal, score)
        return max(-MAX_ESTIMATE, min(score, MAX_ESTIMATE))
