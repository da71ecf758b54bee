"""Counting, near the end: what a move flips, less what can be flipped back."""

from collections.abc import Mapping

from lilyflip import kernel
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import FEW, Choice
from lilyflip.ideas.parts.drawing import area
from lilyflip.ideas.parts.goal import MET, Moral
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Color, squares_of

_EMPTIES = range(11)


def flipped_by(choice: Choice, side: Color) -> int:
    """Over the whole of a line."""
    return sum(step.flips.bit_count() for step in choice.turns(side))


def _kept(choice: Choice) -> int:
    backs = (kernel.flips(choice.other, choice.own, reply).bit_count() for reply in squares_of(choice.replies))
    return choice.flips.bit_count() - max(backs, default=0)


def _keeps_most(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: -_kept(other)):
        return None
    case = "most" if choice.is_only(lambda other: other.flips.bit_count() >= choice.flips.bit_count()) else "plain"
    shown = proof.at_once(choice, Payoff.COUNT, choice.flips)
    return Fact("counting", shown, squares_of(choice.flips), case if choice.replies else "unanswered")


def _keeps_fewer(played: Choice, better: Choice) -> Fact | None:
    answer, instead = played.answer, better.answer.flips.bit_count() if better.answer else 0
    given = answer.flips.bit_count() - instead if answer else 0
    missed = better.flips.bit_count() - played.flips.bit_count()
    if given + missed <= 0:
        return None
    if answer and given > missed and answer.flips.bit_count() >= FEW:
        shown = proof.reached(played, answer, Payoff.COUNT, answer.flips).set_in(area(answer.flips, played.player))
        return Fact("counting", shown, (answer.move,), "flipped_back")
    if missed <= 0:
        return None
    return Fact("counting", proof.at_once(played, Payoff.COUNT, played.flips), squares_of(played.flips))


def _moral(choice: Choice) -> tuple[str, Mapping[str, object]] | None:
    if not choice.sequel[-1].after.is_over:
        return None
    return MET, {"count": flipped_by(choice, choice.player), "back": flipped_by(choice, choice.opponent)}


IDEA = Idea(
    "counting",
    course=2,
    lessons=("counting",),
    signs=(Sign("kept", Aim.DISCS, _kept, _keeps_most, _keeps_fewer, empties=_EMPTIES),),
    goals={"counting": Moral(_moral)},
)
