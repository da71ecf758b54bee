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


def all_images(discs: int) -> list[int]:
    """A bitboard under all eight symmetries, in an order of its own. It is quick, for naming thousands of puzzles."""
    digits = f"{discs:064b}"
    swapped = "".join(digits[column::8] for column in range(8))
    # Reversing the digits turns the board half round, and reversing the bytes mirrors its rows.
    turned = [int(each, 2) for each in (digits, digits[::-1], swapped, swapped[::-1])]
    return turned + [int.from_bytes(each.to_bytes(8, "big"), "little") for each in turned]
