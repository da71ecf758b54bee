"""What to draw on the board, so that an idea can be seen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from lilyflip.rules import Color, Square, squares_of


class Figure(StrEnum):
    ARROW = "arrow"
    """From the first square to the second."""
    BAND = "band"
    """Along a straight line, from the first square to the second: a diagonal, or part of an edge."""
    AREA = "area"
    """Round the squares: a region, a wall, or some discs."""
    DOTS = "dots"
    """On squares where the side could play."""
    ORDER = "order"
    """Numbers from 1, on moves that the sides make in turn. The side makes the first."""


class Shape(NamedTuple):
    figure: Figure
    squares: tuple[Square, ...]
    side: Color
    """Whose discs or moves it shows."""


Drawing = tuple[Shape, ...]


def area(squares: int, side: Color) -> Drawing:
    return (Shape(Figure.AREA, squares_of(squares), side),) if squares else ()


def dots(squares: int, side: Color) -> Drawing:
    return (Shape(Figure.DOTS, squares_of(squares), side),) if squares else ()


def order(moves: Sequence[Square], side: Color) -> Drawing:
    return (Shape(Figure.ORDER, tuple(moves), side),)


def arrow(start: Square, end: Square, side: Color) -> Drawing:
    return (Shape(Figure.ARROW, (start, end), side),)


def band(row: Sequence[Square], side: Color) -> Drawing:
    return (Shape(Figure.BAND, (row[0], row[-1]), side),)
