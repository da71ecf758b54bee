"""Trading a corner for another, for a wedge beside it, or for the last move round it."""

from collections.abc import Mapping

from lilyflip.ideas.corner import taken
from lilyflip.ideas.parity import finisher
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.geometry import CORNERS, edge_through, regions
from lilyflip.ideas.parts.goal import Moral
from lilyflip.ideas.parts.idea import Fact, Idea
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.ideas.wedge import is_wedge

_SMALL_REGION = 6


def _offered(choice: Choice) -> int:
    return choice.new_replies & CORNERS


def traded(choice: Choice) -> Fact | None:
    """In the line the opponent takes a corner that the move offers, and pays with a move that is not yet open."""
    lost = choice.taking(_offered(choice), choice.opponent)
    if not lost:
        return None
    later = [step for step in lost.turns(choice.player, SOON) if not step.bit & playable(choice.before)]
    for step in later:
        if step.bit & CORNERS:
            return Fact("trade", taken(choice, step), (lost.move, step.move), "corner")
    for step in later:
        if is_wedge(step) and lost.move in edge_through(step.move):
            return Fact("trade", proof.reached(choice, step, Payoff.WEDGE), (lost.move, step.move), "wedge")
    hole = next(each for each in regions(choice.empty | choice.bit) if each & lost.bit)
    last = finisher(choice, hole)
    if last and hole.bit_count() <= _SMALL_REGION and any(step.move is last.move for step in later):
        return Fact("trade", proof.reached(choice, last, Payoff.LAST, hole), (lost.move, last.move), "last_move")
    return None


def _moral(choice: Choice) -> tuple[str, Mapping[str, object]] | None:
    fact = traded(choice)
    return (fact.case, {"squares": fact.squares}) if fact else None


IDEA = Idea("trade", course=3, lessons=("trades",), goals={"trade": Moral(_moral, _offered)}, terms=("sacrifice",))
