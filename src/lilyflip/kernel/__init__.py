"""The narrow bitboard interface: the compiled core, or the same in plain Python."""

import os
from typing import TYPE_CHECKING

from lilyflip.kernel.loading import Speed, load

NAME, _module = load(os.environ.get("LILYFLIP_KERNEL", ""))
COMPILED = NAME != "python"
SPEED = Speed.COMPILED if COMPILED else Speed.PYTHON

# The Python kernel is also the type stub of the compiled modules.
if TYPE_CHECKING:
    from lilyflip.kernel.python import (
        Evaluator,
        Search,
        advance,
        blank,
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
    advance, flips, moves = _module.advance, _module.flips, _module.moves
    perft, replay, select = _module.perft, _module.replay, _module.select
    blank, describe_games, step_games = _module.blank, _module.describe_games, _module.step_games

__all__ = [
    "COMPILED",
    "NAME",
    "SPEED",
    "Evaluator",
    "Search",
    "Speed",
    "advance",
    "blank",
    "describe_games",
    "flips",
    "moves",
    "perft",
    "replay",
    "select",
    "step_games",
]
