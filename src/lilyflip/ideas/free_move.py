"""The spare move: one that only you can play, and so can save for later."""

from lilyflip.ideas.parts.choices import Choice, choices_in
from lilyflip.ideas.parts.goal import GLANCE, MET, UNCLEAR, Finding, Goal, Squares, picturing_reply
from lilyflip.ideas.parts.idea import Idea
from lilyflip.rules import Position


def _is_spare(choice: Choice) -> bool:
    return not choice.bit & choice.earlier_replies and choice.is_quiet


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
        return Finding("lost", picturing_reply(choice), replies=marked)
    return Finding(MET, picturing_reply(choice) + 2, spare) if choice.keeps_open(spare) else UNCLEAR


IDEA = Idea(
    "free-move", course=3, lessons=("spare-moves",), goals={"free-move": Goal(_goal, _marks)}, terms=("free-move",)
)
