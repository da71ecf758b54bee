"""How a history stands with the counting drill, and how long its next line is."""

from itertools import count
from typing import NamedTuple

from lilyflip.history.deeds import CountLine
from lilyflip.history.entries import EndgamesPlayed, LineCounted
from lilyflip.history.shelves import History
from lilyflip.puzzles.counting import LENGTHS

_FIRST_LENGTH = 2
_RIGHT_TO_GROW = 2


class Counting(NamedTuple):
    length: int
    number: int
    """Of the next line."""
    right: int
    tried: int


def standing(history: History) -> Counting:
    """A right count of a shorter line than is due changes nothing, and nor does a wrong count of a longer one."""
    answers, length, run = _first_answers(history), _FIRST_LENGTH, 0
    for each in answers.values():
        if each.right and each.length >= length:
            run += 1
            if run == _RIGHT_TO_GROW:
                length, run = min(length + 1, LENGTHS[-1]), 0
        elif not each.right and each.length <= length:
            length, run = max(length - 1, LENGTHS[0]), 0
    # Lines of one number end alike, whatever their length.
    seen = {number for _, number in answers}
    fresh = next(number for number in count() if number not in seen)
    return Counting(length, fresh, sum(each.right for each in answers.values()), len(answers))


def _first_answers(history: History) -> dict[tuple[int, int], LineCounted]:
    """Hop gives the count away once a line is answered, so a second answer, from any tab or device, shows nothing."""
    first: dict[tuple[int, int], LineCounted] = {}
    for each in history.read(LineCounted, EndgamesPlayed.kind):
        first.setdefault((each.length, each.number), each)
    return first


def record_count(history: History, deed: CountLine) -> None:
    if (deed.length, deed.number) not in _first_answers(history):
        # The order decides the length, and a clock may have been put back.
        at = max([deed.at, *(each.at + 1 for each in history.read(LineCounted, EndgamesPlayed.kind)[-1:])])
        history.add(LineCounted(id=deed.id, at=at, length=deed.length, number=deed.number, right=deed.right))
