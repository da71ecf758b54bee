"""Counting the lines of play, to check a move generator."""

from lilyflip import kernel
from lilyflip.errors import whole_number
from lilyflip.rules.position import Position, require_position, sides

# Deeper counts are split here, so that Ctrl-C is heard between kernel calls.
_KERNEL_DEPTH = 7


def perft(position: Position, depth: int) -> int:
    """Count the lines `depth` plies long. A pass is a ply, and a finished game is a leaf."""
    require_position(position)
    depth = whole_number("depth", depth, 0)
    if depth == 0 or position.is_over:
        return 1
    if position.must_pass:
        return perft(position.passed(), depth - 1)
    if position.is_placing or depth > _KERNEL_DEPTH:
        return sum(perft(position.play(move, auto_pass=False), depth - 1) for move in position.legal_moves())
    return kernel.perft(*sides(position), depth)
