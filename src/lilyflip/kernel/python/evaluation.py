"""The pattern evaluation, in plain Python."""

import struct
from collections.abc import Sequence

from lilyflip.kernel.units import MAX_ESTIMATE, MOBILITIES


class Evaluator:
    """A sum of learned weights: one for each pattern's contents, and one for each side's mobility.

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
    ) -> None:
        self._weights = [memoryview(weights).cast("b")[start:] for start in stages]
        self._own_mobility, self._other_mobility = offsets[len(patterns) :]

        # All the patterns' indexes are 32-bit fields of one long integer, so that one addition updates them all.
        self._fields = struct.Struct(f"<{len(patterns)}I")
        self._offsets = int.from_bytes(self._fields.pack(*offsets[: len(patterns)]), "little")
        added_by = [0] * 64
        for field, pattern in enumerate(patterns):
            for digit, square in enumerate(pattern):
                added_by[square] += 3**digit << 32 * field
        self._rows = [[0] for _ in range(8)]
        for square, added in enumerate(added_by):
            self._rows[square // 8] += [without + added for without in self._rows[square // 8]]

    def evaluate(self, own: int, other: int, legal: int, other_legal: int) -> int:
        indexes = self._offsets
        for row, mine, theirs in zip(self._rows, own.to_bytes(8, "little"), other.to_bytes(8, "little"), strict=True):
            indexes += row[mine] + 2 * row[theirs]
        empties = 64 - (own | other).bit_count()
        weights = self._weights[empties]
        score = sum(map(weights.__getitem__, self._fields.unpack(indexes.to_bytes(self._fields.size, "little"))))
        ply = empties % 4 * MOBILITIES
        score += weights[self._own_mobility + ply + min(legal.bit_count(), MOBILITIES - 1)]
        score += weights[self._other_mobility + ply + min(other_legal.bit_count(), MOBILITIES - 1)]
        return max(-MAX_ESTIMATE, min(score, MAX_ESTIMATE))
