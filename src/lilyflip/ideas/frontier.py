"""Quiet moves: stay inside, because discs that touch an empty square give the other side moves."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import FEW, Choice
from lilyflip.ideas.parts.geometry import EDGES, around
from lilyflip.ideas.parts.goal import CLOSE, MET, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import squares_of

_EMPTIES = range(17, 65)
# A square with this few empty neighbours is a gap among the discs.
_SNUG = 3


def _frontier(choice: Choice) -> int:
    return choice.frontier.bit_count()


def _flips_inside(choice: Choice) -> Fact | None:
    # A child does not see an edge as the inside of anything.
    if choice.flips & EDGES or not choice.opens_little:
        return None
    if not choice.outer_flips:
        return Fact("inside", proof.at_once(choice, Payoff.INSIDE, choice.flips), squares_of(choice.flips))
    if choice.outer_flips.bit_count() > 1 or (choice.flips ^ choice.outer_flips).bit_count() < CLOSE:
        return None
    return Fact("mostly-inside", proof.at_once(choice, Payoff.COUNT, choice.flips), squares_of(choice.flips))


def _outside(choice: Choice) -> Proof:
    return proof.at_once(choice, Payoff.OUTSIDE, choice.outer_flips)


def _flips_outside(played: Choice, better: Choice) -> Fact | None:
    is_far_more = played.outer_flips.bit_count() >= better.outer_flips.bit_count() + CLOSE
    if not (played.opens_more_than(better) or (is_far_more and played.new_replies & played.careful_replies)):
        return None
    return Fact("flips-outside", _outside(played), squares_of(played.outer_flips))


def _is_snug(choice: Choice) -> bool:
    return not choice.bit & EDGES and (around(choice.bit) & choice.empty).bit_count() <= _SNUG and choice.is_quiet


def _fills_gap(choice: Choice) -> Fact | None:
    is_little = choice.opens_little and choice.opened <= FEW
    return Fact("fills-gap", proof.at_once(choice, Payoff.QUIET)) if is_little else None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    count, least = _frontier(choice), min(map(_frontier, choice.choices))
    looks = looks_for_move(choice) + CLOSE if count < least + CLOSE else 1.5
    return Finding(MET if count == least else "more", looks, choice.frontier, instead=least)


IDEA = Idea(
    "frontier",
    course=2,
    lessons=("quiet-moves",),
    signs=(
        Sign(
            "outer-flips",
            Aim.MOVES,
            lambda choice: -choice.outer_flips.bit_count(),
            _flips_inside,
            _flips_outside,
            empties=_EMPTIES,
            joins=True,
        ),
        Sign("gap", Aim.MOVES, _is_snug, _fills_gap, empties=_EMPTIES, joins=True),
        # It tells much, but a child cannot compare a dozen discs with a dozen others, so it only backs up the rest.
        Sign("frontier", Aim.MOVES, lambda choice: -_frontier(choice), empties=_EMPTIES),
    ),
    goals={"quiet": Goal(_goal)},
    terms=("frontier", "quiet-move"),
)
