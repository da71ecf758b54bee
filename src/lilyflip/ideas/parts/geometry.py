"""The shapes on the board that ideas speak of: corners, neighbours, lines and regions."""

from collections.abc import Callable, Iterable, Iterator

from lilyflip.rules import Color, Position, Square, squares_of
from lilyflip.rules.corners import CORNER_SQUARES

FULL = (1 << 64) - 1
CORNERS = sum(corner.bit for corner in CORNER_SQUARES)
EDGES = 0xFF81_8181_8181_81FF
NOT_A = 0xFEFE_FEFE_FEFE_FEFE
NOT_H = 0x7F7F_7F7F_7F7F_7F7F

CENTRE = 0x0000_3C3C_3C3C_0000
"""The middle sixteen squares."""

Row = tuple[Square, ...]
EDGE_ROWS: tuple[Row, ...] = tuple(squares_of(bits) for bits in (0xFF, 0xFF << 56, FULL ^ NOT_A, FULL ^ NOT_H))
DIAGONALS: tuple[Row, ...] = (squares_of(0x8040_2010_0804_0201), squares_of(0x0102_0408_1020_4080))
FROM_EACH_CORNER = tuple(row[::way] for row in DIAGONALS for way in (1, -1))
_X_SQUARES = 0x0042_0000_0000_4200

Direction = tuple[int, int]
AXES: tuple[Direction, ...] = ((0, 1), (1, 0), (1, 1), (1, -1))
DIRECTIONS = AXES + tuple((-down, -right) for down, right in AXES)


def shifted(bits: int, direction: Direction) -> int:
    """Every square moved one step (down, right); those that leave the board are dropped."""
    down, right = direction
    step = 8 * down + right
    moved = bits << step if step > 0 else bits >> -step
    return moved & (FULL, NOT_A, NOT_H)[right]


def around(bits: int) -> int:
    """The squares next to any of these, diagonals included."""
    beside = bits << 1 & NOT_A | bits >> 1 & NOT_H
    return (beside | (bits | beside) << 8 | (bits | beside) >> 8) & FULL


def alongside(bits: int) -> int:
    """The squares next to any of these in a row or a column."""
    return (bits << 1 & NOT_A | bits >> 1 & NOT_H | bits << 8 | bits >> 8) & FULL


def bits_of(squares: Iterable[Square]) -> int:
    return sum(square.bit for square in squares)


def x_squares(empty: int) -> int:
    """The squares diagonally next to an empty corner."""
    return around(empty & CORNERS) & _X_SQUARES


def beside_empty_corners(empty: int) -> int:
    return around(empty & CORNERS)


def edge_through(square: Square) -> Row:
    """Of a square on an edge that is no corner."""
    return next(row for row in EDGE_ROWS if square in row)


def ray(square: Square, direction: Direction) -> Iterator[Square]:
    """The squares from `square`, itself left out, to the edge."""
    bit = square.bit
    while bit := shifted(bit, direction):
        yield Square(bit.bit_length() - 1)


def empty_squares(position: Position) -> int:
    return FULL ^ position.bitboard(Color.BLACK) ^ position.bitboard(Color.WHITE)


def region(seed: int, within: int, neighbours: Callable[[int], int] = around) -> int:
    """The part of `within` that is connected to `seed`."""
    while (grown := seed | neighbours(seed) & within) != seed:
        seed = grown
    return seed


def regions(within: int, neighbours: Callable[[int], int] = around) -> Iterator[int]:
    while within:
        found = region(within & -within, within, neighbours)
        within ^= found
        yield found
