"""The warning that goes with a move which breaks one of the first two tips."""

from lilyflip.coach.hints.options import Options
from lilyflip.ideas.corner import is_corner, taken
from lilyflip.ideas.diagonal import newly_held
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.drawing import band
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.ideas.parts.idea import Fact
from lilyflip.ideas.trade import traded
from lilyflip.rules import Square, squares_of


def caution(options: Options, move: Square) -> Fact | None:
    """The gravest: a corner that is given away, a corner that is left, or a square beside an empty one."""
    choice = options.choices[move]
    return corner_given(options, choice) or _corner_left(options, choice) or _beside(choice)


def corner_given(options: Options, choice: Choice) -> Fact | None:
    """One that the opponent could take before, and can after any move, is not this move's doing."""
    lost_anyway = choice.earlier_replies
    for other in choice.choices:
        lost_anyway &= other.replies
    given = choice.replies & CORNERS & ~lost_anyway
    if not given:
        return None
    if not given & choice.new_replies:
        return Fact("sacrifice", proof.replies(choice), squares_of(given), "already")
    if (trade := traded(choice)) and trade.squares[0].bit == given and len(trade.proof.line) < SOON:
        return trade
    guarding = [options.loss(other.move, choice.move) for other in choice.choices if not other.replies & CORNERS]
    case = "forced" if not guarding else "worth" if all(guarding) else "plain"
    return Fact("sacrifice", proof.replies(choice), squares_of(given), case)


def _corner_left(options: Options, choice: Choice) -> Fact | None:
    corners = 0 if is_corner(choice) else playable(choice.before) & CORNERS
    if not corners or choice.after.is_over:
        return None
    for later in choice.turns(choice.player)[1:2]:
        if later.bit & corners:
            return Fact("exception", taken(choice, later), (later.move,), "corner_waits")
    if all(options.loss(corner, choice.move) for corner in squares_of(corners)):
        return Fact("exception", proof.ahead(choice), squares_of(corners), "corner_is_worse")
    return None


def _beside(choice: Choice) -> Fact | None:
    corner = choice.empty_corner_beside
    if not corner or choice.bit & choice.stable or choice.replies & corner or choice.after.is_over:
        return None
    if all(other.empty_corner_beside for other in choice.choices):
        return None
    if (row := newly_held(choice)) and row[0].bit == corner and not choice.taking(corner, choice.opponent, SOON):
        return Fact("exception", proof.barred(choice, corner).set_in(band(row, choice.player)), row[:1], "beside_held")
    if lost := choice.taking(corner, choice.opponent):
        return Fact("exception", taken(choice, lost), squares_of(corner), "beside_lost")
    return Fact("exception", proof.barred(choice, corner), squares_of(corner), "beside_safely")
