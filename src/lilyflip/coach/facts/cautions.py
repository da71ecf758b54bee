"""What speaks against a move: the beginner's tips that it breaks, and what excuses that."""

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.rules import squares_of


def exception(choice: Choice) -> Fact | None:
    beside = choice.empty_corner_beside
    untaken = 0 if choice.move.bit & CORNERS else playable(choice.before) & CORNERS
    if beside and untaken:
        return Fact(Kind.EXCEPTION, squares_of(beside | untaken), case="both")
    if untaken:
        return _corner_left(choice, untaken)
    if beside:
        return Fact(Kind.EXCEPTION, squares_of(beside), case=_excuse_for_beside(choice))
    return None


def sacrifice(choice: Choice) -> Fact | None:
    lost = choice.replies & CORNERS
    if not lost or all(other.replies & CORNERS for other in choice.choices):
        return None
    return Fact(Kind.SACRIFICE, squares_of(lost))


def caution(choice: Choice) -> Fact | None:
    """What a beginner who knows the tips would object to, if anything."""
    return exception(choice) or sacrifice(choice)


def _corner_left(choice: Choice, untaken: int) -> Fact:
    waiting = untaken if choice.next_moves else 0
    for moves in choice.next_moves:
        waiting &= moves
    if waiting:
        return Fact(Kind.EXCEPTION, squares_of(waiting)[:1], case="corner_waits")
    return Fact(Kind.EXCEPTION, squares_of(untaken), case="corner_is_worse")


def _excuse_for_beside(choice: Choice) -> str:
    if len(choice.choices) == 1:
        return "beside_forced"
    if choice.replies & choice.empty_corner_beside:
        return "beside_given"
    if all(other.empty_corner_beside for other in choice.choices):
        return "beside_like_all"
    return "beside_safely"
