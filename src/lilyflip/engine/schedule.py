"""The plan of a search: its limits, the ever deeper steps that it takes, and the memory that it needs."""

import math
from numbers import Real
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.errors import ReversiError, whole_number
from lilyflip.kernel.units import FULL_WIDTH

FULL_WIDTH_DEPTH = 8
"""A search to a fixed depth prunes selectively only if it goes deeper than this."""

DEFAULT_MEMORY = 256

_MIDGAME_CONFIDENCE = 13
# Solving takes about as long as a midgame search this much shallower, so the steps between are skipped.
_ENDGAME_LEAP = 10
# Selective passes to the end of the game, each ordering the moves for the next: (from this many empties, confidence).
_ENDGAME_PASSES = ((18, 10), (22, 18), (26, 26))
# A step takes nearly as long as all before it, so stopping at these shares of the aim meets it on average.
_SETTLED_SHARE = 0.55
_DOUBTFUL_SHARE = 1.1
_SMALLEST_TABLE = 1 << 16
# A solve from this many empties takes under a second, and each further empty multiplies that by `_GROWTH`.
_SOLVED_IN_A_SECOND = 22 if kernel.COMPILED else 12
_GROWTH = 2.3


def solving_seconds(empties: int) -> float:
    """Roughly how long one thread takes to solve a close game."""
    return _GROWTH ** (empties - _SOLVED_IN_A_SECOND)


class Step(NamedTuple):
    depth: int
    confidence: int = FULL_WIDTH

    def below(self) -> "Step":
        """The same step, one move further down."""
        return Step(max(self.depth - 1, 0), self.confidence)

    def solves(self, empties: int) -> bool:
        return self.depth >= empties and self.confidence == FULL_WIDTH


class Limits(NamedTuple):
    """A search stops at whichever comes first; with none, it solves the game."""

    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    aim: float | None = None
    """The seconds to take on average, where unused time can be saved for later moves."""

    def checked(self) -> "Limits":
        """The same limits in Python's own numbers, or an error."""
        depth = None if self.depth is None else whole_number("depth", self.depth, 1)
        nodes = None if self.nodes is None else whole_number("nodes", self.nodes, 1, 2**63)
        if self.seconds is not None and not (isinstance(self.seconds, Real) and 0 < float(self.seconds) < math.inf):
            raise ReversiError(f"seconds must be a number above 0, not {self.seconds!r}")
        return Limits(depth, nodes, None if self.seconds is None else float(self.seconds), self.aim)

    @property
    def budgeted(self) -> bool:
        """Whether any step may turn out to be the last."""
        return self.nodes is not None or self.seconds is not None

    def time_for_more(self, spent: float, settled: bool) -> bool:
        """Whether to begin another step. One that is cut short is wasted, and a move in doubt deserves more."""
        return self.aim is None or spent < self.aim * (_SETTLED_SHARE if settled else _DOUBTFUL_SHARE)

    def steps(self, empties: int) -> list[Step]:
        solving = self.depth is None or self.depth >= empties
        last = max(empties - _ENDGAME_LEAP, 0) if self.depth is None or solving else self.depth
        selective = kernel.COMPILED and (solving or last > FULL_WIDTH_DEPTH)
        # Without a budget, earlier steps only order the moves: every second one is enough, and the twin needs none.
        stride = 1 if self.budgeted else 2 if kernel.COMPILED else 64
        depths = range(max(last, int(self.budgeted)), 0, -stride)[::-1]
        steps = [Step(depth, _MIDGAME_CONFIDENCE if selective else FULL_WIDTH) for depth in depths if depth < empties]
        if solving:
            steps += [
                Step(empties, confidence) for least, confidence in _ENDGAME_PASSES if selective and empties >= least
            ]
            steps.append(Step(empties))
        return steps

    def table_bytes(self, empties: int, memory: int) -> int:
        """A table in proportion to the work, within `memory` megabytes: a small one stays in the processor's cache."""
        solving = self.depth is None or self.depth >= empties
        wanted = 2.0 ** (empties + 1 if self.depth is None or solving else 10 + min(self.depth, 40) * 1.1)
        if self.nodes is not None:
            wanted = min(wanted, 2 * self.nodes)
        if self.seconds is not None:
            wanted = min(wanted, 30e6 * self.seconds)
        size = _SMALLEST_TABLE
        while size < wanted and 2 * size <= memory << 20:
            size *= 2
        return size
