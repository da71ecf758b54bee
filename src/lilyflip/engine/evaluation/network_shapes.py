"""What the network sees of the board. Changing it changes the weights format."""

from itertools import accumulate

from lilyflip.engine.evaluation.patterns import images, shape_of
from lilyflip.kernel.units import HIDDEN, LINES, WIDTH

# These tell six states of a square apart: either side's disc, or empty and open to neither, one or both sides.
_WITH_MOVES = ("a1 b1 c1 a2 b2", "c1 d1 e1 c2 d2", "e1 f1 e2 f2", "g1 h1 g2 h2", "a3 b3 a4 b4 c3")
_DISCS_ONLY = ("b2 c2 d2 b3 c3 d3 c4 d4", "a1 b1 c1 d1 e1 f1 g1 h1", "a1 b2 c3 d4 e5 f6 g7 h8")

MOVE_SHAPES = len(_WITH_MOVES)
PATTERNS = [image for shape in _WITH_MOVES + _DISCS_ONLY for image in images(shape_of(shape))]
"""Each shape in each of the eight views."""

_SIZES = [6 ** len(shape.split()) for shape in _WITH_MOVES] + [3 ** len(shape.split()) for shape in _DISCS_ONLY]
# There is a row for each number of empties, and then one for all that each shape can hold.
*FIRST_ROWS, ROWS = accumulate(_SIZES, initial=65)
ROWS_SIZE = ROWS * WIDTH
LAYERS_SIZE = 65 * LINES * HIDDEN * 2
