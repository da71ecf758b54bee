"""Match me: a smooth ladder of strength, and the rung on it where a player wins about half."""

import math
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from lilyflip.engine.levels import Level
from lilyflip.engine.playing.level_moves import level_move
from lilyflip.engine.search.deepening import value_moves
from lilyflip.engine.search.limits import Limits
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel


class RungResult(NamedTuple):
    """A finished game: the rung that Hop played on, and the player's discs less Hop's."""

    rung: float
    margin: int


class _Style(Protocol):
    def __call__(self, position: Position, *, seed: int, scoring: Scoring, cancel: Cancel | None) -> Square: ...


def _generous(position: Position, *, seed: int, scoring: Scoring, cancel: Cancel | None) -> Square:
    """Any move from the worse half."""
    values = value_moves(position, Limits(depth=1, rough=True), scoring, cancel=cancel).values
    return random.Random(seed).choice(values[len(values) // 2 :]).move


def _steady(position: Position, *, seed: int, scoring: Scoring, cancel: Cancel | None) -> Square:
    """Three moves ahead, which halves the wide gap between Medium and Hard."""
    values = value_moves(position, Limits(depth=3, rough=True), scoring, cancel=cancel).values
    return random.Random(seed).choice([value.move for value in values if value.score == values[0].score])


_LADDER: tuple[_Style, ...] = (
    _generous,
    partial(level_move, level=Level.EASY),
    partial(level_move, level=Level.MEDIUM),
    _steady,
    partial(level_move, level=Level.HARD),
    partial(level_move, level=Level.EXPERT),
)
FIRST_RUNG = 1.0
TOP_RUNG = float(len(_LADDER) - 1)

# Strides, in rungs. They shorten each time a run of wins or losses ends, but never to nothing: players improve.
_FIRST_STRIDE = 0.8
_LEAST_STRIDE = 0.2
_ROUT = 32


def matched_move(
    position: Position, rung: float, scoring: Scoring, seed: int | None = None, *, cancel: Cancel | None = None
) -> Square:
    """Hop's move on a rung. Between two whole rungs, each move comes from one of them, more often the nearer."""
    require_moves(position)
    chance = random.Random(None if seed is None else f"{seed} {position}")
    below, part = divmod(_on_ladder(rung), 1)
    style = _LADDER[int(below) + (chance.random() < part)]
    return style(position, seed=chance.getrandbits(32), scoring=scoring, cancel=cancel)


def next_rung(results: Sequence[RungResult]) -> float:
    """The rung for a player's next game, from their results, oldest first. It knows nothing of any rung's strength."""
    rung = _on_ladder(results[0].rung) if results else FIRST_RUNG
    turns, previous = 0, 0
    for played, margin in results:
        turns += margin * previous < 0
        previous = margin or previous
        # A game resumed from long ago was played on another rung, where a win or a loss may be no news.
        surprise = _success(margin) - math.tanh(rung - played)
        rung = _on_ladder(rung + surprise * max(_LEAST_STRIDE, _FIRST_STRIDE / (1 + turns / 2)))
    return round(rung, 3)


def _success(margin: int) -> float:
    """From -1 to 1: half for who won, and half for by how much."""
    return math.copysign(1 + min(abs(margin) / _ROUT, 1), margin) / 2 if margin else 0.0


def _on_ladder(rung: float) -> float:
    return min(max(rung, 0.0), TOP_RUNG)
