"""The shapes on the board that the coach talks about: corners, neighbours, lines and regions."""

from collections.abc import Iterator

from lilyflip.rules import Color, Position, Square
from lilyflip.rules.corners import CORNER_SQUARES

FULL = (1 << 64) - 1
CORNERS = sum(corner.bit for corner in CORNER_SQUARES)
EDGES = 0xFF81_8181_8181_81FF
_NOT_A = 0xFEFE_FEFE_FEFE_FEFE
_NOT_H = 0x7F7F_7F7F_7F7F_7F7F

Direction = tuple[int, int]
AXES: tuple[Direction, ...] = ((0, 1), (1, 0), (1, 1), (1, -1))
DIRECTIONS = AXES + tuple((-down, -right) for down, right in AXES)


def shifted(bits: int, direction: Direction) -> int:
    """Every square moved one step (down, right); those that leave the board are dropped."""
    down, right = direction
    step = 8 * down + right
    moved = bits << step if step > 0 else bits >> -step
    return moved & (FULL, _NOT_A, _NOT_H)[right]


def around(bits: int) -> int:
    """The squares next to any of these, diagonals included."""
    neighbours = 0
    for direction in DIRECTIONS:
        neighbours |= shifted(bits, direction)
    return neighbours


def ray(square: Square, direction: Direction) -> Iterator[Square]:
    """The squares from `square`, itself left out, to the edge."""
    bit = square.bit
    while bit := shifted(bit, direction):
        yield Square(bit.bit_length() - 1)


def empty_squares(position: Position) -> int:
    return FULL ^ position.bitboard(Color.BLACK) ^ position.bitboard(Color.WHITE)


def region(seed: int, within: int) -> int:
    """The part of `within` that is connected to `seed`."""
    while (grown := seed | around(seed) & within) != seed:
        seed = grown
    return seed
