"""Making, erasing and expiring groups."""

import secrets
import time

import sqlalchemy as sql

from lilyflip.database import tables
from lilyflip.database.connection import transaction, wipe_journal
from lilyflip.database.refusals import UnavailableError
from lilyflip.database.tables import groups, tokens
from lilyflip.groups.access import DAY, Access, Kind, count_attempt, set_teachers_token

MOST_GROUPS = 1000
MOST_AN_HOUR = 100
"""From one address."""
IDLE_DAYS = 400
"""Longer than a year, for a club that meets in one term."""


def new_name() -> str:
    """For a group, a player or a stamp."""
    return secrets.token_hex(8)


def make(connection: sql.Connection, group: str, name: str, kind: Kind, token: str, visitor: str | None) -> None:
    """No visitor stands for a command on the server's own computer, which no stranger's groups can keep out."""
    if visitor:
        if connection.execute(sql.select(sql.func.count()).where(~groups.c.is_erased)).scalar_one() >= MOST_GROUPS:
            raise UnavailableError("errors/groups.full", most=MOST_GROUPS)
        count_attempt(connection, "group", visitor, MOST_AN_HOUR, 3600)
    row = {"id": group, "name": name, "kind": kind, "is_own": not visitor, "is_erased": False, "used": time.time()}
    connection.execute(sql.insert(groups).values(**row, salt=secrets.token_hex(16), stamp=new_name()))
    set_teachers_token(connection, group, token)


def rename(connection: sql.Connection, access: Access, name: str) -> None:
    access.require_teacher()
    with transaction(connection, alone=access.group):
        wanted = groups.c.id == access.group, ~groups.c.is_erased
        connection.execute(sql.update(groups).where(*wanted).values(name=name, stamp=new_name()))


def erase(connection: sql.Connection, access: Access) -> None:
    """Its id and the hashes of its tokens stay until they expire, so that each device is told to erase its copy."""
    access.require_teacher()
    with transaction(connection, alone=access.group):
        _empty(connection, access.group)
        connection.execute(sql.delete(tokens).where(tokens.c.group_id == access.group, tokens.c.role == "code"))
        connection.execute(sql.update(groups).where(groups.c.id == access.group).values(name="", is_erased=True))
    wipe_journal(connection)


def expire(connection: sql.Connection) -> None:
    """Removes the classes that nobody uses. Their devices keep their copies."""
    is_idle = (groups.c.used < time.time() - IDLE_DAYS * DAY) & ((groups.c.kind == "class") | groups.c.is_erased)
    for group in connection.scalars(sql.select(groups.c.id).where(is_idle)).all():
        with transaction(connection, alone=group):
            _empty(connection, group)
            connection.execute(sql.delete(tokens).where(tokens.c.group_id == group))
            connection.execute(sql.delete(groups).where(groups.c.id == group))
        wipe_journal(connection)


def erase_rooms(connection: sql.Connection, *seated: sql.ColumnElement[bool]) -> None:
    """Those of some rows of `seats`."""
    rooms = sql.select(tables.seats.c.room).where(*seated)
    connection.execute(sql.delete(tables.games).where(tables.games.c.room.in_(rooms)))
    connection.execute(sql.delete(tables.rooms).where(tables.rooms.c.id.in_(rooms)))
    connection.execute(sql.delete(tables.seats).where(*seated))


def _empty(connection: sql.Connection, group: str) -> None:
    erase_rooms(connection, tables.seats.c.group_id == group)
    # The players go first: a history is written only while its player's row is held.
    for table in (tables.players, tables.bundles, tables.work, tables.rounds):
        connection.execute(sql.delete(table).where(table.c.group_id == group))
