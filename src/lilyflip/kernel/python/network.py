"""The network that corrects the rough evaluation, in plain Python. docs/develop/evaluation.md describes it."""

import struct
from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from lilyflip.kernel.python.indexer import Indexer
from lilyflip.kernel.units import FULLY_ON, HIDDEN, HIDDEN_LIMIT, LINES, ROW_ZERO, SHAPES, VIEWS, WIDTH

_SUM_ZERO = (SHAPES + 1) * ROW_ZERO
_ACTIVATION = bytes(min(max(total - _SUM_ZERO, 0), FULLY_ON) for total in range(256))
# Each unit's sum is a field of one long integer. This keeps a negative one from borrowing from the next.
_FLOOR = 1 << 30
_LAYERS_SIZE = 2 * LINES * HIDDEN
_SUMS = struct.Struct(f"<{HIDDEN}I")


class Network:
    """`patterns` is each shape in each view. The first `move_shapes` also see who can move to an empty square."""

    def __init__(self, patterns: Sequence[Sequence[int]], move_shapes: int, rows: bytes, layers: bytes) -> None:
        bases = [6 if place < move_shapes * VIEWS else 3 for place in range(len(patterns))]
        self._indexer = Indexer(list(zip(patterns, bases, strict=True)))
        self._sees_moves = (1 << 32 * move_shapes * VIEWS) - 1
        sizes = [base ** len(pattern) for pattern, base in zip(patterns[::VIEWS], bases[::VIEWS], strict=True)]
        firsts = list(accumulate(sizes[:-1], initial=65))
        self._first_rows = self._indexer.packed(first for first in firsts for _ in range(VIEWS))
        self._rows = [int.from_bytes(rows[start : start + WIDTH], "little") for start in range(0, len(rows), WIDTH)]

        self._layers = [_layers(layers[start : start + _LAYERS_SIZE]) for start in range(0, len(layers), _LAYERS_SIZE)]

    def correction(self, own: int, other: int, legal: int, other_legal: int, rough: int) -> int:
        ones, empties = self._indexer.ones, 64 - (own | other).bit_count()
        filled = ones(own | other)
        moves = 3 * filled + ones(legal) + 2 * ones(other_legal) & self._sees_moves
        rows = [self._rows[row] for row in self._indexer.listed(self._first_rows + filled + ones(other) + moves)]
        pooled = 0
        for view in range(VIEWS):
            total = sum(rows[view::VIEWS], self._rows[empties])
            pooled += int.from_bytes(total.to_bytes(WIDTH, "little").translate(_ACTIVATION), "little")

        inputs = (*pooled.to_bytes(WIDTH, "little"), rough, 8 * legal.bit_count(), 8 * other_legal.bit_count())
        hidden, biases, outputs = self._layers[empties]
        sums = sum(map(mul, inputs, hidden), biases).to_bytes(_SUMS.size, "little")
        score = 512
        for total, weight in zip(_SUMS.unpack(sums), outputs, strict=True):
            if total > _FLOOR:
                score += min(total - _FLOOR >> 6, HIDDEN_LIMIT) * weight
        return score >> 10


def _layers(weights: bytes) -> tuple[list[int], int, tuple[int, ...]]:
    *hidden, biases, outputs = struct.iter_unpack(f"<{HIDDEN}h", weights)
    return [_fields(line) for line in hidden], _fields([(bias << 6) + _FLOOR for bias in biases]), outputs


def _fields(numbers: Sequence[int]) -> int:
    return sum(number << 32 * field for field, number in enumerate(numbers))
