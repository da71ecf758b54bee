"""Sparring players: simple stand-ins for people, against which the levels are calibrated."""

from collections.abc import Callable, Sequence
from random import Random

from lilyflip.rules import Position, Square
from lilyflip.rules.corners import CORNER_SQUARES, empty_corner_beside


def _best(moves: Sequence[Square], merit: Callable[[Square], int], chance: Random) -> Square:
    return max(moves, key=lambda move: (merit(move), chance.random()))


def _random(position: Position, chance: Random) -> Square:
    return chance.choice(position.legal_moves())


def _greedy(position: Position, chance: Random) -> Square:
    return _best(position.legal_moves(), lambda move: len(position.flips(move)), chance)


def _tips(position: Position, chance: Random) -> Square:
    """A corner if it can; else not beside an empty corner if it can; among those, the fewest replies."""
    legal = position.legal_moves()
    corners = [move for move in legal if move in CORNER_SQUARES]
    safe = [move for move in legal if not empty_corner_beside(position, move)]
    return _best(corners or safe or legal, lambda move: -len(position.play(move, False).legal_moves()), chance)


SPARRING: dict[str, Callable[[Position, Random], Square]] = {"random": _random, "greedy": _greedy, "tips": _tips}
