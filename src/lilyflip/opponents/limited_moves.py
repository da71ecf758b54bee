"""An opponent's move under a depth or a time limit."""

import time
from dataclasses import dataclass
from random import Random

from lilyflip.engine.analysis import ChosenMove
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.levels import Level
from lilyflip.engine.playing.clock import EngineClock
from lilyflip.engine.playing.level_moves import book_move, level_chance, level_limits, level_move
from lilyflip.engine.search.deepening import best_move
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.opponents.ladder import Opponent, ladder_move
from lilyflip.rules import Position, Scoring
from lilyflip.threads import Cancel

# Matches and both protocols score this way.
_SCORING = Scoring.TOURNAMENT


@dataclass(frozen=True, slots=True)
class _Deadline:
    at: float

    def is_set(self) -> bool:
        return time.monotonic() >= self.at


def limited_move(
    position: Position,
    level: Opponent,
    seed: int | None = None,
    *,
    depth: int | None = None,
    clock: EngineClock | None = None,
    book: bool = True,
    kept: KeptSearch | None = None,
    hurry: Cancel | None = None,
) -> ChosenMove:
    """Those below Hard need no limit. A depth replaces a searching level's own, and Master uses its time.

    Setting `hurry` ends a search to a depth, or Master's on a clock, with the best move found so far.
    """
    if not isinstance(level, Level):
        return ChosenMove(ladder_move(position, level, _SCORING, seed))
    if book and (move := book_move(position, level, seed)) is not None:
        return ChosenMove(move)
    seconds = clock.budget(position.empties) if clock else None
    if level in (Level.EASY, Level.MEDIUM) or len(position.legal_moves()) == 1 or (depth is None and seconds is None):
        return ChosenMove(level_move(position, level, _SCORING, seed, book=False, kept=kept))
    if depth is None and seconds is not None and level is not Level.MASTER:
        deadline = _Deadline(time.monotonic() + seconds)
        return best_move(
            position, level_limits(position, level), _SCORING, level_chance(position, seed), kept=kept, hurry=deadline
        )
    varied = seconds is None or seconds >= BUDGETS.variety_seconds
    chance = Random(None if seed is None else f"{seed} {position}") if varied else None
    most = clock.stretched(position.empties) if clock else None
    limits = Limits(depth, seconds=most, aim=seconds) if most else Limits(depth, seconds=seconds)
    return best_move(position, limits, _SCORING, chance, kept=kept, hurry=hurry)
