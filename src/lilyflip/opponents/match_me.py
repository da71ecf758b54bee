"""Match me: Hop plays as any point of the ladder does, and moves to where a player wins about half."""

import math
import random
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from lilyflip.engine import Level, Limits, value_moves
from lilyflip.opponents.ladder import OPPONENTS, ladder_move
from lilyflip.opponents.strengths import RUNGS, along, expected_margin, rung_at, strength_of, strengths
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

FIRST_RUNG = RUNGS[Level.EASY]
TOP_RUNG = RUNGS[Level.EXPERT]

# Strides, in points of strength. They shorten each time a run of wins or losses ends, but never to nothing: players
# improve.
_FIRST_STRIDE = 450
_LEAST_STRIDE = 80
_ROUT = 48
_FOR_WINNING = 0.25

# Within a game, he slides by so many points for each disc of his lead beyond a close game's.
_GLANCE = Limits(depth=2, rough=True)
_CLOSE = 6
_SLIDE_A_DISC = 12
_MOST_SLIDE = 250


class RungResult(NamedTuple):
    """A finished game: the rung that Hop played on, and the player's discs less Hop's."""

    rung: float
    margin: int


def matched_move(
    position: Position, rung: float, scoring: Scoring, seed: int | None = None, *, cancel: Cancel | None = None
) -> Square:
    """Hop's move at Match me. He eases off a little when he is far ahead, and tries harder when far behind."""
    require_moves(position)
    values = () if position.is_placing else value_moves(position, _GLANCE, scoring, cancel=cancel).values
    # By his best move he would nearly always seem ahead, since the player has just erred and he has not yet.
    lead = fmean(each.score for each in values) if values else 0.0
    slide = math.copysign(min(max(abs(lead) - _CLOSE, 0) * _SLIDE_A_DISC, _MOST_SLIDE), lead)
    return rung_move(position, rung_at(strength_of(rung) - slide), scoring, seed, cancel=cancel)


def rung_move(
    position: Position, rung: float, scoring: Scoring, seed: int | None = None, *, cancel: Cancel | None = None
) -> Square:
    """Between two opponents, each move comes from one of them, more often the nearer."""
    chance = random.Random(None if seed is None else f"{seed} {position}")
    known = [0, *map(rung_at, strengths().values())]
    below, part = divmod(along(min(rung, TOP_RUNG), known, range(-1, len(OPPONENTS))), 1)
    place = int(below) + (chance.random() < part)
    if place >= 0:
        return ladder_move(position, OPPONENTS[place], scoring, chance.getrandbits(32), cancel=cancel)
    # Below Easy, any move from the worse half.
    values = value_moves(position, Limits(depth=1, rough=True), scoring, cancel=cancel).values
    return chance.choice(values[len(values) // 2 :]).move


def next_rung(results: Sequence[RungResult]) -> float:
    """The rung for a player's next game, from their results, oldest first."""
    strength = _on_ladder(strength_of(results[0].rung if results else FIRST_RUNG))
    turns, previous = 0, 0
    for played, margin in results:
        turns += margin * previous < 0
        previous = margin or previous
        # A game resumed from long ago was played on another rung, where a win or a loss may be no news.
        surprise = _success(margin) - expected_margin(strength - strength_of(played)) / _ROUT
        surprise *= surprise * margin >= 0
        strength = _on_ladder(strength + surprise * max(_LEAST_STRIDE, _FIRST_STRIDE / (1 + turns)))
    return round(rung_at(strength), 3)


def _success(margin: int) -> float:
    """From -1 to 1: a part for who won, and the rest for by how much."""
    size = _FOR_WINNING + (1 - _FOR_WINNING) * min(abs(margin) / _ROUT, 1)
    return math.copysign(size, margin) if margin else 0.0


def _on_ladder(strength: float) -> float:
    return min(max(strength, strength_of(0)), strength_of(TOP_RUNG))
