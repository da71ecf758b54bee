"""The opening: stay in the middle sixteen squares, and flip little there."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.drawing import area
from lilyflip.ideas.parts.geometry import CENTRE, CORNERS
from lilyflip.ideas.parts.goal import GLANCE, MET, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Proof
from lilyflip.rules import squares_of


def _central(choice: Choice) -> int:
    """1 in the middle, and 2 if it also flips just one disc."""
    return bool(choice.bit & CENTRE) * (1 + (choice.flips.bit_count() == 1))


def _shown(choice: Choice) -> Proof:
    return proof.ahead(choice, 1).set_in(area(CENTRE, choice.player))


def _stays(choice: Choice) -> Fact:
    if _central(choice) > 1:
        return Fact("one-flip", _shown(choice), squares_of(choice.flips))
    return Fact("centre", _shown(choice))


def _leaves(played: Choice, _better: Choice) -> Fact | None:
    return (
        None
        if played.bit & (CENTRE | CORNERS) or played.empty_corner_beside
        else Fact("centre", _shown(played), (played.move,))
    )


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if not _central(choice):
        return Finding("outside", GLANCE)
    return Finding(MET if _central(choice) > 1 else "greedy", looks_for_move(choice), choice.flips)


IDEA = Idea(
    "centre",
    course=2,
    lessons=("centre",),
    signs=(Sign("centre", Aim.MOVES, _central, _stays, _leaves, empties=range(42, 65), joins=True),),
    goals={"centre": Goal(_goal, lambda _: squares_of(CENTRE))},
    terms=("sweet-sixteen",),
)
