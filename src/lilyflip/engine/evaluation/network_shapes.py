"""What the network sees of the board. Changing it changes the weights format."""

from itertools import accumulate
from typing import NamedTuple

from lilyflip.engine.evaluation.patterns import images, shape_of
from lilyflip.kernel.units import HIDDEN, LINES, WIDTH


class Shapes(NamedTuple):
    with_moves: tuple[str, ...]
    """These tell six states of a square apart: either side's disc, or empty and open to neither, one or both sides."""
    discs_only: tuple[str, ...]

    def patterns(self) -> list[tuple[int, ...]]:
        """Each shape in each of the eight views."""
        return [image for shape in self.with_moves + self.discs_only for image in images(shape_of(shape))]

    def row_starts(self) -> list[int]:
        """There is a row for each number of empties, and then one for all that each shape can hold. Last is the end."""
        sizes = [base ** len(shape.split()) for base, shapes in zip((6, 3), self, strict=True) for shape in shapes]
        return list(accumulate(sizes, initial=65))


NETWORK_SHAPES = Shapes(
    ("a1 b1 c1 a2 b2", "c1 d1 e1 c2 d2", "g1 h1 g2 h2", "a3 b3 a4 b4 c3"),
    # Discs are flipped along lines, so whole lines tell more than blocks of as many squares.
    (
        "a1 b1 c1 d1 e1 f1 g1 h1",
        "a1 b2 c3 d4 e5 f6 g7 h8",
        "a2 b2 c2 d2 e2 f2 g2 h2",
        "b1 c2 d3 e4 f5 g6 h7",
        "c1 d2 e3 f4 g5 h6",
        "a3 b3 c3 d3 e3 f3 g3 h3",
    ),
)
*FIRST_ROWS, ROWS = NETWORK_SHAPES.row_starts()
ROWS_SIZE = ROWS * WIDTH
LAYERS_SIZE = 65 * LINES * HIDDEN * 2
