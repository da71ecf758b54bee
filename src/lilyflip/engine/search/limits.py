"""The limits of one search: depth, nodes, time and judgement."""

import math
from numbers import Real
from typing import NamedTuple

from lilyflip.errors import ReversiError, whole_number

# The share of the aim within which another iteration may begin, by how many running have agreed on the move. An
# iteration takes nearly as long as all before it, so these meet the aim on average.
_SHARES_OF_AIM = (2.3, 1.6, 1.1, 0.8, 0.55, 0.4)


class Limits(NamedTuple):
    """A search stops at whichever comes first; with none, it solves the game."""

    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    aim: float | None = None
    """The seconds to take on average, where unused time can be saved for later moves."""
    rough: bool = False
    """Whether to judge by the pattern tables alone, without the network."""

    def checked(self) -> "Limits":
        """The same limits in Python's own numbers, or an error."""
        depth = None if self.depth is None else whole_number("depth", self.depth, 1)
        nodes = None if self.nodes is None else whole_number("nodes", self.nodes, 1, 2**63)
        if self.seconds is not None and not (isinstance(self.seconds, Real) and 0 < float(self.seconds) < math.inf):
            raise ReversiError(f"seconds must be a number above 0, not {self.seconds!r}")
        return self._replace(depth=depth, nodes=nodes, seconds=None if self.seconds is None else float(self.seconds))

    @property
    def budgeted(self) -> bool:
        """Whether any iteration may turn out to be the last."""
        return self.nodes is not None or self.seconds is not None

    def time_for_more(self, spent: float, agreeing: int) -> bool:
        """Whether to begin another iteration. One cut short is mostly wasted, and a move in doubt deserves more."""
        return self.aim is None or spent < self.aim * _SHARES_OF_AIM[:agreeing][-1]

    def reach_the_end(self, empties: int) -> bool:
        """Whether the depth lets a search see to the end of the game."""
        return self.depth is None or self.depth >= empties
