"""The network that corrects the rough evaluation, in plain Python.

It sees the board in eight views, one for each symmetry, which share their weights. In a view, each shape picks a row of
weights by what it holds, and the number of empties picks one more. The rows are added and clipped. Their weights are
small so that this fits in bytes, which 128-bit vectors do well.

The first half of the results are added over the views. The second half are first multiplied by the first half of the
same corner's other view, so that they can depend on both of a corner's edges. Those sums, the rough score and both
sides' mobility go through two hidden layers, whose weights depend on the empties. Both layers add to the correction.
"""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import add, mul

from lilyflip.kernel.python.indexer import Indexer
from lilyflip.kernel.units import (
    FULLY_ON,
    HALF,
    HIDDEN,
    HIDDEN_LIMIT,
    INPUTS,
    LINES,
    PRODUCT_SHIFT,
    ROW_ZERO,
    SHAPES,
    SUM_ZERO,
    VIEWS,
    WIDTH,
)

_ACTIVATION = bytes(
    min(max((total + SUM_ZERO - (SHAPES + 1) * ROW_ZERO) % 256 - SUM_ZERO, 0), FULLY_ON) for total in range(256)
)
# A row is one long integer, and this many of them can be added before a byte carries into the next.
_SAFE_ROWS = 255 // (2 * ROW_ZERO)
_TOP_BITS = int.from_bytes(b"\x80" * WIDTH, "little")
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
        views = [_activations([self._rows[empties], *rows[view::VIEWS]]) for view in range(VIEWS)]
        plain = sum(int.from_bytes(view[:HALF], "little") for view in views).to_bytes(HALF, "little")
        # Each view's second half is multiplied by the first half of the same corner's other view.
        products: Iterable[int] = [1 << PRODUCT_SHIFT - 1] * HALF
        for place, view in enumerate(views):
            products = map(add, products, map(mul, view[HALF:], views[place ^ VIEWS // 2]))

        inputs = [*plain, *(total >> PRODUCT_SHIFT for total in products)]
        inputs += rough, 8 * legal.bit_count(), 8 * other_legal.bit_count()
        score = 512
        for weights, biases, outputs, shift in self._layers[empties]:
            sums = _SUMS.unpack(sum(map(mul, inputs, weights), biases).to_bytes(_SUMS.size, "little"))
            inputs = [min(total - _FLOOR >> shift, HIDDEN_LIMIT) if total > _FLOOR else 0 for total in sums]
            score += sum(map(mul, inputs, outputs))
        return score >> 10


def _activations(rows: list[int]) -> bytes:
    """Each byte's top bit is set aside while the last rows are added, so that its sum wraps round."""
    total = sum(rows[:_SAFE_ROWS])
    tops = total & _TOP_BITS
    return (sum(rows[_SAFE_ROWS:], total ^ tops) ^ tops).to_bytes(WIDTH, "little").translate(_ACTIVATION)


def _layers(weights: bytes) -> list[tuple[list[int], int, tuple[int, ...], int]]:
    """Each hidden layer's weights, biases and outputs, and how many bits its sums lose."""
    *lines, biases, outputs, later_biases, later_outputs = struct.iter_unpack(f"<{HIDDEN}h", weights)
    layers = (lines[:INPUTS], biases, outputs, 6), (lines[INPUTS:], later_biases, later_outputs, 8)
    return [
        ([_fields(line) for line in given], _fields([(bias << shift) + _FLOOR for bias in starts]), ends, shift)
        for given, starts, ends, shift in layers
    ]


def _fields(numbers: Sequence[int]) -> int:
    return sum(number << 32 * field for field, number in enumerate(numbers))
