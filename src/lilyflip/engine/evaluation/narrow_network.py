"""Opens the network of a version 2 weights file, which is half as wide as today's in both layers."""

from lilyflip.engine.evaluation.network_shapes import ROWS
from lilyflip.kernel.units import HIDDEN, ROW_ZERO, WIDTH

_WIDTH, _HIDDEN = 64, 16
_INPUTS = _WIDTH + 4

ROWS_SIZE = ROWS * _WIDTH
LAYERS_SIZE = (_INPUTS + 65 + 65) * _HIDDEN * 2
"""Hidden weights that all numbers of empties share, and then the biases and the output weights of each."""


def widened(rows: bytes, layers: bytes) -> tuple[bytes, bytes]:
    """Rows and layers that give the same scores, because the added units have no weights."""
    lines = _padded(layers, 2 * _HIDDEN, bytes(2 * (HIDDEN - _HIDDEN)))
    hidden = b"".join([*lines[:_WIDTH], bytes(2 * HIDDEN * (WIDTH - _WIDTH)), *lines[_WIDTH:_INPUTS]])
    return (
        b"".join(_padded(rows, _WIDTH, bytes([ROW_ZERO]) * (WIDTH - _WIDTH))),
        b"".join(hidden + lines[_INPUTS + empties] + lines[_INPUTS + 65 + empties] for empties in range(65)),
    )


def _padded(table: bytes, size: int, padding: bytes) -> list[bytes]:
    return [table[start : start + size] + padding for start in range(0, len(table), size)]
