"""Finds what is wrong with a move: the sign that accounts for most of its loss against a better one."""

from collections.abc import Iterator

from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import LEAST_SHARE, WeighedFact, preference, weightiest
from lilyflip.coach.scores.verdicts import near_equal
from lilyflip.ideas.corner import GUARDING, TAKING, is_corner
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.idea import Fact
from lilyflip.ideas.wipeout import SURVIVING, WIPING_OUT
from lilyflip.rules import Square


def fault_of(options: Options, move: Square, better: Square) -> WeighedFact:
    one, other = options.choices[move], options.choices[better]
    # These come first whatever else is wrong, because a learner can see them at once.
    for sign in (SURVIVING, WIPING_OUT, GUARDING, *[TAKING] * _is_corner_urgent(options, move, better)):
        if sign.measure(one) < sign.measure(other) and sign.fault and (fact := sign.fault(one, other)):
            return WeighedFact(fact, sign, 1)
    tested = weightiest(options, _tested(options, move, better))
    return tested or WeighedFact(unexplained(one, other, options.exact))


def _is_corner_urgent(options: Options, move: Square, better: Square) -> bool:
    """Not if the best move puts it off too, and this one's line gets it all the same."""
    played = options.choices[move]
    return is_corner(options.choices[options.best.move]) or not played.taking(better.bit, played.player)


def _tested(options: Options, move: Square, better: Square) -> Iterator[WeighedFact]:
    fine = [value.move for value in near_equal(options.values.values())]
    for sign in options.signs:
        share = options.accounts_for(sign, move, better) if sign.fault else 0
        if sign.fault and share >= LEAST_SHARE and (fact := sign.fault(options.choices[move], options.choices[better])):
            # What a good move does too is not what costs the discs.
            sharing = sum(options.size(sign, each) <= options.size(sign, move) for each in fine if each is not move)
            yield WeighedFact(fact, sign, share * preference(options, sign) / (1 + sharing))


def unexplained(played: Choice, better: Choice, exact: bool) -> Fact:
    """An honest "look at this line", for when no idea accounts for a loss."""
    shown, answer = proof.ahead(played), played.answer
    if is_corner(played) and not is_corner(better):
        return Fact("early-corner", shown, (played.move,))
    if answer and not answer.bit & better.replies:
        return Fact("opens-square", shown, (answer.move,), "wanted" if answer.move is better.move else "plain")
    is_too_soon = played.after.is_over and not better.after.is_over
    return Fact("exact-loss" if exact else "lookahead", shown, case="over" if is_too_soon else "plain")
