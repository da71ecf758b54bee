"""Finds discs that can never be flipped again."""

from lilyflip.coach.board.geometry import AXES, FULL, Direction, empty_squares, shifted
from lilyflip.rules import Color, Position


def stable_discs(position: Position, color: Color) -> int:
    """Discs that are provably safe for ever; a few safe ones may be missed.

    A disc is safe along a line that is full, or where it leans on the edge or on a safe friend.
    """
    empty = empty_squares(position)
    lines = [(axis, (-axis[0], -axis[1])) for axis in AXES]
    full = [FULL ^ (_smeared(empty, out) | _smeared(empty, back)) for out, back in lines]
    stable = 0
    while True:
        found = position.bitboard(color)
        for (out, back), in_full_line in zip(lines, full, strict=True):
            loose = FULL ^ stable
            found &= in_full_line | ~(shifted(loose, out) & shifted(loose, back))
        if found == stable:
            return stable
        stable = found


def _smeared(bits: int, direction: Direction) -> int:
    for _ in range(7):
        bits |= shifted(bits, direction)
    return bits
