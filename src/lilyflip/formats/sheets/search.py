"""Finds the legal games that a score sheet comes to with the fewest faults.

It follows the numbers for as long as they are legal, and doubts every place that it passes. A fault often shows only
many moves later, so doubts are taken up as in sequential decoding: the line that got furthest for its faults is next.
"""

import heapq
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.rules import Position, Square
from lilyflip.rules.position import sides
from lilyflip.rules.symmetry import MIRROR_ROWS

Sheet = bytes
"""The number on each square from a1, with 0 for none."""

CENTRE = (Square.D4, Square.E4, Square.D5, Square.E5)
# Counted in moves tried and not in seconds, so that every device offers the same repairs.
MOST_STEPS = 150_000

_MOST_FAULTS = 12
_MOST_STRAYS = 2
# How many moves further a line must get to be worth one more fault.
_FAULT_IN_MOVES = 20
_CENTRE_BITS = sum(1 << square for square in CENTRE)
_INDICES = tuple(range(64))


class SheetFault(StrEnum):
    MISSING = auto()
    """The move's square is blank, and its number is nowhere."""
    UNCOUNTED = auto()
    """The move's square is blank, and the numbers go on without it."""
    MISPLACED = auto()
    """The move's number is on `other`, which is the wrong square."""
    MISWRITTEN = auto()
    SWAPPED = auto()
    """The move's number is on `other`, and it has that one's."""
    REPEATED = auto()
    """The move has the number of the one before, and the numbers go on from there."""
    SKIPPED = auto()
    """The numbers jump from `number` to `written`."""
    PASSED = auto()
    """A pass took a number."""
    STRAY = auto()
    """The square has a number, but was never played."""


class Fix(NamedTuple):
    fault: SheetFault
    number: int
    """The one that was due, as the sheet counts."""
    square: int = 0
    written: int = 0
    """What the square has."""
    other: int = 0


class Reading(NamedTuple):
    moves: bytes
    fixes: tuple[Fix, ...]


class _Place(NamedTuple):
    """A position, and what is left of the sheet."""

    own: int
    other: int
    legal: int
    has_passed: bool
    """Whether a side has just passed, and that has no number."""
    sheet: Sheet
    numbers: int
    """A bit for each number that is left."""
    due: int
    moves: bytes
    fixes: tuple[Fix, ...]
    faults: int
    may_number_passes: bool = True
    """A writer who leaves out one pass leaves out all."""


def search(sheet: Sheet) -> tuple[list[Reading], bool]:
    """Readings, among them those with the fewest faults, and whether the search had the steps to find all those."""
    return _Search().run(sheet)


class _Search:
    def __init__(self) -> None:
        self._doubts: list[tuple[int, int, int, _Place]] = []
        self._arrivals = count()
        self._fewest = _MOST_FAULTS
        self._found: list[tuple[int, Reading]] = []
        self._steps = 0

    def run(self, sheet: Sheet) -> tuple[list[Reading], bool]:
        numbers = sum(1 << number for number in set(sheet))
        usual = [Position.start(), Position.start().transformed(MIRROR_ROWS)]
        for start in [Position.empty()] if any(sheet[square] for square in CENTRE) else usual:
            own, other = sides(start)
            self._follow(_Place(own, other, _legal(own, other), False, sheet, numbers, 1, b"", (), 0))
        while self._doubts and self._steps <= MOST_STEPS:
            *_, faults, place = heapq.heappop(self._doubts)
            if faults <= self._fewest:
                for mended in _mended(place):
                    self._follow(mended)
        return [reading for faults, reading in self._found if faults <= self._fewest], self._steps <= MOST_STEPS

    def _follow(self, place: _Place) -> None:
        """Play on as the sheet says."""
        self._steps += 1
        faults = place.faults + _faults_left(place)
        if faults > self._fewest or self._steps > MOST_STEPS:
            return
        sheet, due = place.sheet, place.due
        if sheet.count(0) >= 64 - _MOST_STRAYS:
            self._finish(place)
        # Where the numbers are out of step, mending them is a fault that has been counted already.
        is_odd = sheet.count(due) != 1 or (due > 1 and due - 1 in sheet)
        faults = max(faults + (not is_odd), place.faults + 1)
        if faults <= self._fewest and place.legal and any(sheet):
            rank = faults * _FAULT_IN_MOVES - len(place.moves)
            heapq.heappush(self._doubts, (rank, next(self._arrivals), faults, place))
        if place.has_passed and place.may_number_passes and due not in sheet and place.numbers >> due:
            self._follow(_with_pass_numbered(place))
        square = sheet.find(due)
        while square >= 0:
            if place.legal >> square & 1:
                self._follow(_played(place, square, sheet, due + 1))
            square = sheet.find(due, square + 1)

    def _finish(self, place: _Place) -> None:
        strays = [
            Fix(SheetFault.STRAY, place.due, square, number) for square, number in enumerate(place.sheet) if number
        ]
        is_sound = not strays and all(fix.fault is SheetFault.PASSED for fix in place.fixes)
        place = _with_forced_end(place)
        faults = 0 if is_sound else place.faults + len(strays)
        if place.moves and faults <= self._fewest:
            # Where passes have numbers, a reading that costs one more may have more of those, and fewer slips.
            leeway = not is_sound and any(fix.fault is SheetFault.PASSED for fix in place.fixes)
            self._fewest = min(self._fewest, faults + leeway)
            self._found.append((faults, Reading(place.moves, (*place.fixes, *strays))))


def _with_forced_end(place: _Place) -> _Place:
    """People leave out the last moves where there was no choice."""
    end = place
    while end.legal.bit_count() == 1:
        square = end.legal.bit_length() - 1
        end = _played(end, square, end.sheet, end.due + 1, Fix(SheetFault.MISSING, end.due, square))
    return place if end.legal else end


def _with_pass_numbered(place: _Place) -> _Place:
    """It is no slip, so it costs only what its gap was expected to cost."""
    after = place._replace(has_passed=False, due=place.due + 1, fixes=(*place.fixes, Fix(SheetFault.PASSED, place.due)))
    return after._replace(faults=place.faults + max(0, _faults_left(place) - _faults_left(after)))


def _mended(place: _Place) -> Iterator[_Place]:
    """The places that one more fault leads to."""
    sheet, due = place.sheet, place.due
    claimant = sheet.find(due)

    def played(fault: SheetFault, square: int, rest: Sheet, next_due: int) -> _Place:
        fix = Fix(fault, due, square, sheet[square], max(claimant, 0))
        return _played(place, square, rest, next_due, fix)

    if claimant < 0 and (later := place.numbers >> due):
        resumed = due + (later & -later).bit_length() - 1
        fixes = (*place.fixes, Fix(SheetFault.SKIPPED, due, written=resumed))
        yield place._replace(due=resumed, fixes=fixes, faults=place.faults + 1)
    for square in kernel.select(place.legal, _INDICES):
        written = sheet[square]
        if written and written == due - 1:
            yield played(SheetFault.REPEATED, square, sheet, due)
        if claimant < 0:
            yield played(SheetFault.MISWRITTEN if written else SheetFault.MISSING, square, sheet, due + 1)
        elif not written:
            yield played(SheetFault.UNCOUNTED, square, sheet, due)
            yield played(SheetFault.MISPLACED, square, _with(sheet, claimant, 0), due + 1)
        elif written > due:
            yield played(SheetFault.SWAPPED, square, _with(sheet, claimant, written), due + 1)


def _played(place: _Place, square: int, sheet: Sheet, due: int, *fix: Fix) -> _Place:
    flipped = kernel.flips(place.own, place.other, square)
    own, other = place.other ^ flipped, place.own | flipped | 1 << square
    legal = _legal(own, other)
    if has_passed := not legal:
        own, other, legal = other, own, kernel.moves(other, own)
    written, rest = sheet[square], _with(sheet, square, 0)
    numbers = place.numbers if written in rest else place.numbers & ~(1 << written)
    moves, fixes, faults = place.moves + bytes((square,)), place.fixes + fix, place.faults + len(fix)
    may_number_passes = place.may_number_passes and not place.has_passed
    return _Place(own, other, legal, has_passed, rest, numbers, due, moves, fixes, faults, may_number_passes)


def _legal(own: int, other: int) -> int:
    return _CENTRE_BITS & ~(own | other) or kernel.moves(own, other)


def _with(sheet: Sheet, square: int, number: int) -> Sheet:
    return sheet[:square] + bytes((number,)) + sheet[square + 1 :]


def _faults_left(place: _Place) -> int:
    """What the numbers show with no board. One miswritten number makes both a gap and a spare, so these do not add."""
    ahead = place.numbers >> place.due
    spares = 64 - place.sheet.count(0) - ahead.bit_count()
    # The lowest bit is the last move's. A number on top or far from the rest may belong in a gap, and so makes none.
    ahead = ahead << 1 | 1
    below_top = (1 << ahead.bit_length() - 1) - 1
    runs = ahead & (ahead << 1 | ahead >> 1 | ahead << 2 & below_top) | 1
    return max(spares, (runs & ~(runs << 1)).bit_count() - 1)


def in_order(sheet: Sheet) -> Sequence[Square]:
    """The squares that have a number, from the lowest."""
    return sorted((square for square in Square if sheet[square]), key=sheet.__getitem__)
