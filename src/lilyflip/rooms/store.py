"""Keeps rooms in the database. A change is written only over the version that it was made to."""

import json
import logging
import math
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sql
from pydantic import TypeAdapter

from lilyflip.errors import ReversiError
from lilyflip.rooms.database import Database, rooms
from lilyflip.rooms.errors import NoRoomError, TooFastError, UnavailableError
from lilyflip.rooms.room import Room
from lilyflip.rules import Color

IDLE_DAYS = 30
MOST_ROOMS = 50_000
MOST_AN_HOUR = 600
"""From one address, which may be a whole school's."""

_HOUR = 3600
_ROOM = TypeAdapter(Room)
_log = logging.getLogger("uvicorn.error")

_IS_LIVE = rooms.c.expires > sql.bindparam("now")
_WANTED = rooms.c.id.in_(sql.bindparam("ids", expanding=True))
_READ = sql.select(rooms.c.id, rooms.c.version, rooms.c.state).where(_WANTED, _IS_LIVE)
_VERSIONS = sql.select(rooms.c.id, rooms.c.version).where(_WANTED, _IS_LIVE)
_WRITE = sql.update(rooms).where(rooms.c.id == sql.bindparam("room"), rooms.c.version == sql.bindparam("seen"))


class Stored(NamedTuple):
    id: str
    version: int
    state: str

    def room(self) -> Room:
        """As it stands now, with its clock brought up to date."""
        room = _ROOM.validate_json(self.state)
        room.charge_clock(time.time())
        return room


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._connected = database.connected

    def add(self, room: Room, maker: str) -> Stored:
        """Also removes expired rooms, and forgets who made those that are over an hour old."""
        now, stored = time.time(), Stored(secrets.token_hex(8), 1, _text(room))
        count = sql.select(sql.func.count()).select_from(rooms)
        with self._connected() as connection:
            connection.execute(sql.delete(rooms).where(rooms.c.expires <= now))
            old = sql.update(rooms).where(rooms.c.maker > "", rooms.c.created < now - _HOUR)
            connection.execute(old.values(maker=None))
            if connection.execute(count.where(rooms.c.maker == maker)).scalar_one() >= MOST_AN_HOUR:
                raise TooFastError("errors/rooms.too-fast", most=MOST_AN_HOUR)
            if connection.execute(count).scalar_one() >= MOST_ROOMS:
                raise UnavailableError("errors/rooms.full", most=MOST_ROOMS)
            row = {**stored._asdict(), "created": now, "expires": _expiry(), "maker": maker}
            connection.execute(sql.insert(rooms), row)
        return stored

    def read(self, room_id: str) -> Stored:
        with self._connected() as connection:
            return _read_one(connection, room_id)

    def change(self, room_id: str, action: Callable[[Room], object]) -> Stored:
        """If another request gets in first, the action is done again on the room that it left."""
        with self._connected() as connection:
            while True:
                before = _read_one(connection, room_id)
                room = before.room()
                unchanged = _text(room)
                action(room)
                after = Stored(room_id, before.version + 1, _text(room))
                if after.state == unchanged:
                    return before
                row = {"version": after.version, "state": after.state, "expires": _expiry()}
                if connection.execute(_WRITE, {"room": room_id, "seen": before.version, **row}).rowcount:
                    return after

    def news(self, versions: Mapping[str, int]) -> dict[str, Stored | None]:
        """The rooms that are no longer at these versions. None stands for one that is gone or damaged."""
        with self._connected() as connection:
            rows = connection.execute(_VERSIONS, {"ids": list(versions), "now": time.time()})
            latest = {row.id: row.version for row in rows}
            changed = [room_id for room_id, version in versions.items() if latest.get(room_id) != version]
            found = connection.execute(_READ, {"ids": changed, "now": time.time()}).all() if changed else []
        return dict.fromkeys(changed) | {row.id: Stored(*row) for row in found if _is_whole(Stored(*row))}


def is_room_id(text: str) -> bool:
    """Anything else may be more than the database's encoding can hold."""
    return text.isascii() and text.isalnum()


def _read_one(connection: sql.Connection, room_id: str) -> Stored:
    row = connection.execute(_READ, {"ids": [room_id], "now": time.time()}).first() if is_room_id(room_id) else None
    if row is None:
        raise NoRoomError("errors/rooms.no-room", days=IDLE_DAYS)
    if not _is_whole(Stored(*row)):
        raise NoRoomError("errors/rooms.damaged")
    return Stored(*row)


# Remembering the answer also keeps a damaged room from filling the log.
@lru_cache(1024)
def _is_whole(stored: Stored) -> bool:
    with suppress(ValueError, KeyError, ReversiError):
        room = stored.room()
        is_numbered = isinstance(stored.version, int) and stored.version > 0
        has_seats = "host" in room.seats and all(seat.token_hash.isascii() for seat in room.seats.values())
        has_clocks = room.used.keys() == set(Color) and math.isfinite(sum(room.used.values(), room.since or 0))
        if is_numbered and has_seats and has_clocks and len(room.game.moves) == len(room.moves):
            return True
    _log.warning("Room %s cannot be opened, because its row in the database is damaged.", stored.id)
    return False


def _text(room: Room) -> str:
    """In ASCII, which a database in any encoding can hold."""
    return json.dumps(_ROOM.dump_python(room, mode="json"), separators=(",", ":"))


def _expiry() -> float:
    return time.time() + IDLE_DAYS * 24 * _HOUR
