"""How much each kind of search may do, for each speed of kernel."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.engine.levels import Level
from lilyflip.engine.search.limits import Limits


class LevelBudget(NamedTuple):
    midgame: Limits
    solves_from: int
    """The number of empty squares from which the level sets out to solve the game."""
    ending: Limits = Limits()
    """A bound on that, where a rare position would take far too long."""


@dataclass(frozen=True, slots=True)
class Budgets:
    levels: Mapping[Level, LevelBudget]
    """For the levels that play the best move that they find."""
    instant_levels: tuple[Level, ...]
    """These take about a millisecond, which is less than handing them to a thread would cost."""
    coaching_nodes: int
    """For the search behind a hint, or a verdict on one move."""
    deep_nodes: int
    """The same in a deep review, until it solves every move from `solved_in_a_second`."""
    line_depth: int
    """For each move by which the coach carries a line on."""
    solved_in_a_second: int
    """The most empty squares that one thread solves in under a second."""
    variety_seconds: float
    """Choosing among equal moves searches on past the time limit, which only this much time for a move can afford."""
    opening_depth: int
    """For judging whether a match's opening is balanced."""
    nboard_depth: int
    """Until NBoard sets another."""
    nboard_solves_from: int
    """The most empty squares that are solved for NBoard, unless its depth itself reaches the end."""
    prunes_selectively: bool
    ordering_stride: int
    """The depth between iterations that only order the moves for the last one. With 64 there are none."""
    narrow_windows: bool
    """Whether to search round a guess first, which pays only with a hash table."""


# The levels up to Hard do without the network, so that better judgement never makes a learner's game harder.
_HARD = LevelBudget(Limits(depth=5, rough=True), 10, Limits(rough=True))

BY_SPEED = {
    kernel.Speed.COMPILED: Budgets(
        levels={
            Level.HARD: _HARD,
            Level.EXPERT: LevelBudget(Limits(depth=9), 16),
            Level.MASTER: LevelBudget(Limits(nodes=11_000_000), 20, Limits(nodes=50_000_000)),
        },
        instant_levels=(Level.EASY, Level.MEDIUM, Level.HARD),
        coaching_nodes=1_000_000,
        deep_nodes=5_000_000,
        line_depth=4,
        solved_in_a_second=22,
        variety_seconds=1.0,
        opening_depth=8,
        nboard_depth=12,
        nboard_solves_from=22,
        prunes_selectively=True,
        ordering_stride=2,
        narrow_windows=True,
    ),
    # Some hundred times slower, and with no hash table.
    kernel.Speed.PYTHON: Budgets(
        levels={
            Level.HARD: _HARD,
            Level.EXPERT: LevelBudget(Limits(depth=6), 11),
            Level.MASTER: LevelBudget(Limits(depth=7), 12),
        },
        instant_levels=(Level.EASY,),
        coaching_nodes=10_000,
        deep_nodes=50_000,
        line_depth=1,
        solved_in_a_second=12,
        variety_seconds=math.inf,
        opening_depth=4,
        nboard_depth=5,
        nboard_solves_from=12,
        prunes_selectively=False,
        ordering_stride=64,
        narrow_windows=False,
    ),
}

BUDGETS = BY_SPEED[kernel.SPEED]
"""For the kernel in use."""
