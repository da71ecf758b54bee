"""Hop's levels, and how each chooses its move."""

import random
import reprlib
from enum import StrEnum
from numbers import Integral

from lilyflip import kernel
from lilyflip.engine.analysis import Listener, analyse, deepen
from lilyflip.engine.schedule import DEFAULT_MEMORY, Limits
from lilyflip.engine.session import Cancel, open_session
from lilyflip.errors import NoMoveError, ReversiError
from lilyflip.kernel.units import DISC
from lilyflip.rules import Position, Square
from lilyflip.rules.corners import CORNER_SQUARES, empty_corner_beside
from lilyflip.rules.position import require_position
from lilyflip.rules.square import SQUARES


class Level(StrEnum):
    """From weakest to strongest."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"

    @staticmethod
    def parse(name: str) -> "Level":
        try:
            return Level(name.strip().lower())
        except (AttributeError, ValueError):
            raise ReversiError(f"{reprlib.repr(name)} is not a level: choose from {', '.join(Level)}") from None


# Easy judges in flips. Like many beginners it likes to get near a corner, and sometimes overlooks one.
_EASY_BLUR = 3.0
_EASY_LURE = 7.0
_EASY_SEES_CORNER = 0.55

# Medium misjudges each move by about this many discs, and is too fond of corners to leave them for later.
_MEDIUM_BLUR = 8.0
_MEDIUM_CORNER = 12.0

# The searching levels: their limits in the midgame, and the empties from which they play perfectly.
# The twin searches some hundred times slower, so there the top two levels look less far.
_SEARCHES = {
    Level.HARD: (Limits(depth=5), 10),
    Level.EXPERT: (Limits(depth=9), 16) if kernel.COMPILED else (Limits(depth=6), 11),
    Level.MASTER: (Limits(nodes=17_000_000), 20) if kernel.COMPILED else (Limits(depth=7), 12),
}

# So that games vary, the first few moves are any that come this close to the best.
_OPENING_EMPTIES = 55
_OPENING_SLACK = DISC


def choose_move(
    position: Position,
    level: Level | str = Level.EASY,
    seed: int | None = None,
    *,
    tournament: bool = True,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    """Hop's move at a level. The same seed gives the same move in the same position; without one, moves vary."""
    level = Level.parse(level)
    legal = require_moves(position)
    if not (seed is None or isinstance(seed, (int, Integral))):
        raise ReversiError(f"seed must be a whole number, not {reprlib.repr(seed)}")
    # The position is mixed in, so that one seed for a whole game does not repeat the same slip on every move.
    chance = random.Random(None if seed is None else f"{seed} {position.__reduce__()[1]}")
    if len(legal) == 1:
        return legal[0]
    if level is Level.EASY:
        return _impulsive_move(position, chance)
    if level is Level.MEDIUM:
        values = analyse(position, 2, tournament=tournament, cancel=cancel, progress=progress)
        appeal = {value.move: value.score + _MEDIUM_CORNER * (value.move in CORNER_SQUARES) for value in values}
        return max(legal, key=lambda move: chance.gauss(appeal[move], _MEDIUM_BLUR))
    limits, perfect_from = _SEARCHES[level]
    if position.empties <= perfect_from:
        limits = Limits()
    return best_move(position, limits, chance, tournament=tournament, cancel=cancel, progress=progress)


def best_move(
    position: Position,
    limits: Limits,
    chance: random.Random | None = None,
    *,
    tournament: bool = True,
    threads: int = 1,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    """The best move within the limits. With `chance`, any that is as good, or in the opening nearly so."""
    candidates = list(require_moves(position))
    with open_session(position, limits, tournament, threads, DEFAULT_MEMORY, cancel) as session:
        found, step = deepen(session, position, limits, progress)
        best = SQUARES[found.line[0]]
        opening = position.empties >= _OPENING_EMPTIES
        if chance is None or (limits.budgeted and not opening):
            return best
        session.limit(None, None)
        if limits.budgeted:
            step = step._replace(depth=min(step.depth, 12))
            found = session.move_value(position, best, step)
        enough = found.score - (_OPENING_SLACK if opening else 0)
        chance.shuffle(candidates)
        return next(move for move in candidates if move is best or session.reaches(position, move, step, enough))


def require_moves(position: Position) -> tuple[Square, ...]:
    """The legal moves, or an error that says why there are none."""
    legal = require_position(position).legal_moves()
    if not legal:
        reason = "the game is over" if position.is_over else f"{position.turn.title()} must pass"
        raise NoMoveError(f"there is no move to make: {reason}")
    return legal


def _impulsive_move(position: Position, chance: random.Random) -> Square:
    """A beginner's move: drawn to many flips, with no thought for the reply."""
    legal = position.legal_moves()
    corners = [move for move in legal if move in CORNER_SQUARES]
    if corners and chance.random() < _EASY_SEES_CORNER:
        return chance.choice(corners)

    def appeal(move: Square) -> float:
        return len(position.flips(move)) + (_EASY_LURE if empty_corner_beside(position, move) else 0)

    return max(legal, key=lambda move: chance.gauss(appeal(move), _EASY_BLUR))
