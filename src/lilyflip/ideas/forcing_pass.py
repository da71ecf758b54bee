"""Leaving the other side no move at all."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.goal import MET, SEARCH, Finding, Goal, Squares, looks_for_move, looks_for_reply
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.rules import squares_of


def _forces(choice: Choice) -> Fact:
    return Fact("forces-pass", proof.replies(choice))


def _misses(played: Choice, _better: Choice) -> Fact | None:
    return Fact("misses-pass", proof.replies(played)) if played.replies else None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if choice.after.must_pass:
        return Finding(MET, looks_for_move(choice) + min(choice.after.empties, SEARCH))
    if not choice.replies:
        return Finding("over", looks_for_reply(choice))
    reply = squares_of(choice.safe_replies or choice.replies)[:1]
    return Finding("answered", looks_for_move(choice) + SEARCH / (1 + choice.replies.bit_count()), replies=reply)


FORCING = Sign("pass", Aim.MOVES, lambda choice: choice.after.must_pass, _forces, _misses, Sight.STRIKING)

IDEA = Idea(
    "pass",
    course=2,
    lessons=("forcing-passes",),
    signs=(FORCING,),
    goals={"forces-pass": Goal(_goal)},
)
