"""A player's strong and weak ideas, from the moves of their own games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.review.judging import Judgement

_SHOWN = 3
# Less than this says nothing about a player.
_LEAST_TIMES = 3
# A smaller loss may be the search's own error.
_LEAST_LOSS = 4
_STRONG_SHARE = 0.6


class Tally(NamedTuple):
    idea: Idea
    found: int
    """Good moves that the idea explains."""
    missed: int
    """Faults that it explains."""

    @property
    def is_strong(self) -> bool:
        return self.found >= max(_LEAST_TIMES, _STRONG_SHARE * (self.found + self.missed))


def tally_ideas(moves: Iterable[Judgement]) -> list[Tally]:
    chosen = [move for move in moves if move.could_go_wrong]
    found = Counter(move.merit.idea for move in chosen if move.merit)
    missed = Counter(move.showing.idea for move in chosen if move.loss >= _LEAST_LOSS)
    return [Tally(idea, found[idea], missed[idea]) for idea in Idea if found[idea] or missed[idea]]


def strong_ideas(tallies: Iterable[Tally]) -> list[Tally]:
    """The strongest first."""
    return sorted((each for each in tallies if each.is_strong), key=lambda each: each.missed - each.found)[:_SHOWN]


def weak_ideas(tallies: Iterable[Tally]) -> list[Tally]:
    """The weakest first."""
    weak = (each for each in tallies if each.missed >= max(_LEAST_TIMES, each.found))
    return sorted(weak, key=lambda each: each.found - each.missed)[:_SHOWN]
