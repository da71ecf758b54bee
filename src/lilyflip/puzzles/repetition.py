"""Missed puzzles come back at growing intervals of days, until they have been solved after the longest."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from lilyflip.puzzles.puzzle import Puzzle

DAYS_TO_WAIT = (1, 3, 7, 21)


class Miss(NamedTuple):
    id: str
    missed: date
    passed: Sequence[date]
    """The days since then on which it came back and was solved cleanly."""

    @property
    def latest(self) -> date:
        return max([self.missed, *self.passed])


def due(misses: Iterable[Miss], today: date) -> list[str]:
    """The ids of the misses whose day has come, the longest overdue first."""
    waiting = (miss for miss in misses if len(miss.passed) < len(DAYS_TO_WAIT))
    overdue = {miss.id: (today - miss.latest).days - DAYS_TO_WAIT[len(miss.passed)] for miss in waiting}
    return sorted((name for name, days in overdue.items() if days >= 0), key=lambda name: -overdue[name])


def next_return(puzzles: Collection[Puzzle], misses: Sequence[Miss], today: date, last: str | None) -> Puzzle | None:
    """A miss that is due. None follows straight on a miss or a return, so that half of the puzzles are still new."""
    if any(miss.id == last and miss.latest == today for miss in misses):
        return None
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    return next((by_id[name] for name in due(misses, today) if name in by_id), None)


def due_in_trainer(misses: Sequence[Miss], today: date) -> list[str]:
    """There a miss is due until it has been got right, and then at the same growing intervals."""
    put_right = [Miss(each.id, each.passed[0], each.passed[1:]) for each in misses if each.passed]
    return [each.id for each in misses if not each.passed] + due(put_right, today)
