"""The swindle: both of a region's last moves, because the other side cannot get in between."""

from collections.abc import Mapping

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice
from lilyflip.ideas.parts.geometry import around
from lilyflip.ideas.parts.goal import MET, Moral
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import squares_of


def _last_two(choice: Choice) -> tuple[Choice, Choice] | None:
    """The moves of a swindle in the move's region, if its line has one."""
    filled = [step for step in choice.sequel if step.bit & choice.region]
    if len(filled) != choice.region.bit_count() or len(filled) not in (2, 4):
        return None
    first, last = filled[-2:]
    is_swindle = first.player is last.player is choice.player and not first.replies & last.bit
    return (first, last) if is_swindle and first.move in choice.line[:SOON] else None


def _shuts_pair(choice: Choice) -> bool:
    """The move starts a region of two, and the opponent cannot answer there."""
    return (
        (around(choice.bit) & choice.empty).bit_count() == 1
        and choice.region.bit_count() == 2
        and not choice.replies & choice.region
    )


def _swindles(choice: Choice) -> Fact | None:
    both = _last_two(choice)
    return both and Fact(
        "swindle", proof.reached(choice, both[1], Payoff.LAST, choice.region), (both[0].move, both[1].move)
    )


def _misses(played: Choice, better: Choice) -> Fact | None:
    if not _last_two(better) or not played.taking(better.region, played.opponent):
        return None
    return Fact("swindle", proof.ahead(played), squares_of(better.region))


def _moral(choice: Choice) -> tuple[str, Mapping[str, object]] | None:
    both = _last_two(choice)
    return (MET, {"squares": tuple(step.move for step in both)}) if both else None


IDEA = Idea(
    "swindle",
    course=3,
    lessons=("swindles",),
    signs=(Sign("swindle", Aim.LAST_MOVES, _shuts_pair, _swindles, _misses, empties=range(21), needs_proof=True),),
    goals={"swindle": Moral(_moral, lambda choice: choice.region.bit_count() % 2 == 0)},
    terms=("swindle",),
)
