"""The narrow bitboard interface: the compiled core, or the same in plain Python."""

import os
from typing import TYPE_CHECKING

from lilyflip.kernel.loading import Speed, load, shortfall, warn_once

_wanted = os.environ.get("LILYFLIP_KERNEL", "").strip()
NAME, _module = load(_wanted)
COMPILED = NAME != "python"
SPEED = Speed.COMPILED if COMPILED else Speed.PYTHON
SHORTFALL = None if COMPILED or _wanted else shortfall()
"""What to tell a user who has the plain-Python kernel without having chosen it."""
if SHORTFALL:
    warn_once(SHORTFALL)

# The Python kernel is also the type stub of the compiled modules.
if TYPE_CHECKING:
    from lilyflip.kernel.python import (
        Evaluator,
        Search,
        advancer,
        describe_games,
        flips,
        moves,
        perft,
        replay,
        select,
        step_games,
    )
else:
    Evaluator, Search = _module.Evaluator, _module.Search
    advancer, flips, moves = _module.advancer, _module.flips, _module.moves
    perft, replay, select = _module.perft, _module.replay, _module.select
    describe_games, step_games = _module.describe_games, _module.step_games

__all__ = [
    "COMPILED",
    "NAME",
    "SHORTFALL",
    "SPEED",
    "Evaluator",
    "Search",
    "Speed",
    "advancer",
    "describe_games",
    "flips",
    "moves",
    "perft",
    "replay",
    "select",
    "step_games",
]
