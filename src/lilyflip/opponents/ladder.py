"""The ladder: Hop's levels, and the creatures between them."""

import reprlib
from numbers import Integral

from lilyflip.engine import Level, level_move
from lilyflip.engine.analysis import Listener
from lilyflip.engine.playing.level_moves import level_chance
from lilyflip.errors import ReversiError
from lilyflip.opponents.creatures import ABOVE_MEDIUM, BELOW_MEDIUM, MINDS, Creature, pulls
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

Opponent = Level | Creature

OPPONENTS: tuple[Opponent, ...] = (
    Level.EASY,
    *BELOW_MEDIUM,
    Level.MEDIUM,
    *ABOVE_MEDIUM,
    Level.HARD,
    Level.EXPERT,
    Level.MASTER,
)
LADDER: tuple[str, ...] = tuple(map(str, OPPONENTS))
"""The opponents' names, weakest first."""


def opponent_named(name: str) -> Opponent:
    """One of `LADDER`, however it was typed."""
    if not isinstance(name, str) or name.strip().lower() not in LADDER:
        raise ReversiError(f"{reprlib.repr(name)} is not a level: choose from {', '.join(LADDER)}")
    return OPPONENTS[LADDER.index(name.strip().lower())]


def ladder_move(
    position: Position,
    opponent: Opponent,
    scoring: Scoring,
    seed: int | None = None,
    *,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    if opponent not in MINDS:
        return level_move(position, Level(opponent), scoring, seed, cancel=cancel, progress=progress)
    legal, chance = require_moves(position), level_chance(position, seed)
    return (
        MINDS[Creature(opponent)].move(position, pulls()[opponent], scoring, chance, cancel) if legal[1:] else legal[0]
    )


def choose_move(
    position: Position,
    level: Level | str = Level.EASY,
    seed: int | None = None,
    *,
    tournament: bool = True,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    """The move of one of `LADDER`. The same seed gives the same move in the same position; without one, moves vary."""
    opponent = opponent_named(level)
    require_moves(position)
    if not (seed is None or isinstance(seed, (int, Integral))):
        raise ReversiError(f"seed must be a whole number, not {reprlib.repr(seed)}")
    return ladder_move(position, opponent, Scoring.from_flag(tournament), seed, cancel=cancel, progress=progress)
