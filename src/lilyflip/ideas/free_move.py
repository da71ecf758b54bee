"""The spare move: one that only you can play, and so can save for later."""

from functools import reduce
from operator import and_

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice, choices_in
from lilyflip.ideas.parts.goal import GLANCE, MET, UNCLEAR, Finding, Goal, Squares, looks_for_reply
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Position


def _is_spare(choice: Choice) -> bool:
    return not choice.bit & choice.earlier_replies and choice.is_quiet


def _in_hand(choice: Choice) -> int:
    """The other spare moves, if the opponent still cannot play them and no reply takes them away."""
    spare = sum(other.bit for other in choice.choices if _is_spare(other)) & ~choice.replies & ~choice.bit
    return reduce(and_, choice.next_moves, spare) if choice.next_moves else 0


def _saves(choice: Choice) -> Fact | None:
    step = choice.taking(_in_hand(choice), choice.player)
    return Fact("free-move", proof.reached(choice, step, Payoff.COUNT, step.flips), (step.move,)) if step else None


def _spends(played: Choice, better: Choice) -> Fact | None:
    if not better.taking(played.bit & _in_hand(better), played.player):
        return None
    return Fact("free-move", proof.ahead(played, 4), (played.move,))


def _marks(position: Position) -> Squares:
    spare = tuple(move for move, choice in choices_in(position).items() if _is_spare(choice))
    return spare if len(spare) == 1 else ()


def _goal(choice: Choice, marked: Squares) -> Finding:
    spare = marked[0].bit
    if choice.bit & spare:
        return Finding("spent", GLANCE)
    if choice.empty_corner_beside:
        return Finding("risky", GLANCE, choice.empty_corner_beside)
    if not choice.bit & choice.earlier_replies:
        return Finding("unwanted", 1.5)
    if choice.replies & spare:
        return Finding("lost", looks_for_reply(choice), replies=marked)
    return Finding(MET, looks_for_reply(choice) + 2, spare) if choice.keeps_open(spare) else UNCLEAR


IDEA = Idea(
    "free-move",
    course=3,
    lessons=("spare-moves",),
    signs=(
        Sign(
            "in-hand",
            Aim.MOVES,
            lambda choice: _in_hand(choice).bit_count(),
            _saves,
            _spends,
            Sight.ELSEWHERE,
            empties=range(9, 45),
            needs_proof=True,
        ),
    ),
    goals={"free-move": Goal(_goal, _marks)},
    terms=("free-move",),
)
