"""The numbers that every kernel agrees on."""

DISC = 8
"""Scores count eighths of a disc."""

INFINITY = 65 * DISC

MAX_ESTIMATE = 63 * DISC
"""An estimate never claims a wipeout."""

FULL_WIDTH = 255
"""The confidence that prunes nothing. Others are the tenths of a probe's typical error that a cut-off demands."""

MOBILITIES = 32
"""Mobility has a table this long for each of four plies running."""

SHAPES, VIEWS, WIDTH, HIDDEN = 10, 8, 128, 32
"""The network's size: it sums a row of WIDTH for each of SHAPES, in each of VIEWS, and has two layers of HIDDEN."""

HALF, PRODUCT_SHIFT = WIDTH // 2, 4
"""The first HALF of the activations are added as they are. The others are added as products, less this many bits."""

INPUTS = WIDTH + 4
"""To the first hidden layer: the views' activations, the rough score, both sides' mobility, and a zero."""

LINES = INPUTS + HIDDEN + 4
"""Each number of empties has this many lines of HIDDEN weights: one for each input to the first hidden layer and to the
second, and then each layer's biases and outputs."""

ROW_ZERO, SUM_ZERO, FULLY_ON = 14, 128, 31
"""A row's weights are stored from 0 to twice ROW_ZERO. Their sum is a byte that wraps round, and counts from SUM_ZERO.
An activation is at most FULLY_ON."""

LARGEST_WEIGHT, HIDDEN_LIMIT = 2047, 8191
"""In the later layers, so that sums fit 32 bits."""
