"""Finds the dealt openings: a match's balanced openings that a deep search also finds level."""

from concurrent.futures import Executor
from itertools import islice

from lilyflip.arena.openings import BALANCE, Opening, balanced_openings
from lilyflip.engine import Limits, best_move
from lilyflip.jobs.workers import in_order
from lilyflip.openings.dealing import DEALT_MOVES
from lilyflip.rules import Game, Scoring

DEPTH = 16


def find_dealt(count: int, seed: int, executor: Executor) -> str:
    """The text of the list, an opening a line."""
    judged = in_order(executor, _is_level, balanced_openings(2 * count, DEALT_MOVES, seed))
    level = islice((moves for moves, is_level in judged if is_level), count)
    return "".join(f"{' '.join(map(str, moves))}\n" for moves in level)


def _is_level(moves: Opening) -> bool:
    found = best_move(Game(None, moves).position, Limits(depth=DEPTH), Scoring.TOURNAMENT)
    return abs(found.analysis.values[0].score) <= BALANCE
