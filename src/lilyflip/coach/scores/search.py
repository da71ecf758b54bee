"""The one search behind all of the coach's advice, so that Hop never contradicts himself."""

from collections.abc import Sequence

from lilyflip.engine import MoveValue
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.foresight import foresee
from lilyflip.rules import Position, Scoring
from lilyflip.threads import Cancel

NODES = BUDGETS.coaching_nodes


def weigh_moves(
    position: Position, scoring: Scoring = Scoring.TOURNAMENT, cancel: Cancel | None = None
) -> Sequence[MoveValue]:
    """Every legal move, best first. Limited by nodes, so the same position gives the same values."""
    return foresee(position, NODES, scoring, cancel)
