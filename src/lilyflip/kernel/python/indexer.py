"""Turns boards into the indexes of many patterns at once."""

import struct
from collections.abc import Iterable, Sequence


class Indexer:
    """All the indexes are 32-bit fields of one long integer, so that one addition updates them all.

    A pattern is its squares, lowest digit first, and the base in which it counts.
    """

    def __init__(self, patterns: Sequence[tuple[Sequence[int], int]]) -> None:
        self._fields = struct.Struct(f"<{len(patterns)}I")
        added_by = [0] * 64
        for field, (squares, base) in enumerate(patterns):
            for digit, square in enumerate(squares):
                added_by[square] += base**digit << 32 * field
        self._rows = [[0] for _ in range(8)]
        for square, added in enumerate(added_by):
            self._rows[square // 8] += [without + added for without in self._rows[square // 8]]

    def ones(self, squares: int) -> int:
        """The indexes when these squares' digits are 1, and all others 0."""
        total: int = sum(map(list.__getitem__, self._rows, squares.to_bytes(8, "little")))
        return total

    def packed(self, indexes: Iterable[int]) -> int:
        return int.from_bytes(self._fields.pack(*indexes), "little")

    def listed(self, indexes: int) -> tuple[int, ...]:
        return self._fields.unpack(indexes.to_bytes(self._fields.size, "little"))
