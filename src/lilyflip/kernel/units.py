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

SHAPES, VIEWS, WIDTH, HIDDEN = 8, 8, 128, 32
"""The network's size: it sums a row of WIDTH for each of SHAPES, in each of VIEWS, and then has HIDDEN units."""

INPUTS = WIDTH + 4
"""To the hidden units: the views' activations, the rough score, both sides' mobility, and a zero."""

LINES = INPUTS + 2
"""Each number of empties has this many lines of HIDDEN weights: one for each input, the biases, and the outputs."""

ROW_ZERO, FULLY_ON = 14, 31
"""A row's weights are stored from 0 to twice ROW_ZERO, and an activation is at most FULLY_ON. So sums fit a byte."""

LARGEST_WEIGHT, HIDDEN_LIMIT = 1023, 8191
"""In the later layers, so that sums fit 32 bits."""
