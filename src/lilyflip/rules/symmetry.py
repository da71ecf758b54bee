"""The eight symmetries of the board."""

from lilyflip.errors import whole_number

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
