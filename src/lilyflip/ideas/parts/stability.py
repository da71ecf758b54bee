"""Finds discs that can never be flipped again."""

from lilyflip.ideas.parts.geometry import EDGES, FULL, NOT_A, NOT_H, empty_squares
from lilyflip.rules import Color, Position

# For each axis: one step, the squares on which a step up may land, the same for a step down, and the squares that
# have the rim on one side.
_AXES = (
    (1, NOT_A, NOT_H, FULL ^ NOT_A & NOT_H),
    (8, FULL, FULL, 0xFF00_0000_0000_00FF),
    (7, NOT_H, NOT_A, EDGES),
    (9, NOT_A, NOT_H, EDGES),
)


def stable_discs(position: Position, color: Color) -> int:
    """Discs that are provably safe for ever; a few safe ones may be missed."""
    return stable_among(position.bitboard(color), empty_squares(position))


def stable_among(discs: int, empty: int) -> int:
    """A disc is safe along a line that is full, or where it leans on the rim or on a safe friend."""
    stable, anchors = discs, []
    for step, up, down, rim in _AXES:
        anchors.append(rim | ~_smeared(empty, step, up, down))
        stable &= anchors[-1]
        if not stable:
            return 0
    row, column, rising, falling = anchors
    known = 0
    while known != stable:
        known = stable
        stable = discs & (row | known << 1 | known >> 1) & (column | known << 8 | known >> 8)
        stable &= (rising | known << 7 | known >> 7) & (falling | known << 9 | known >> 9)
    return stable


def _smeared(bits: int, step: int, up: int, down: int) -> int:
    """The whole of each line that has one of the squares."""
    above = below = bits
    for shift in (step, 2 * step, 4 * step):
        above, below = above | above << shift & up, below | below >> shift & down
        up, down = up & up << shift, down & down >> shift
    return above | below
