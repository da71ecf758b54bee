"""What speaks against a move: the beginner's tips that it breaks, and what excuses that."""

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, x_squares
from lilyflip.coach.facts.comparison import SOON
from lilyflip.coach.facts.ideas import corners, diagonals, edges, safe_discs
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.coach.facts.showing import reached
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


def reassurance(choice: Choice) -> Fact | None:
    """Why the move may break a tip: the idea that allows it, or else a plain warning if the danger is real."""
    worry = caution(choice)
    if not worry:
        return None
    if worry.case.startswith("corner"):
        return worry
    ideas = (
        edges.attacks_unbalanced,
        diagonals.stoner_trap,
        corners.trade,
        diagonals.holds_diagonal,
        safe_discs.safe_beside,
    )
    if idea := next(filter(None, (each(choice) for each in ideas)), None):
        return idea
    beside = choice.empty_corner_beside
    is_real = (
        worry.case != "beside_safely" or choice.move.bit & x_squares(beside) or choice.taking(beside, choice.opponent)
    )
    return worry if is_real else None


def _corner_left(choice: Choice, untaken: int) -> Fact:
    """A corner can wait if the player is sure of it next turn and the line keeps it, or if the line soon takes it."""
    for corner in squares_of(untaken & ~choice.corners(choice.opponent)):
        if choice.keeps_open(corner.bit):
            reply = (choice.line[1:2] or squares_of(choice.replies)[:1]) if choice.replies else ()
            proof = Proof((choice.move, *reply, corner), Payoff.CORNER, choice.player, corner.bit)
            return Fact(Kind.EXCEPTION, (corner,), case="corner_waits", proof=proof)
    if later := choice.taking(untaken, choice.player, SOON + 2):
        return Fact(Kind.EXCEPTION, (later.move,), case="corner_later", proof=reached(choice, later, Payoff.CORNER))
    return Fact(Kind.EXCEPTION, squares_of(untaken), case="corner_is_worse")


def _excuse_for_beside(choice: Choice) -> str:
    if len(choice.choices) == 1:
        return "beside_forced"
    if choice.replies & choice.empty_corner_beside:
        return "beside_given"
    if all(other.empty_corner_beside for other in choice.choices):
        return "beside_like_all"
    return "beside_safely"
