"""Tests each thing that can be said for a move, and picks the one to say."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lilyflip.coach.hints.options import Options
from lilyflip.ideas.corner import TAKING
from lilyflip.ideas.parts.idea import Fact, Idea, Sight, Sign
from lilyflip.ideas.syllabus import SIGNS
from lilyflip.ideas.wipeout import WIPING_OUT
from lilyflip.rules import Square

# A loss of up to this many discs needs no explaining.
_SMALL_LOSS = 1.5
# A reason passes the rule test if a learner who follows it keeps only this share of what they would lose untaught.
_SHARE_LEFT = 0.75
# It is borne out if it accounts for this share of what the move's rivals lose.
LEAST_SHARE = 0.05
# What is plain to see, or already known, is said unless something else explains this much more.
SIGHTS = {Sight.STRIKING: 2, Sight.MOVE: 1, Sight.ELSEWHERE: 0.6, Sight.LINE: 0.3}
_NEW_IDEA = 0.4
# Joined in a sentence, these would say one thing twice.
_ALIKE = ({"small-flip", "one-flip"}, {"lone-hole", "shared"})


class WeighedFact(NamedTuple):
    """One thing to say of a move, and the sign that it comes from, if any."""

    fact: Fact
    sign: Sign | None = None
    weight: float = 0
    also: Fact | None = None
    """A second merit, which can share the sentence."""

    @property
    def idea(self) -> Idea | None:
        return SIGNS[self.sign] if self.sign else None


def reason_for(options: Options, move: Square) -> WeighedFact | None:
    """The weightiest of the reasons that pass both tests. A wipeout needs none, and nor does a corner."""
    choice = options.choices[move]
    if WIPING_OUT.measure(choice):
        return _plainly(WIPING_OUT, options, move)
    tested = weightiest(options, tested_reasons(options, move))
    if not TAKING.measure(choice):
        return tested and tested._replace(also=_support(options, move, tested))
    has_worse_twin = options.rule_loss(move, options.fitting(TAKING, move)) > _SMALL_LOSS
    return (
        tested if tested and has_worse_twin and not options.knowledge.is_beginner else _plainly(TAKING, options, move)
    )


def weightiest(options: Options, weighed_facts: Iterable[WeighedFact]) -> WeighedFact | None:
    """A new idea is left out if a known one has the same aim."""
    aims = [
        (weighed.sign and weighed.sign.aim, weighed.idea in options.knowledge.ideas, weighed)
        for weighed in weighed_facts
    ]
    covered = {aim for aim, is_known, _ in aims if is_known}
    kept = (weighed for aim, is_known, weighed in aims if is_known or aim not in covered)
    return max(kept, key=lambda weighed: weighed.weight, default=None)


def preference(options: Options, sign: Sign) -> float:
    return SIGHTS[sign.sight] * (1 if SIGNS[sign] in options.knowledge.ideas else _NEW_IDEA)


def _plainly(sign: Sign, options: Options, move: Square) -> WeighedFact | None:
    fact = sign.merit and sign.merit(options.choices[move])
    return WeighedFact(fact, sign, 1) if fact else None


def tested_reasons(options: Options, move: Square) -> Iterator[WeighedFact]:
    """Each reason that passes the rule test, and is borne out by the search."""
    untaught = options.rule_loss(move, options.choices)
    for sign, share in _borne_out(options, move):
        fitting = options.fitting(sign, move)
        left = options.rule_loss(move, fitting)
        # Where the tips leave only good moves, a reason must at least pick this one from most.
        passes = (
            left <= _SHARE_LEFT * untaught
            if untaught > _SMALL_LOSS
            else left <= untaught and 2 * len(fitting) <= len(options.choices)
        )
        if passes and (weighed := _plainly(sign, options, move)):
            yield weighed._replace(weight=share * (1 - left / (untaught + _SMALL_LOSS)) * preference(options, sign))


def _borne_out(options: Options, move: Square) -> Iterator[tuple[Sign, float]]:
    """The signs that account for some of what the move's rivals lose, each with its share."""
    stakes = options.stakes(move)
    if any(options.loss(rival, move) > _SMALL_LOSS for rival in stakes):
        for sign in (sign for sign in options.signs if sign.merit):
            share = sum(stake * options.accounts_for(sign, rival, move) for rival, stake in stakes.items())
            if share >= LEAST_SHARE:
                yield sign, share


def _support(options: Options, move: Square, first: WeighedFact) -> Fact | None:
    """The other known merit that best narrows the first one's rule. A new idea gets a sentence to itself."""
    if not (first.sign and first.sign.joins and first.idea in options.knowledge.ideas):
        return None
    fitting, found = set(options.fitting(first.sign, move)), []
    for sign, share in _borne_out(options, move):
        if (
            sign.joins
            and sign is not first.sign
            and SIGNS[sign] in options.knowledge.ideas
            and (weighed := _plainly(sign, options, move))
            and {weighed.fact.kind, first.fact.kind} not in _ALIKE
        ):
            left = options.rule_loss(move, fitting.intersection(options.fitting(sign, move)))
            found.append((share * preference(options, sign) / (left + _SMALL_LOSS), weighed.fact))
    return max(found, key=lambda each: each[0])[1] if found else None
