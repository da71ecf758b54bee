"""What one side's moves cost in a game. It is all that a report needs, so that no game is searched for it twice."""

from typing import Annotated, NamedTuple

from lilyflip.history.entries import Name, PositionId

PARTS_OF_A_DISC = 100
Cost = Annotated[int, range(64 * 128 * PARTS_OF_A_DISC)]
"""In hundredths of a disc."""
_Moves = Annotated[int, range(65)]


class StageCost(NamedTuple):
    moves: _Moves
    """Those in which the player had a choice."""
    cost: Cost


class CostlyMove(NamedTuple):
    """A fault that a review could pick as a turning point."""

    ply: _Moves
    """How many of the game's moves lead to it."""
    position: PositionId
    stage: Name
    idea: Name | None
    cost: Cost


class Costs(NamedTuple):
    opening: Name | None
    """None if it has no name, or the player did not choose it."""
    stages: dict[Name, StageCost]
    faults: tuple[CostlyMove, ...]
