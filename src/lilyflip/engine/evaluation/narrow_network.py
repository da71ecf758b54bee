"""Opens the network of a version 2 weights file, which has other shapes than today's, and fewer units."""

from lilyflip.engine.evaluation.network_shapes import Shapes
from lilyflip.kernel.units import HIDDEN, ROW_ZERO, WIDTH

_WIDTH, _HIDDEN = 64, 16
_INPUTS = _WIDTH + 4
_BLANKS = 2

# Blank shapes make up the number. Each has one row, which says nothing.
SHAPES = Shapes(
    ("a1 b1 c1 a2 b2", "c1 d1 e1 c2 d2", "e1 f1 e2 f2", "g1 h1 g2 h2", "a3 b3 a4 b4 c3"),
    ("b2 c2 d2 b3 c3 d3 c4 d4", "a1 b1 c1 d1 e1 f1 g1 h1", "a1 b2 c3 d4 e5 f6 g7 h8", *[""] * _BLANKS),
)
ROWS_SIZE = (SHAPES.row_starts()[-1] - _BLANKS) * _WIDTH
LAYERS_SIZE = (_INPUTS + 65 + 65) * _HIDDEN * 2
"""Hidden weights that all numbers of empties share, and then the biases and the output weights of each."""


def widened(rows: bytes, layers: bytes) -> tuple[bytes, bytes]:
    """Rows and layers that give the same scores, because the added units have no weights."""
    lines = _padded(layers, 2 * _HIDDEN, bytes(2 * (HIDDEN - _HIDDEN)))
    idle, silent = bytes(2 * HIDDEN), bytes([ROW_ZERO])
    hidden = b"".join([*lines[:_WIDTH], idle * (WIDTH - _WIDTH), *lines[_WIDTH:_INPUTS], idle * HIDDEN])
    ends = (lines[_INPUTS + empties] + lines[_INPUTS + 65 + empties] + idle * 2 for empties in range(65))
    return (
        b"".join([*_padded(rows, _WIDTH, silent * (WIDTH - _WIDTH)), silent * WIDTH * _BLANKS]),
        b"".join(hidden + end for end in ends),
    )


def _padded(table: bytes, size: int, padding: bytes) -> list[bytes]:
    return [table[start : start + size] + padding for start in range(0, len(table), size)]
