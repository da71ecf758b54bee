"""The plan of a search: the ever deeper iterations that it takes."""

from typing import NamedTuple

from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.search.limits import Limits
from lilyflip.kernel.units import FULL_WIDTH

FULL_WIDTH_DEPTH = 8
"""A search to a fixed depth prunes selectively only if it goes deeper than this."""


MIDGAME_CONFIDENCE = 15
# Under a limit of time or nodes, what more pruning saves goes into depth. The core calls this confidence bold.
_BUDGETED_CONFIDENCE = 11
# Solving takes about as long as a midgame search this much shallower, so the iterations between are skipped.
_ENDGAME_LEAP = 10
# Selective passes to the end of the game, each ordering the moves for the next: (from this many empties, confidence).
_ENDGAME_PASSES = ((18, 10), (22, 18), (26, 26))
# Under such a limit any pass may be the last, so they rise in smaller steps.
_BUDGETED_PASSES = ((18, 6), (18, 10), (20, 14), (22, 19), (26, 26))
# Each further empty square multiplies the time of a solve by this.
_GROWTH = 2.3


def solving_seconds(empties: int) -> float:
    """Roughly how long one thread takes to solve a close game."""
    return _GROWTH ** (empties - BUDGETS.solved_in_a_second)


class Iteration(NamedTuple):
    """One pass of iterative deepening."""

    depth: int
    confidence: int = FULL_WIDTH

    def below(self) -> "Iteration":
        """The same iteration, one move further down."""
        return Iteration(max(self.depth - 1, 0), self.confidence)

    def solves(self, empties: int) -> bool:
        return self.depth >= empties and self.confidence == FULL_WIDTH


def plan_iterations(limits: Limits, empties: int) -> list[Iteration]:
    solving = limits.reach_the_end(empties)
    last = max(empties - _ENDGAME_LEAP, 0) if limits.depth is None or solving else limits.depth
    selective = BUDGETS.prunes_selectively and (solving or last > FULL_WIDTH_DEPTH)
    stride = 1 if limits.budgeted else BUDGETS.ordering_stride
    depths = range(max(last, int(limits.budgeted)), 0, -stride)[::-1]
    midgame, passes = (
        (_BUDGETED_CONFIDENCE, _BUDGETED_PASSES) if limits.budgeted else (MIDGAME_CONFIDENCE, _ENDGAME_PASSES)
    )
    plan = [Iteration(depth, midgame if selective else FULL_WIDTH) for depth in depths if depth < empties]
    if solving:
        plan += [Iteration(empties, confidence) for least, confidence in passes if selective and empties >= least]
        plan.append(Iteration(empties))
    return plan
