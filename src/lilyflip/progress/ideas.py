"""A player's strong and weak ideas, from the moves of their own games."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.praise import mattered
from lilyflip.coach.review.summary import is_worth_a_look
from lilyflip.ideas.syllabus import IDEAS

_SHOWN = 3
# Less than this says nothing about a player.
_LEAST_TIMES = 3
_STRONG_SHARE = 0.6


class Tally(NamedTuple):
    idea: str
    found: int
    """Good moves that mattered, and that the idea explains."""
    missed: int
    """Faults that it explains, of those that a review could pick as turning points."""

    @property
    def is_strong(self) -> bool:
        return self.found >= max(_LEAST_TIMES, _STRONG_SHARE * (self.found + self.missed))


def tally_ideas(moves: Sequence[Judgement]) -> list[Tally]:
    found = Counter(move.merit.idea.id for move in moves if move.merit and move.merit.idea and mattered(move))
    missed = Counter(move.showing.idea.id for move in moves if move.showing.idea and is_worth_a_look(move))
    return [Tally(idea, found[idea], missed[idea]) for idea in IDEAS if found[idea] or missed[idea]]


def strong_ideas(tallies: Sequence[Tally]) -> list[Tally]:
    """The strongest first. An idea that is missed most often is never one, however often it is found."""
    most = max((each.missed for each in tallies), default=0)
    strong = (each for each in tallies if each.is_strong and not each.missed == most > 0)
    return sorted(strong, key=lambda each: each.missed - each.found)[:_SHOWN]


def weak_ideas(tallies: Sequence[Tally]) -> list[Tally]:
    """The one that is missed most often, as a review would name it, and then any that is missed more than found."""
    missed = sorted((each for each in tallies if each.missed >= _LEAST_TIMES), key=lambda each: -each.missed)
    return [each for each in missed if each.missed >= min(each.found, missed[0].missed)][:_SHOWN]
