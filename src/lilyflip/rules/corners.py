"""The corners, and the squares beside them."""

from lilyflip.rules.position import Position
from lilyflip.rules.square import Square

CORNER_SQUARES = frozenset((Square.A1, Square.H1, Square.A8, Square.H8))

_CORNER_BESIDE = {
    square: corner
    for corner in CORNER_SQUARES
    for square in Square
    if max(abs(square.row - corner.row), abs(square.column - corner.column)) == 1
}


def empty_corner_beside(position: Position, square: Square) -> Square | None:
    """The empty corner that a square touches, if there is one."""
    corner = _CORNER_BESIDE.get(square)
    return corner if corner is not None and position[corner] is None else None
