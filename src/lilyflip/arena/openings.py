"""Balanced openings: random moves that our own search finds level, no two alike under any symmetry."""

from random import Random

from lilyflip.engine import Limits, best_move
from lilyflip.engine.budgets import BUDGETS
from lilyflip.errors import ReversiError, whole_number
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.rules.position import canonical_form

Opening = tuple[Square, ...]

DEFAULT_LENGTH = 8
LONGEST = 40
BALANCE = 2
"""In discs, at `DEPTH`."""
DEPTH = BUDGETS.opening_depth

# A shallow search turns down most candidates before the real search: (depth, discs).
_CHECKS = ((2, 3 * BALANCE), (DEPTH, BALANCE))
_TRIES = 2000


def balanced_openings(count: int, length: int, seed: int) -> list[Opening]:
    """A larger `count` extends the same list. With a length of 0, every game has the usual start."""
    if whole_number("the length of an opening", length, 0, LONGEST) == 0:
        return [()] * count
    chance = Random(f"openings {seed}")
    seen: set[tuple[int, ...]] = set()
    openings: list[Opening] = []
    while len(openings) < count:
        for _ in range(_TRIES):
            game = Game()
            while len(game.moves) < length and not game.is_over:
                game.play(chance.choice(game.position.legal_moves()))
            if game.is_over or (form := canonical_form(game.position)) in seen:
                continue
            seen.add(form)
            if all(abs(_value(game.position, depth)) <= discs for depth, discs in _CHECKS):
                openings.append(game.moves)
                break
        else:
            raise ReversiError(
                f"found only {len(openings)} of {count} balanced openings of length {length}:"
                " play fewer games, or longer openings"
            )
    return openings


def _value(position: Position, depth: int) -> float:
    return best_move(position, Limits(depth=depth), Scoring.TOURNAMENT).analysis.values[0].score
