"""The work that a teacher has set a class, and putting it into each pupil's history."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sql

from lilyflip.database import tables
from lilyflip.database.connection import transaction
from lilyflip.database.refusals import ConflictError, ErasedError, NotFoundError
from lilyflip.errors import ReversiError
from lilyflip.groups import histories
from lilyflip.history.entries import DAY, SetWork
from lilyflip.history.shelves import History
from lilyflip.progress import set_work
from lilyflip.progress.set_work import LAPSES_AFTER, WorkItem

MOST_OPEN = 8
MOST_KEPT = 100
"""With what has lapsed or was withdrawn. The oldest of those give way."""

_JUST_SET = DAY // 24
_rows = tables.work.c


class ClassWork(NamedTuple):
    id: str
    work: WorkItem | None
    """None once it is withdrawn. The row stays, so that a withdrawal which was cut off can be finished."""
    at: int
    is_open: bool


def all_of(connection: sql.Connection, group: str) -> list[ClassWork]:
    """Oldest first."""
    found, since = [], _now() - LAPSES_AFTER
    for row in connection.execute(sql.select(tables.work).where(_rows.group_id == group).order_by(_rows.made)):
        # A newer release may have set what this one does not know.
        with suppress(ReversiError):
            work, at = WorkItem.parse(row.work) if row.work else None, round(1000 * row.made)
            found.append(ClassWork(row.id, work, at, work is not None and at > since))
    return found


def find(connection: sql.Connection, group: str, name: str) -> WorkItem:
    work = next((each.work for each in all_of(connection, group) if each.id == name), None)
    if work is None:
        raise NotFoundError("errors/classes.no-work")
    return work


def add(connection: sql.Connection, group: str, name: str, work: WorkItem) -> None:
    """The same name sets nothing again, and nor does the same work within an hour."""
    with transaction(connection, alone=group):
        before = all_of(connection, group)
        if any(each.id == name or (each.work == work and each.at > _now() - _JUST_SET) for each in before):
            return
        if sum(each.is_open for each in before) >= MOST_OPEN:
            raise ConflictError("errors/classes.most-work", most=MOST_OPEN)
        oldest = [each.id for each in before if not each.is_open][: max(len(before) + 1 - MOST_KEPT, 0)]
        connection.execute(sql.delete(tables.work).where(_rows.group_id == group, _rows.id.in_(oldest)))
        connection.execute(sql.insert(tables.work).values(group_id=group, id=name, work=str(work), made=time.time()))


def withdraw(connection: sql.Connection, group: str, name: str) -> None:
    if any(each.id == name for each in all_of(connection, group)):
        connection.execute(sql.update(tables.work).where(_rows.group_id == group, _rows.id == name).values(work=""))


def hand_out(connection: sql.Connection, group: str, player: str) -> None:
    """Brings one history into line with the class's work. Doing it again changes nothing."""
    if works := all_of(connection, group):
        # One pupil who has just been removed, or whose history is full, must not keep it from the others.
        with suppress(ErasedError, ConflictError):
            histories.change(connection, group, player, lambda history: _align(history, works), [SetWork.kind])


def _align(history: History, works: Sequence[ClassWork]) -> None:
    theirs = {each.name for each in history.read(SetWork)}
    for each in works:
        if each.work and each.is_open:
            set_work.assign(history, each.work, each.id, each.at)
        elif not each.work and each.id in theirs:
            set_work.withdraw(history, each.id, _now())


def _now() -> int:
    return round(1000 * time.time())
