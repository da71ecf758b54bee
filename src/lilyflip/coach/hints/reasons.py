"""Tests each thing that can be said for a move, and picks the one to say."""

from collections.abc import Iterator
from typing import NamedTuple

from lilyflip.coach.hints.options import Options
from lilyflip.ideas.corner import TAKING
from lilyflip.ideas.parts.idea import Fact, Idea, Sight, Sign
from lilyflip.ideas.syllabus import SIGNS
from lilyflip.ideas.wipeout import WIPING_OUT
from lilyflip.rules import Square

# A reason passes the rule test if a learner who follows it loses no more than this, or than this share of what they
# would lose untaught.
_SMALL_LOSS = 1.5
_SHARE_LEFT = 0.7
# It is borne out if it accounts for this share of what the move's rivals lose.
LEAST_SHARE = 0.1
# What is plain to see, or already known, is said unless something else explains this much more.
SIGHTS = {Sight.MOVE: 1, Sight.ELSEWHERE: 0.6, Sight.LINE: 0.3}
_NEW_IDEA = 0.5


class Point(NamedTuple):
    """One thing to say of a move, and the sign that it comes from, if any."""

    fact: Fact
    sign: Sign | None = None
    weight: float = 0

    @property
    def idea(self) -> Idea | None:
        return SIGNS[self.sign] if self.sign else None


def reason_for(options: Options, move: Square) -> Point | None:
    """The weightiest of the reasons that pass both tests. A wipeout needs none, and nor does a corner."""
    choice = options.choices[move]
    if WIPING_OUT.measure(choice):
        return _plainly(WIPING_OUT, options, move)
    tested = max(_tested(options, move), key=lambda point: point.weight, default=None)
    if not TAKING.measure(choice):
        return tested
    has_worse_twin = options.rule_loss(move, options.fitting(TAKING, move)) > _SMALL_LOSS
    return (
        tested if tested and has_worse_twin and not options.knowledge.is_beginner else _plainly(TAKING, options, move)
    )


def preference(options: Options, sign: Sign) -> float:
    return SIGHTS[sign.sight] * (1 if SIGNS[sign] in options.knowledge.ideas else _NEW_IDEA)


def _plainly(sign: Sign, options: Options, move: Square) -> Point | None:
    fact = sign.merit and sign.merit(options.choices[move])
    return Point(fact, sign, 1) if fact else None


def _tested(options: Options, move: Square) -> Iterator[Point]:
    stakes, untaught = options.stakes(move), options.rule_loss(move, options.choices)
    if all(options.loss(rival, move) < _SMALL_LOSS for rival in stakes):
        return
    for sign in (sign for sign in options.signs if sign.merit):
        share = sum(stake * options.accounts_for(sign, rival, move) for rival, stake in stakes.items())
        if share < LEAST_SHARE:
            continue
        left = options.rule_loss(move, options.fitting(sign, move))
        if left <= max(_SMALL_LOSS, _SHARE_LEFT * untaught) and (point := _plainly(sign, options, move)):
            yield point._replace(weight=share * (1 - left / (untaught + _SMALL_LOSS)) * preference(options, sign))
