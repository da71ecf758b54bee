"""How each level chooses its move."""

import random

from lilyflip.engine.analysis import Listener
from lilyflip.engine.book import good_moves
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.levels import Level
from lilyflip.engine.search.deepening import best_move, value_moves
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.corners import CORNER_SQUARES, empty_corner_beside
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

# Easy judges in flips. Like many beginners it likes to get near a corner, and sometimes overlooks one.
_EASY_BLUR = 3.0
_EASY_LURE = 7.0
_EASY_SEES_CORNER = 0.55

# Medium misjudges each move by about this many discs, and is too fond of corners to leave them for later.
_MEDIUM_SEARCH = Limits(depth=2, rough=True)
_MEDIUM_BLUR = 8.0
_MEDIUM_CORNER = 12.0

# For variety, a move from the book may give up this many discs.
_BOOK_SLACK = {Level.EXPERT: 1.5, Level.MASTER: 0.75}


def level_move(
    position: Position,
    level: Level,
    scoring: Scoring,
    seed: int | None = None,
    *,
    book: bool = True,
    kept: KeptSearch | None = None,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Square:
    """Hop's move at a level."""
    legal, chance = require_moves(position), level_chance(position, seed)
    if len(legal) == 1:
        return legal[0]
    if book and (move := book_move(position, level, seed)) is not None:
        return move
    if level is Level.EASY:
        return _impulsive_move(position, chance)
    if level is Level.MEDIUM:
        values = value_moves(position, _MEDIUM_SEARCH, scoring, kept=kept, cancel=cancel, progress=progress).values
        appeal = {value.move: value.score + _MEDIUM_CORNER * (value.move in CORNER_SQUARES) for value in values}
        return max(legal, key=lambda move: chance.gauss(appeal[move], _MEDIUM_BLUR))
    limits = level_limits(position, level)
    return best_move(position, limits, scoring, chance, kept=kept, cancel=cancel, progress=progress).move


def book_move(position: Position, level: Level, seed: int | None) -> Square | None:
    """None if the position is not in the book, or the level does without it."""
    moves = good_moves(position, _BOOK_SLACK[level]) if level in _BOOK_SLACK else None
    return level_chance(position, seed).choice(moves) if moves else None


def level_limits(position: Position, level: Level) -> Limits:
    """How far Hard, Expert or Master searches here."""
    budget = BUDGETS.levels[level]
    return budget.ending if position.empties <= budget.solves_from else budget.midgame


def level_chance(position: Position, seed: int | None) -> random.Random:
    """The position is mixed in, so that one seed for a whole game does not repeat the same slip on every move."""
    return random.Random(None if seed is None else f"{seed} {position.__reduce__()[1]}")


def _impulsive_move(position: Position, chance: random.Random) -> Square:
    """A beginner's move: drawn to many flips, with no thought for the reply."""
    legal = position.legal_moves()
    corners = [move for move in legal if move in CORNER_SQUARES]
    if corners and chance.random() < _EASY_SEES_CORNER:
        return chance.choice(corners)

    def appeal(move: Square) -> float:
        return len(position.flips(move)) + (_EASY_LURE if empty_corner_beside(position, move) else 0)

    return max(legal, key=lambda move: chance.gauss(appeal(move), _EASY_BLUR))
