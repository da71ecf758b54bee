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
