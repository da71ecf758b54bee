"""Short games that end or pass in a known way."""

import re


def moves_of(transcript):
    return re.findall("..", transcript)


# Black takes every disc with its fifth move: 13 to 0.
WIPEOUT = moves_of("d3c3b3d2e1d6d7e3f4")
# After White's h6, Black has no move.
BLACK_PASSES = moves_of("f5f6c4g5h5h4g7h6")
# A full board, 32 to 32.
DRAW = moves_of(
    "c4c3f5f6d3e3f2c6c2b2d6d2a1d7e2f3f4e1e6c5g7b4d1g3d8e7g2c7h4h2"
    "b3g4e8a2h5g5b8c8h3h6g1a3b1b5b6a7b7c1a4g6f1a6h7f8a5h1h8a8f7g8"
)
