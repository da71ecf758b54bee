"""Many games stepped at once. A game is a row: own discs, opposing discs, legal moves, and 0 or 1 for the mover."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lilyflip.kernel.python.bitboard import after, moves

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PASS = 64


def step_games(
    games: NDArray[np.uint64],
    actions: NDArray[np.int64],
    restart: NDArray[np.uint64] | None,
    rewards: NDArray[np.float32],
    ended: NDArray[np.bool],
) -> int | None:
    """Take an action in each game, unless one is illegal: then change nothing, and return its index.

    A game that ends earns Black's and White's rewards, and becomes `restart` if there is one. A finished game stays so.
    """
    steps = list(enumerate(zip(games.tolist(), actions.tolist(), strict=True)))
    for index, ((own, other, legal, _), action) in steps:
        if not (0 <= action < PASS and legal >> action & 1 if legal else action == PASS or not moves(other, own)):
            return index
    rewards[:] = 0
    for index, ((own, other, legal, mover), action) in steps:
        over = not (legal or moves(other, own))
        if not over:
            own, other = after(own, other, action) if legal else (other, own)
            legal, mover = moves(own, other), mover ^ 1
            games[index] = own, other, legal, mover
            if over := not (legal or moves(other, own)):
                margin = own.bit_count() - other.bit_count()
                reward = (margin > 0) - (margin < 0)
                rewards[index, mover], rewards[index, mover ^ 1] = reward, -reward
        ended[index] = over
        if over and restart is not None:
            games[index] = restart
    return None


def describe_games(games: NDArray[np.uint64], planes: NDArray[np.bool], masks: NDArray[np.bool]) -> None:
    """Fill in each game's own and opposing discs by row and column, and which of its 65 actions are legal."""
    for index, (own, other, legal, _) in enumerate(games.tolist()):
        planes[index].flat = [side >> square & 1 for square in range(64) for side in (own, other)]
        masks[index] = [legal >> square & 1 for square in range(64)] + [not legal]
