"""The ways from a position to a named opening, in any orientation and move order."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from lilyflip.openings.names import Opening
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.symmetry import IMAGES

LONGEST_DETOUR = 12
"""Another move order counts if it can rejoin the opening's own within this many moves."""

_DIRECTIONS = [(rows, columns) for rows in (-1, 0, 1) for columns in (-1, 0, 1) if rows or columns]

Route = tuple[Square, ...]


def route_to(opening: Opening, position: Position) -> Route | None:
    """The moves that are left, keeping to the usual order where they can. None if the opening is out of reach.

    After its first move, the route is the rest of it.
    """
    if position in _stages(opening)[min(_stages(opening))]:
        return ()
    detour = _rejoin(opening, position)
    if not detour:
        return None
    return *detour, *(route_to(opening, Game(position, detour).position) or ())


def is_on_line(opening: Opening, game: Game) -> bool:
    """Whether a game has passed through the opening, or still can."""
    return route_to(opening, game.positions[: len(opening.moves) + 1][-1]) is not None


def is_usual(opening: Opening, position: Position) -> bool:
    """Whether the opening's own order passes through a position."""
    return position in _stages(opening).get(position.empties, ())


@cache
def _stages(opening: Opening) -> dict[int, list[Position]]:
    """By its empty squares, each position of the usual order in every orientation, the listed one first."""
    return {each.empties: [each.transformed(turn) for turn in range(len(IMAGES))] for each in opening.game.positions}


@lru_cache(1024)
def _rejoin(opening: Opening, position: Position) -> Route | None:
    """The shortest way to a later position of the usual order."""
    return rejoin(position, lambda empties: _stages(opening).get(empties, ()), LONGEST_DETOUR)


def rejoin(position: Position, goals_with: Callable[[int], Iterable[Position]], longest: int) -> Route | None:
    """The shortest way to any of some positions, which are asked for by their number of empty squares."""
    filled = _filled(position)
    for empties in range(position.empties - 1, position.empties - 1 - longest, -1):
        for goal in (each for each in goals_with(empties) if not filled & ~_filled(each)):
            missing = frozenset(square for square in Square if goal[square] and not position[square])
            if way := _way(position, goal, missing, set()):
                return way
    return None


def _filled(position: Position) -> int:
    return position.bitboard(Color.BLACK) | position.bitboard(Color.WHITE)


def _way(position: Position, goal: Position, missing: frozenset[Square], dead_ends: set[Position]) -> Route | None:
    """An order in which to play the missing squares that makes the goal."""
    if not missing:
        return () if position == goal else None
    if position not in dead_ends and not _stuck(position, goal, missing):
        for move in sorted(missing.intersection(position.legal_moves())):
            if (rest := _way(position.play(move), goal, missing - {move}, dead_ends)) is not None:
                return move, *rest
        dead_ends.add(position)
    return None


def _stuck(position: Position, goal: Position, missing: frozenset[Square]) -> bool:
    """Whether a disc must change its colour, and no move that is left could flip it."""
    black, white = (position.bitboard(color) & ~goal.bitboard(color) for color in Color)
    reach = 0
    for square in missing:
        reach |= _reach(_filled(goal), square)
    return bool((black | white) & ~reach)


@lru_cache(4096)
def _reach(filled: int, square: Square) -> int:
    """The discs that a move could flip, whatever their colours."""
    reach = 0
    for rows, columns in _DIRECTIONS:
        run, row, column = [], square.row + rows, square.column + columns
        while 0 <= row < 8 and 0 <= column < 8 and filled >> 8 * row + column & 1:
            run.append(1 << 8 * row + column)
            row, column = row + rows, column + columns
        reach |= sum(run[:-1])
    return reach
