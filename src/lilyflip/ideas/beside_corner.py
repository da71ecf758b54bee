"""The squares beside an empty corner, which are stepping stones into it."""

from lilyflip.ideas.corner import taken
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.drawing import arrow
from lilyflip.ideas.parts.geometry import CORNERS, around, beside_empty_corners, x_squares
from lilyflip.ideas.parts.goal import GLANCE, MET, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import squares_of


def _keeps_clear(choice: Choice) -> Fact | None:
    risky = sum(other.bit for other in choice.choices if other.empty_corner_beside and not other.bit & other.stable)
    if not risky or (choice.bit | choice.replies) & CORNERS:
        return None
    case = "only" if choice.is_only(lambda other: not other.empty_corner_beside) else "plain"
    return Fact("keeps-clear", proof.ahead(choice, 1), squares_of(risky), case)


def _lands_beside(played: Choice, better: Choice) -> Fact | None:
    beside = played.empty_corner_beside
    lost = played.taking(beside & ~better.corners(played.opponent, len(played.line)), played.opponent)
    is_unsettled = beside & played.sequel[-1].empty
    if played.won & played.bit or not (lost or is_unsettled):
        return None
    (corner,) = squares_of(beside)
    shown = taken(played, lost) if lost else proof.at_once(played, Payoff.BESIDE, beside)
    return Fact(
        "beside-corner",
        shown.set_in(arrow(played.move, corner, played.opponent)),
        (corner,),
        "lost" if lost else "plain",
    )


def _flipped_x_squares(choice: Choice) -> int:
    return choice.flips & x_squares(choice.empty)


def _flips_x_square(played: Choice, better: Choice) -> Fact | None:
    for square in squares_of(_flipped_x_squares(played) & ~better.flips):
        lost = played.taking(around(square.bit) & CORNERS & ~better.corners(played.opponent), played.opponent)
        if lost and lost.flips & square.bit:
            shown = taken(played, lost).set_in(arrow(square, lost.move, played.opponent))
            return Fact("x-square", shown, (square, lost.move))
    return None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if choice.empty_corner_beside:
        return Finding("beside", GLANCE, choice.empty_corner_beside)
    if flipped := choice.flips & beside_empty_corners(choice.empty):
        return Finding("flips", looks_for_move(choice), flipped)
    return Finding(MET, looks_for_move(choice))


IDEA = Idea(
    "beside-corner",
    course=1,
    lessons=("beside-corners", "x-squares"),
    is_tip=True,
    signs=(
        Sign(
            "keeps-clear",
            Aim.STEPPING_STONES,
            lambda choice: not choice.empty_corner_beside,
            _keeps_clear,
            _lands_beside,
        ),
        Sign(
            "lands-on-x",
            Aim.STEPPING_STONES,
            lambda choice: not choice.bit & x_squares(choice.empty),
            None,
            _lands_beside,
        ),
        Sign("flips-x", Aim.STEPPING_STONES, lambda choice: not _flipped_x_squares(choice), None, _flips_x_square),
    ),
    goals={"keeps-clear": Goal(_goal)},
    terms=("c-square", "x-square"),
)
