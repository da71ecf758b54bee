"""The teacher's table: who is here, where each pupil is, who is stuck, and who has done the set work."""

import threading
import time
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sql

from lilyflip.database.refusals import ErasedError
from lilyflip.groups import histories, roster, work
from lilyflip.groups.access import Access
from lilyflip.history.entries import name_for
from lilyflip.language import Message, Voice
from lilyflip.progress.pupil import PupilReport, pupil_report, pupil_words
from lilyflip.progress.record import SHELVES
from lilyflip.service.views import View

READING_SECONDS = 0.4
"""A request begins on no more histories after this long, and leaves the rest to the next."""

_MOST_REMEMBERED = 3000


@dataclass(frozen=True)
class WorkStanding(View):
    text: str
    done: int
    is_done: bool


@dataclass(frozen=True)
class PupilStanding(View):
    stop: str
    step: str | None
    stuck: str | None
    stuck_at: str | None
    """The address of a page that shows the position."""
    games: int
    won: int
    strength: int | None
    lessons: int
    puzzles: int
    work: dict[str, WorkStanding]
    """By the work's id."""


@dataclass(frozen=True)
class PupilRow(roster.Member):
    is_here: bool
    seen: int | None
    """When they last were, in milliseconds since 1970."""
    standing: PupilStanding | None
    """Null if their history has not been read since it changed. Ask again."""


@dataclass(frozen=True)
class WorkColumn(View):
    id: str
    work: str
    """As it stands in a link."""
    title: str
    needs: int
    at: int
    is_open: bool
    """False once it has lapsed."""


@dataclass(frozen=True)
class ClassTable(View):
    name: str
    link_stamp: str
    """Changes when the members' link is replaced."""
    pupils: list[PupilRow]
    """By name."""
    work: list[WorkColumn]
    """Oldest first."""


class _Remembered(NamedTuple):
    milestone: str
    works: str
    """Stands for the class's work when it was read."""
    report: PupilReport
    read_at: float


_remembered: dict[tuple[str, str], _Remembered] = {}
_remembering = threading.Lock()


def table_of(connection: sql.Connection, access: Access, voice: Voice) -> ClassTable:
    """Reading a history also gives it any set work that it lacks."""
    works = work.all_of(connection, access.group)
    rows = [row for row in roster.rows_of(connection, access.group) if row.card]
    reports = _reports(connection, access.group, rows, name_for(*((each.id, bool(each.work)) for each in works)))
    columns = list(_columns(works, voice))
    pupils = [
        PupilRow(
            id=row.id,
            **row.card,
            is_here=roster.is_here(row),
            seen=round(1000 * row.seen) or None,
            standing=_standing(reports[row.id], columns, voice) if row.id in reports else None,
        )
        for row in rows
    ]
    pupils.sort(key=lambda each: (unicodedata.normalize("NFKD", each.name.casefold()), each.id))
    return ClassTable(access.name, name_for(access.salt), pupils, columns)


def _columns(works: Sequence[work.ClassWork], voice: Voice) -> Iterator[WorkColumn]:
    """A title that comes again gets a number."""
    times = Counter[str]()
    for each in works:
        if each.work:
            title = voice.text(each.work.title)
            times[title] += 1
            if times[title] > 1:
                title = voice.text(Message("class.column.again", title=title, number=times[title]))
            yield WorkColumn(each.id, str(each.work), title, each.work.needs, each.at, each.is_open)


def _reports(
    connection: sql.Connection, group: str, rows: Sequence[sql.Row[Any]], works: str
) -> dict[str, PupilReport]:
    """Those that are up to date. Whoever has waited longest is read first, so busy pupils keep nobody out."""
    reports, waiting = {}, {}
    for row in rows:
        known = _remembered.get((group, row.id))
        if known and (known.milestone, known.works) == (row.milestone, works):
            reports[row.id] = known.report
        else:
            waiting[row.id] = known.read_at if known else 0
    deadline = time.monotonic() + READING_SECONDS
    for player in sorted(waiting, key=waiting.__getitem__):
        with suppress(ErasedError):
            reports[player] = _read(connection, group, player, works)
        if time.monotonic() >= deadline:
            break
    return reports


def _read(connection: sql.Connection, group: str, player: str, works: str) -> PupilReport:
    work.hand_out(connection, group, player)
    # It is taken first, so that a change in the middle has the history read again.
    milestone = roster.row_of(connection, group, player).milestone
    report = histories.consult(connection, group, player, pupil_report, SHELVES)
    with _remembering:
        _remembered.pop((group, player), None)
        _remembered[group, player] = _Remembered(milestone, works, report, time.monotonic())
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
    return report


def _standing(report: PupilReport, columns: Sequence[WorkColumn], voice: Voice) -> PupilStanding:
    words = pupil_words(report)
    return PupilStanding(
        stop=voice.text(words.stop),
        step=voice.text(words.step) if words.step else None,
        stuck=voice.text(words.stuck) if words.stuck else None,
        stuck_at=report.stuck.address if report.stuck else None,
        games=report.games,
        won=report.won,
        strength=report.strength,
        lessons=report.lessons,
        puzzles=report.puzzles,
        work={
            column.id: WorkStanding(voice.text(words.work[column.id]), theirs.done, theirs.is_done)
            for column in columns
            if (theirs := report.work.get(column.id))
        },
    )
