"""The rough evaluation's patterns, and where their weights lie. Changing them changes the weights format."""

from itertools import accumulate

from lilyflip.kernel.units import MOBILITIES
from lilyflip.rules import Square
from lilyflip.rules.symmetry import IMAGES


def shape_of(names: str) -> tuple[int, ...]:
    return tuple(int(Square.parse(name)) for name in names.split())


SHAPES = tuple(
    shape_of(shape)
    for shape in (
        # The corner and the edge.
        "a1 b1 c1 a2 b2 c2 a3 b3 c3 d4",
        "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
        "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
        "c1 d1 e1 f1 c2 d2 e2 f2 d3 e3",
        # The inner rows.
        "a2 b2 c2 d2 e2 f2 g2 h2",
        "a3 b3 c3 d3 e3 f3 g3 h3",
        "a4 b4 c4 d4 e4 f4 g4 h4",
        # The diagonals; the shorter ones have room for their neighbours.
        "a1 b2 c3 d4 e5 f6 g7 h8",
        "b1 c2 d3 e4 f5 g6 h7 a1 h8",
        "c1 d2 e3 f4 g5 h6 b1 h7",
        "e1 f2 g3 h4 d1 e2 f3 g4 h5",
    )
)


def images(shape: tuple[int, ...]) -> list[tuple[int, ...]]:
    """A shape under each of the board's eight symmetries, itself first."""
    return [tuple(image[square] for square in shape) for image in IMAGES]


def _placements(shape: tuple[int, ...]) -> list[tuple[int, ...]]:
    return list({frozenset(image): image for image in images(shape)}.values())


# A stage holds a table for each shape, shared by all its placements, and then the two sides' mobility tables.
*TABLE_STARTS, STAGE_SIZE = accumulate([3 ** len(shape) for shape in SHAPES] + [4 * MOBILITIES] * 2, initial=0)

# The compiled core reads features in fours whose tables lie close together, so the shape with two placements goes last.
_TABLES = sorted(zip(map(_placements, SHAPES), TABLE_STARTS, strict=False), key=lambda table: len(table[0]) % 4)
PATTERNS = [placement for placements, _ in _TABLES for placement in placements]
OFFSETS = [start for placements, start in _TABLES for _ in placements] + TABLE_STARTS[-2:]
