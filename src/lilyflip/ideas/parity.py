"""The last move in each region of empty squares, which whoever starts an odd one tends to get."""

from collections.abc import Mapping

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice
from lilyflip.ideas.parts.geometry import around, regions
from lilyflip.ideas.parts.goal import MET, Moral
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import squares_of

_EMPTIES = range(21)
_ODD_SIZES = (1, 3, 5, 7)


def finisher(choice: Choice, hole: int) -> Choice | None:
    """The move of the line that fills a region's last square."""
    return next((step for step in choice.sequel if not step.empty & hole), None)


def is_odd(choice: Choice) -> bool:
    """Whether the move starts a small odd region, and that is not all that is left."""
    return choice.region.bit_count() in _ODD_SIZES and bool(choice.empty & ~choice.region)


def _starts_odd(choice: Choice) -> Fact | None:
    last = finisher(choice, choice.region)
    if not last or last.player is not choice.player:
        return None
    return Fact("parity", proof.reached(choice, last, Payoff.LAST, choice.region), squares_of(choice.region))


def _starts_even(played: Choice, _better: Choice) -> Fact | None:
    last = finisher(played, played.region)
    if played.region.bit_count() not in (2, 4, 6) or not last or last.player is played.player:
        return None
    return Fact("gives-last-move", proof.reached(played, last, Payoff.LAST, played.region), squares_of(played.region))


def _is_contested_hole(choice: Choice) -> bool:
    return bool(choice.bit & choice.earlier_replies) and not around(choice.bit) & choice.empty


def _fills_hole(choice: Choice) -> Fact:
    return Fact("lone-hole", proof.at_once(choice, Payoff.TAKEN), (choice.move,))


def _leaves_hole(played: Choice, better: Choice) -> Fact | None:
    step = played.taking(better.bit, played.opponent, SOON)
    return Fact("last-move", proof.reached(played, step, Payoff.LAST), (better.move,), "single") if step else None


def _finished(choice: Choice) -> int:
    """How many more of today's regions the player finishes than the opponent."""
    finishers = filter(None, (finisher(choice, hole) for hole in regions(choice.empty | choice.bit)))
    return sum(1 if step.player is choice.player else -1 for step in finishers)


def _loses_last(played: Choice, better: Choice) -> Fact | None:
    for hole in (better.region, played.region, *regions(played.empty | played.bit)):
        lost, won = finisher(played, hole), finisher(better, hole)
        if hole.bit_count() <= _ODD_SIZES[-1] and lost and won and lost.player is won.opponent is played.opponent:
            return Fact("last-move", proof.reached(played, lost, Payoff.LAST, hole), squares_of(hole))
    return None


def _moral(choice: Choice) -> tuple[str, Mapping[str, object]] | None:
    return (MET, {"move": choice.move, "count": choice.region.bit_count()}) if is_odd(choice) else None


IDEA = Idea(
    "parity",
    course=1,
    lessons=("last-move", "parity"),
    signs=(
        Sign("odd-region", Aim.LAST_MOVES, is_odd, _starts_odd, _starts_even, empties=_EMPTIES, needs_proof=True),
        Sign("lone-hole", Aim.LAST_MOVES, _is_contested_hole, _fills_hole, _leaves_hole, joins=True),
        Sign("regions-finished", Aim.LAST_MOVES, _finished, None, _loses_last, Sight.ELSEWHERE, True, _EMPTIES),
    ),
    goals={"parity": Moral(_moral, lambda choice: choice.region.bit_count() % 2)},
    terms=("parity", "region"),
)
