"""A level's move under a depth or a time limit."""

import time
from dataclasses import dataclass
from random import Random

from lilyflip import kernel
from lilyflip.engine import Cancel, Level, Limits, Progress, best_move, choose_move
from lilyflip.engine.analysis import Listener
from lilyflip.engine.clock import Clock
from lilyflip.errors import CancelledError
from lilyflip.rules import Position, Square

# Choosing among equal moves searches on past the time limit, which only a budget of this many seconds can afford.
_VARIETY_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class _Deadline:
    at: float

    def is_set(self) -> bool:
        return time.monotonic() >= self.at


def think(
    position: Position,
    level: Level,
    seed: int | None = None,
    *,
    depth: int | None = None,
    clock: Clock | None = None,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    """Easy and Medium need no limit. A depth replaces a searching level's own, and Master uses its time."""
    seconds = clock.budget(position.empties) if clock else None
    legal = position.legal_moves()
    if level in (Level.EASY, Level.MEDIUM) or len(legal) == 1 or (depth is None and seconds is None):
        return choose_move(position, level, seed, cancel=cancel, progress=progress)
    if depth is None and seconds is not None and level is not Level.MASTER:
        return _usual_move_within(position, level, seed, seconds)
    varied = seconds is None or (kernel.COMPILED and seconds >= _VARIETY_SECONDS)
    chance = Random(None if seed is None else f"{seed} {position}") if varied else None
    most = clock.stretched(position.empties) if clock else None
    limits = Limits(depth, seconds=most, aim=seconds) if most else Limits(depth, seconds=seconds)
    return best_move(position, limits, chance, cancel=cancel, progress=progress)


def _usual_move_within(position: Position, level: Level, seed: int | None, seconds: float) -> Square:
    """The level's usual move, or the best found so far if time runs out."""
    steps: list[Progress] = []
    try:
        return choose_move(position, level, seed, cancel=_Deadline(time.monotonic() + seconds), progress=steps.append)
    except CancelledError:
        return steps[-1].values[0].move if steps else best_move(position, Limits(depth=1))
