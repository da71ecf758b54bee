"""What speaks against a move: the beginner's tips that it breaks, and what excuses that."""

from lilyflip.coach.facts import Fact, Kind
from lilyflip.coach.geometry import CORNERS
from lilyflip.coach.outcomes import Outcome, playable
from lilyflip.rules import squares_of


def exception(outcome: Outcome) -> Fact | None:
    beside = outcome.empty_corner_beside
    untaken = 0 if outcome.move.bit & CORNERS else playable(outcome.before) & CORNERS
    if beside and untaken:
        return Fact(Kind.EXCEPTION, squares_of(beside | untaken), case="both")
    if untaken:
        return _corner_left(outcome, untaken)
    if beside:
        return Fact(Kind.EXCEPTION, squares_of(beside), case=_excuse_for_beside(outcome))
    return None


def sacrifice(outcome: Outcome) -> Fact | None:
    lost = outcome.replies & CORNERS
    if not lost or all(choice.replies & CORNERS for choice in outcome.choices):
        return None
    return Fact(Kind.SACRIFICE, squares_of(lost))


def caution(outcome: Outcome) -> Fact | None:
    """What a beginner who knows the tips would object to, if anything."""
    return exception(outcome) or sacrifice(outcome)


def _corner_left(outcome: Outcome, untaken: int) -> Fact:
    waiting = untaken if outcome.next_moves else 0
    for moves in outcome.next_moves:
        waiting &= moves
    if waiting:
        return Fact(Kind.EXCEPTION, squares_of(waiting)[:1], case="corner_waits")
    return Fact(Kind.EXCEPTION, squares_of(untaken), case="corner_is_worse")


def _excuse_for_beside(outcome: Outcome) -> str:
    if len(outcome.choices) == 1:
        return "beside_forced"
    if outcome.replies & outcome.empty_corner_beside:
        return "beside_given"
    if all(choice.empty_corner_beside for choice in outcome.choices):
        return "beside_like_all"
    return "beside_safely"
