"""The eight symmetries of the board."""

from typing import TYPE_CHECKING

from lilyflip.errors import whole_number

if TYPE_CHECKING:
    from lilyflip.rules.position import Position

# For each symmetry, where each square goes. Exclusive or with 7 mirrors the columns, and with 56 the rows.
IMAGES = tuple(
    tuple((square % 8 * 8 + square // 8 if swap else square) ^ mirror for square in range(64))
    for swap in (False, True)
    for mirror in (0, 7, 56, 63)
)
MIRROR_ROWS = 2


def images_under(symmetry: int) -> tuple[int, ...]:
    """Where each square goes under one symmetry."""
    return IMAGES[whole_number("a symmetry", symmetry, 0, len(IMAGES) - 1)]


def shape(position: "Position") -> tuple[int, ...]:
    """The mover's and the opponent's discs, the same for all eight turnings and mirrorings of a position."""
    mover, opponent = position.turn, position.turn.opponent
    return min((image.bitboard(mover), image.bitboard(opponent)) for image in position.symmetries())
