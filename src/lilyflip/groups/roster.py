"""The players of a group."""

import time
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from lilyflip.database.connection import transaction, wipe_journal
from lilyflip.database.refusals import ConflictError, ErasedError, NotFoundError
from lilyflip.database.tables import bundles, groups, players, seats
from lilyflip.groups.access import Access
from lilyflip.groups.store import erase_rooms, new_name
from lilyflip.history.players import ANIMALS, free_name, is_nameless
from lilyflip.language import Voice
from lilyflip.service.views import View

MOST_PLAYERS = 100
HERE_SECONDS = 30
"""Long enough for a device to miss saying so once."""

_ONE = sql.select(players).where(players.c.group_id == sql.bindparam("group"), players.c.id == sql.bindparam("player"))


@dataclass(frozen=True)
class Member(View):
    id: str
    """It is also their `mark` on each device."""
    name: str
    animal: str


def rows_of(connection: sql.Connection, group: str) -> list[sql.Row[Any]]:
    """Whoever played last comes first. Those who were removed have no `card`."""
    latest = players.c.seen.desc(), players.c.id
    return list(connection.execute(sql.select(players).where(players.c.group_id == group).order_by(*latest)))


def is_here(row: sql.Row[Any]) -> bool:
    """Whether the player has Lilyflip open on some device now."""
    return bool(abs(time.time() - row.seen) < HERE_SECONDS)


def members(connection: sql.Connection, group: str) -> list[Member]:
    return [Member(row.id, **row.card) for row in rows_of(connection, group) if row.card]


def row_of(connection: sql.Connection, group: str, player: str) -> sql.Row[Any]:
    is_possible = player.isascii() and player.isprintable()
    row = connection.execute(_ONE, {"group": group, "player": player}).first() if is_possible else None
    if row is None:
        raise NotFoundError("errors/groups.no-player")
    if row.card is None:
        raise ErasedError("errors/groups.removed")
    return row


def one(group: str, player: str) -> sql.ColumnElement[bool]:
    return (players.c.group_id == group) & (players.c.id == player)


def add(
    connection: sql.Connection, access: Access, name: str, animal: str | None, player: str | None, voice: Voice
) -> Member:
    """Adding the same `player` again changes nothing. A name that is taken gets a number."""
    with transaction(connection, alone=access.group):
        if player and any(row.id == player for row in rows_of(connection, access.group)):
            return Member(player, **row_of(connection, access.group, player).card)
        others = members(connection, access.group)
        if len(others) >= MOST_PLAYERS:
            raise ConflictError("errors/groups.most-players", most=MOST_PLAYERS)
        # Someone who plays alone needs no name.
        taken = [each.name for each in others]
        name = free_name(name, taken, voice) if name or name in taken else name
        card = {"name": name, "animal": animal or min(ANIMALS, key=[each.animal for each in others].count)}
        member, stamp = Member(player or new_name(), **card), new_name()
        row = {"group_id": access.group, "id": member.id, "card": card, "stamp": stamp, "milestone": stamp}
        connection.execute(sql.insert(players).values(**row, size=0, seen=0))
        _note_change(connection, access.group)
    return member


def change(connection: sql.Connection, access: Access, player: str, name: str | None, animal: str | None) -> Member:
    """A member may pick an animal, and name someone who has no name yet."""
    with transaction(connection, alone=access.group):
        before = row_of(connection, access.group, player).card
        card = {"name": name or before["name"], "animal": animal or before["animal"]}
        if card["name"] != before["name"]:
            if not is_nameless(before["name"]):
                access.require_teacher()
            others = (each for each in members(connection, access.group) if each.id != player)
            if any(each.name.casefold() == card["name"].casefold() for each in others):
                raise ConflictError("errors/groups.name-taken", name=card["name"])
        connection.execute(sql.update(players).where(one(access.group, player)).values(card=card))
        _note_change(connection, access.group)
    return Member(player, **card)


def remove(connection: sql.Connection, access: Access, player: str) -> None:
    """Erases all but their id."""
    access.require_teacher()
    with transaction(connection, alone=access.group):
        row_of(connection, access.group, player)
        bare = {"card": None, "settings": None, "summons": None, "size": 0, "seen": 0, "stamp": new_name()}
        connection.execute(sql.update(players).where(one(access.group, player)).values(bare))
        connection.execute(sql.delete(bundles).where(bundles.c.group_id == access.group, bundles.c.player == player))
        erase_rooms(connection, seats.c.group_id == access.group, seats.c.player == player)
        _note_change(connection, access.group)
    wipe_journal(connection)


def _note_change(connection: sql.Connection, group: str) -> None:
    noting = sql.update(groups).where(groups.c.id == group, ~groups.c.is_erased).values(stamp=new_name())
    if not connection.execute(noting).rowcount:
        raise ErasedError("errors/groups.erased")
