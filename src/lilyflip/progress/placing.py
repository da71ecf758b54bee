"""Finds a place on the path for someone who already plays, from a few puzzles that grow harder."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lilyflip.lessons.course import course
from lilyflip.puzzles import picking
from lilyflip.puzzles.collection import shipped


class _Trial(NamedTuple):
    lesson: str
    """Whose theme the puzzle has."""
    difficulty: int


_TRIALS = (
    _Trial("beside-corners", 1),
    _Trial("safe-discs", 2),
    _Trial("looking-ahead", 3),
    _Trial("squeezing", 3),
    _Trial("walls", 4),
    _Trial("counting", 4),
)
MOST_TRIALS = len(_TRIALS)
_MISSES = 2


def trial_after(passed: Sequence[bool], earlier: Sequence[picking.PastTry]) -> str | None:
    """The id of the next puzzle, or None once the place is found."""
    if len(passed) >= MOST_TRIALS or passed.count(False) >= _MISSES:
        return None
    lesson, difficulty = _TRIALS[len(passed)]
    return picking.next_puzzle(picking.chosen(shipped().values(), course()[lesson].theme, difficulty), earlier).id


def lessons_passed(passed: Sequence[bool]) -> list[str]:
    """A miss costs one trial's lessons, wherever it came."""
    if not any(passed):
        return []
    last = _TRIALS[passed.count(True) - 1].lesson
    return [*takewhile(lambda lesson: lesson != last, course()), last]
