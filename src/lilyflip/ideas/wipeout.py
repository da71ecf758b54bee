"""The wipeout: flipping every last disc of one colour ends the game."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.goal import CLOSE, MET, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign


def _wipes_out(choice: Choice) -> bool:
    return not choice.other


def _wins(choice: Choice) -> Fact:
    return Fact("wipeout", proof.ahead(choice))


def _misses(played: Choice, _better: Choice) -> Fact:
    return Fact("wipeout", proof.ahead(played), case="missed")


def _is_wiped_out(choice: Choice) -> bool:
    return bool(choice.answer and _wipes_out(choice.answer))


def _allows(played: Choice, _better: Choice) -> Fact:
    return Fact("wipeout", proof.ahead(played), played.line[1:2], "given")


def _goal(choice: Choice, _marked: Squares) -> Finding:
    left = choice.other
    return Finding("survivors" if left else MET, looks_for_move(choice) if left.bit_count() <= CLOSE else 1, left)


WIPING_OUT = Sign("wipeout", Aim.DISCS, _wipes_out, _wins, _misses)
SURVIVING = Sign("survives", Aim.DISCS, lambda choice: not _is_wiped_out(choice), None, _allows, reads_line=True)

IDEA = Idea(
    "wipeout",
    course=2,
    lessons=("wipeouts",),
    signs=(WIPING_OUT, SURVIVING),
    goals={"wipeout": Goal(_goal)},
    terms=("wipeout",),
)
