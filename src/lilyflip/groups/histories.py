"""Keeps players' histories in the database, as the same bundles that a browser stores."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import sqlalchemy as sql

from lilyflip.database.connection import transaction, wipe_journal
from lilyflip.database.refusals import ConflictError
from lilyflip.database.tables import bundles, groups, players
from lilyflip.groups.roster import row_of
from lilyflip.groups.store import new_name
from lilyflip.history.shelves import Change, History, MissingShelvesError

T = TypeVar("T")

MEGABYTE = 10**6
MOST_FOR_A_PLAYER = 20 * MEGABYTE
MOST_FOR_A_GROUP = 200 * MEGABYTE
MOST_FOR_VISITORS = 4000 * MEGABYTE
"""For all the groups that were not made on the server's own computer."""

_THEIRS = bundles.c.group_id == sql.bindparam("group"), bundles.c.player == sql.bindparam("whose")
_NAMES = sql.select(bundles.c.shelf, bundles.c.name).where(*_THEIRS)
_READ = _NAMES.add_columns(bundles.c.text).where(bundles.c.shelf.in_(sql.bindparam("shelves", expanding=True)))
_REMOVE = sql.delete(bundles).where(
    *_THEIRS, bundles.c.shelf == sql.bindparam("on"), bundles.c.name == sql.bindparam("called")
)
_STAMP = sql.update(players).where(
    players.c.group_id == sql.bindparam("group"),
    players.c.id == sql.bindparam("whose"),
    players.c.stamp == sql.bindparam("before"),
)
_INSERT = sql.insert(bundles)
_SIZE = sql.select(sql.func.coalesce(sql.func.sum(players.c.size), 0))
# The totals are looked at once for so much growth, and not for each move.
_CHECKED_EVERY = 10_000


class Changed(NamedTuple, Generic[T]):
    answer: T
    changes: list[Change]
    before: str
    """The player's stamp."""
    after: str


def names_of(connection: sql.Connection, group: str, player: str) -> list[str]:
    """Each bundle's, as `SHELF:NAME`."""
    return [f"{shelf}:{name}" for shelf, name in connection.execute(_NAMES, {"group": group, "whose": player})]


def shelves_of(connection: sql.Connection, group: str, player: str, wanted: Iterable[str]) -> dict[str, dict[str, str]]:
    shelves: dict[str, dict[str, str]] = {shelf: {} for shelf in wanted}
    if shelves:
        for shelf, name, text in connection.execute(_READ, {"group": group, "whose": player, "shelves": list(shelves)}):
            shelves[shelf][name] = text
    return shelves


def consult(
    connection: sql.Connection, group: str, player: str, question: Callable[[History], T], shelves: Iterable[str] = ()
) -> T:
    """Stores nothing. Naming the `shelves` that it needs only saves time."""
    return _ask(connection, group, player, question, shelves)[0]


def change(
    connection: sql.Connection,
    group: str,
    player: str,
    action: Callable[[History], T],
    shelves: Iterable[str] = (),
    row: sql.Row[Any] | None = None,
) -> Changed[T]:
    """If another request gets in first, the action is done again on the history that it left."""
    while True:
        row = row or row_of(connection, group, player)
        answer, history, stored = _ask(connection, group, player, action, shelves)
        history.read_untidy()
        changes = _real(history.changes(), stored)
        if not changes:
            return Changed(answer, [], row.stamp, row.stamp)
        growth = sum(len(each.text) if each.text else -len(stored[each.shelf][each.name]) for each in changes)
        _require_room(connection, group, row.size, growth)
        stamp = new_name()
        news = {"stamp": stamp, "size": row.size + growth, "milestone": row.milestone if history.only_moved else stamp}
        with transaction(connection):
            is_first = connection.execute(
                _STAMP, {"group": group, "whose": player, "before": row.stamp, **news}
            ).rowcount
            if is_first:
                _write(connection, group, player, changes)
        if is_first:
            if history.has_erased:
                wipe_journal(connection)
            return Changed(answer, changes, row.stamp, stamp)
        row = None


def _ask(
    connection: sql.Connection, group: str, player: str, question: Callable[[History], T], wanted: Iterable[str]
) -> tuple[T, History, dict[str, dict[str, str]]]:
    """Every shelf that the changes touch has been read."""
    shelves = shelves_of(connection, group, player, wanted)
    while True:
        history = History(shelves)
        try:
            answer = question(history)
            history.require(*history.added_to)
        except MissingShelvesError as missing:
            shelves |= shelves_of(connection, group, player, missing.shelves)
        else:
            return answer, history, shelves


def _real(changes: Sequence[Change], stored: dict[str, dict[str, str]]) -> list[Change]:
    """Without those that store what is there, or remove what is not."""
    own = (each for each in dict.fromkeys(changes) if not each.partner)
    return [each for each in own if bool(each.text) != (each.name in stored.get(each.shelf, ()))]


def _write(connection: sql.Connection, group: str, player: str, changes: Sequence[Change]) -> None:
    if gone := [{"on": each.shelf, "called": each.name} for each in changes if not each.text]:
        connection.execute(_REMOVE, [{"group": group, "whose": player, **each} for each in gone])
    if new := [{"shelf": each.shelf, "name": each.name, "text": each.text} for each in changes if each.text]:
        connection.execute(_INSERT, [{"group_id": group, "player": player, **each} for each in new])


def _require_room(connection: sql.Connection, group: str, size: int, growth: int) -> None:
    if growth > 0 and size + growth > MOST_FOR_A_PLAYER:
        raise ConflictError("errors/groups.large-player", most=MOST_FOR_A_PLAYER // MEGABYTE)
    if (size + growth) // _CHECKED_EVERY <= size // _CHECKED_EVERY:
        return
    if connection.execute(_SIZE.where(players.c.group_id == group)).scalar_one() + growth > MOST_FOR_A_GROUP:
        raise ConflictError("errors/groups.large-group", most=MOST_FOR_A_GROUP // MEGABYTE)
    if not connection.scalar(sql.select(groups.c.is_own).where(groups.c.id == group)):
        visitors = _SIZE.where(players.c.group_id == groups.c.id, ~groups.c.is_own)
        if connection.execute(visitors).scalar_one() + growth > MOST_FOR_VISITORS:
            raise ConflictError("errors/groups.large-server", most=MOST_FOR_VISITORS // MEGABYTE)
