"""Poison: one disc that makes the other side's quiet move flip out in the open."""

from lilyflip.ideas.access import wanted_square
from lilyflip.ideas.parts.choices import Choice, handed_over
from lilyflip.ideas.parts.goal import MET, UNCLEAR, Finding, Goal, Squares, looks_for_move, looks_for_reply
from lilyflip.ideas.parts.idea import Idea


def _goal(choice: Choice, marked: Squares) -> Finding:
    if not choice.replies & marked[0].bit:
        return UNCLEAR
    clean, spoilt = Choice(handed_over(choice.before), marked), Choice(choice.after, marked)
    if not spoilt.flips & ~clean.flips:
        return Finding("harmless", looks_for_move(choice), spoilt.flips, marked)
    is_poisoned = spoilt.outer_flips.bit_count() > clean.outer_flips.bit_count() and not spoilt.is_quiet
    added = spoilt.outer_flips & ~clean.flips
    return Finding(MET, looks_for_reply(choice) + 2, added) if is_poisoned and added else UNCLEAR


IDEA = Idea(
    "poison", course=3, lessons=("poison",), goals={"poison": Goal(_goal, wanted_square)}, terms=("poisoned-disc",)
)
