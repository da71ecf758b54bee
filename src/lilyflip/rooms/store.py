"""Keeps rooms in the database. A change is written only over the version that it was made to."""

import json
import logging
import math
import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sql
from pydantic import TypeAdapter
from sqlalchemy.dialects import postgresql, sqlite

from lilyflip.database.connection import Database
from lilyflip.database.refusals import NotFoundError, TooFastError, UnavailableError
from lilyflip.database.tables import games, rooms, seats
from lilyflip.errors import ReversiError
from lilyflip.rooms.room import EarlierGame, Room
from lilyflip.rooms.uptime import Uptime

IDLE_DAYS = 30
IDLE_SECONDS = IDLE_DAYS * 24 * 3600
MOST_ROOMS = 50_000
MOST_AN_HOUR = 600
"""From one address, which may be a whole school's."""

_HOUR = 3600
_FLAGS_AT_ONCE = 50
_INSTANT = 0.002
_ROOM = TypeAdapter(Room)
_GAME = TypeAdapter(EarlierGame)
_log = logging.getLogger("uvicorn.error")

_IS_LIVE = rooms.c.expires > sql.bindparam("now")
_WANTED = rooms.c.id.in_(sql.bindparam("ids", expanding=True))
_READ = sql.select(rooms.c.id, rooms.c.version, rooms.c.state).where(_WANTED, _IS_LIVE)
_VERSIONS = sql.select(rooms.c.id, rooms.c.version).where(_WANTED, _IS_LIVE)
_WRITE = sql.update(rooms).where(rooms.c.id == sql.bindparam("room"), rooms.c.version == sql.bindparam("seen"))
# A class's rooms are left to it, so that no result goes before it has been read.
_IS_A_VISITORS = rooms.c.id.not_in(sql.select(seats.c.room))
_RUNNING = sql.select(rooms.c.id, rooms.c.deadline).where(rooms.c.deadline > 0).order_by(rooms.c.deadline)

Action = Callable[[Room, float], object]
"""It is also given the time."""


class Stored(NamedTuple):
    id: str
    version: int
    state: str
    now: float = 0

    def room(self) -> Room:
        """With its clock brought up to `now`. Only a write lets a flag fall, so that no outage can raise it again."""
        room = _ROOM.validate_json(self.state)
        if deadline := room.deadline:
            room.charge_clock(min(self.now, deadline - _INSTANT))
        return room


class RoomStore:
    def __init__(self, database: Database, uptime: Uptime) -> None:
        self._connected = database.connected
        self._uptime = uptime

    def add(self, room: Room, maker: str) -> Stored:
        """Also removes expired rooms, and forgets who made those that are over an hour old."""
        now, count = time.time(), sql.select(sql.func.count()).select_from(rooms)
        with self._connected() as connection:
            expired = (rooms.c.expires <= now) & _IS_A_VISITORS
            connection.execute(sql.delete(games).where(games.c.room.in_(sql.select(rooms.c.id).where(expired))))
            connection.execute(sql.delete(rooms).where(expired))
            old = sql.update(rooms).where(rooms.c.maker > "", rooms.c.created < now - _HOUR)
            connection.execute(old.values(maker=None))
            if connection.execute(count.where(rooms.c.maker == maker)).scalar_one() >= MOST_AN_HOUR:
                raise TooFastError("errors/rooms.too-fast", most=MOST_AN_HOUR)
            if connection.execute(count.where(_IS_A_VISITORS)).scalar_one() >= MOST_ROOMS:
                raise UnavailableError("errors/rooms.full", most=MOST_ROOMS)
            return insert(connection, secrets.token_hex(8), room, maker)

    def read(self, room_id: str) -> Stored:
        with self._connected() as connection:
            return self._current(connection, room_id)[0]

    def change(self, room_id: str, action: Action) -> Stored:
        """If another request gets in first, the action is done again on the room that it left."""
        with self._connected() as connection:
            while True:
                before, room = self._current(connection, room_id, will_change=True)
                unchanged, game = _text(_ROOM, room), room.as_earlier_game()
                action(room, before.now)
                if _text(_ROOM, room) == unchanged:
                    return before
                # First, so that no crash can lose it. A game that is over stays as it is, whichever request wins.
                if room.number != game.number:
                    _add_game(connection, room_id, game)
                if after := write(connection, before, room):
                    return after

    def earlier_games(self, room_id: str, after: int) -> list[EarlierGame]:
        with self._connected() as connection:
            number = self._current(connection, room_id)[1].number
            wanted = games.c.room == room_id, games.c.number > after, games.c.number < number
            texts = connection.scalars(sql.select(games.c.game).where(*wanted).order_by(games.c.number)).all()
        return games_from(room_id, texts)

    def keep_time(self) -> None:
        """Vouches that a server is up, and ends the games whose time has run out."""
        with self._connected() as connection:
            running = connection.execute(_RUNNING.limit(_FLAGS_AT_ONCE)).all()
            now = self._uptime.beat(connection, is_needed=bool(running))
            for row in running:
                if row.deadline <= now:
                    try:
                        self._current(connection, row.id)
                    except NotFoundError:
                        connection.execute(sql.update(rooms).where(rooms.c.id == row.id).values(deadline=None))

    def news(self, versions: Mapping[str, int]) -> dict[str, Stored | None]:
        """The rooms that are no longer at these versions. None stands for one that is gone or damaged."""
        with self._connected() as connection:
            rows = connection.execute(_VERSIONS, {"ids": list(versions), "now": time.time()})
            latest = {row.id: row.version for row in rows}
            changed = [room_id for room_id, version in versions.items() if latest.get(room_id) != version]
            found = connection.execute(_READ, {"ids": changed, "now": time.time()}).all() if changed else []
            if found:
                self._uptime.read(connection)
        return dict.fromkeys(changed) | {row.id: Stored(*row) for row in found if is_whole(Stored(*row))}

    def _current(self, connection: sql.Connection, room_id: str, will_change: bool = False) -> tuple[Stored, Room]:
        """The room as it stands now. If a flag has fallen, that is written first."""
        while True:
            stored = _read_one(connection, room_id)
            room = _ROOM.validate_json(stored.state)
            if room.clock is None:
                return stored, room
            # Every process must agree on the time at which a clock starts, so that needs a fresh beat.
            now = self._uptime.beat(connection, is_needed=True) if will_change else self._uptime.read(connection)
            was_stopped = room.stopped
            room.charge_clock(now)
            if room.stopped == was_stopped:
                return stored._replace(now=now), room
            write(connection, stored, room)


def is_room_id(text: str) -> bool:
    """Anything else may be more than the database's encoding can hold."""
    return text.isascii() and text.isalnum()


def insert(connection: sql.Connection, room_id: str, room: Room, maker: str | None) -> Stored:
    stored = Stored(room_id, 1, _text(_ROOM, room))
    row = {"id": stored.id, "version": stored.version, "state": stored.state}
    connection.execute(sql.insert(rooms), {**row, "created": time.time(), "expires": _expiry(), "maker": maker})
    return stored


def games_from(room_id: str, texts: Iterable[str]) -> list[EarlierGame]:
    found = []
    for text in texts:
        try:
            found.append(_GAME.validate_json(text))
        except ValueError:
            _log.warning("A game of room %s is left out, because its row in the database is damaged.", room_id)
    return found


def _read_one(connection: sql.Connection, room_id: str) -> Stored:
    row = connection.execute(_READ, {"ids": [room_id], "now": time.time()}).first() if is_room_id(room_id) else None
    if row is None:
        raise NotFoundError("errors/rooms.no-room", days=IDLE_DAYS)
    if not is_whole(Stored(*row)):
        raise NotFoundError("errors/rooms.damaged")
    return Stored(*row)


def write(connection: sql.Connection, before: Stored, room: Room) -> Stored | None:
    """None if another request got in first."""
    after = before._replace(version=before.version + 1, state=_text(_ROOM, room))
    row = {"version": after.version, "state": after.state, "expires": _expiry(), "deadline": room.deadline}
    return after if connection.execute(_WRITE, {"room": before.id, "seen": before.version, **row}).rowcount else None


def _add_game(connection: sql.Connection, room_id: str, game: EarlierGame) -> None:
    adding = sqlite.insert(games) if connection.dialect.name == "sqlite" else postgresql.insert(games)
    upsert = adding.on_conflict_do_update(index_elements=["room", "number"], set_={"game": adding.excluded.game})
    connection.execute(upsert, {"room": room_id, "number": game.number, "game": _text(_GAME, game)})


# Remembering the answer also keeps a damaged room from filling the log.
@lru_cache(1024)
def is_whole(stored: Stored) -> bool:
    with suppress(ValueError, KeyError, ReversiError):
        room = _ROOM.validate_json(stored.state)
        is_numbered = isinstance(stored.version, int) and stored.version > 0
        has_seats = "host" in room.seats and all(seat.token_hash.isascii() for seat in room.seats.values())
        has_clocks = (room.clock is None) == (room.settings.seconds is None) and math.isfinite(room.since or 0)
        if is_numbered and has_seats and has_clocks and len(room.seated.game.moves) == len(room.moves):
            return True
    _log.warning("Room %s cannot be opened, because its row in the database is damaged.", stored.id)
    return False


def _text(kind: TypeAdapter[Any], value: object) -> str:
    """In ASCII, which a database in any encoding can hold."""
    return json.dumps(kind.dump_python(value, mode="json"), separators=(",", ":"))


def _expiry() -> float:
    return time.time() + IDLE_SECONDS
