"""The one search behind all of the coach's advice, so that Hop never contradicts himself."""

from collections.abc import Sequence

from lilyflip import kernel
from lilyflip.engine import MoveValue, analyse
from lilyflip.rules import Position
from lilyflip.threads import Cancel

NODES = 1_200_000 if kernel.COMPILED else 10_000


def weigh_moves(position: Position, *, tournament: bool = True, cancel: Cancel | None = None) -> Sequence[MoveValue]:
    """Every legal move, best first. Limited by nodes, so the same position gives the same values."""
    return analyse(position, nodes=NODES, tournament=tournament, cancel=cancel)
