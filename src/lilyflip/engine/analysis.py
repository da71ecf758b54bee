"""What a search finds."""

from collections.abc import Callable
from dataclasses import dataclass

from lilyflip.rules import Square


@dataclass(frozen=True, slots=True)
class MoveValue:
    """What a move is worth to the side that plays it."""

    move: Square
    score: float
    """The final margin in discs: an `int` if `exact`, an estimate otherwise."""
    exact: bool
    line: tuple[Square, ...]
    """The expected play, beginning with the move. Passes are left out."""
    depth: int


@dataclass(frozen=True, slots=True)
class Solution:
    """The result of perfect play, for the side to move."""

    move: Square | None
    """None if the side to move has no move."""
    score: int
    nodes: int
    line: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    """A search's findings as of its last whole iteration. `Analysis()` says that nothing was searched."""

    values: tuple[MoveValue, ...] = ()
    """Best first: every move from `value_moves`, and the best alone from other searches."""
    nodes: int = 0
    depth: int = 0


@dataclass(frozen=True, slots=True)
class ChosenMove:
    move: Square
    analysis: Analysis = Analysis()
    """Its best move may be another, if the move was drawn from among several good ones."""


Listener = Callable[[Analysis], object]
"""Hears the findings so far, after each iteration."""
