"""The rooms as one server process sees them: calls to the store, and news for those who are watching."""

import asyncio
import threading
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field

from lilyflip.database.calls import Calls
from lilyflip.database.connection import Database
from lilyflip.database.refusals import UnavailableError
from lilyflip.rooms.room import EarlierGame, Room
from lilyflip.rooms.store import Action, RoomStore, Stored
from lilyflip.rooms.uptime import BEAT_SECONDS, Uptime

MOST_WATCHERS = 5000
# Sooner than FastAPI's own keep-alive comment, which a page cannot see.
HEARTBEAT_SECONDS = 14
# A change that another process has made is found by asking the database, which works alike on every kind.
_POLL_SECONDS = 0.04
_UNREAD = 0


@dataclass
class _Channel:
    latest: Stored | None
    """None once the room, its database or this server is going away."""
    watchers: int = 0
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def hear(self, news: Stored | None, known: Stored | None = None) -> None:
        """`known` was the latest before the database was asked.

        If it still is, a lower version is no late answer: the database has gone back, as to a backup.
        """
        if self.latest and (news is None or news.version > self.latest.version or self.latest is known):
            self.changed.set()
            self.latest, self.changed = news, asyncio.Event()


class LiveRooms:
    def __init__(self, database: Database, closing: threading.Event) -> None:
        self._database = database
        self._uptime = Uptime()
        self._store = RoomStore(self._database, self._uptime)
        self._closing = closing
        self._call = Calls(database, "rooms", self._uptime.interrupt)
        self._channels: dict[str, _Channel] = {}
        self._watchers = 0
        self._polling: asyncio.Task[None] | None = None

    async def keep_time(self) -> None:
        """Runs as long as the server does. It also brings an existing database up to date, or logs why not."""
        is_first = True
        while not self._closing.is_set():
            with suppress(UnavailableError, OSError):
                if self._database.may_exist if is_first else self._database.may_be_written:
                    await self._call(self._store.keep_time, "used")
            is_first = False
            await asyncio.sleep(BEAT_SECONDS)

    async def add(self, room: Room, maker: str) -> Stored:
        return await self._call(lambda: self._store.add(room, maker), "written")

    async def read(self, room_id: str) -> Stored:
        return await self._call(lambda: self._store.read(room_id))

    async def earlier_games(self, room_id: str, after: int) -> list[EarlierGame]:
        return await self._call(lambda: self._store.earlier_games(room_id, after))

    async def change(self, room_id: str, action: Action) -> Stored:
        """It returns only when the change has been committed."""
        stored = await self._call(lambda: self._store.change(room_id, action), "written")
        if room_id in self._channels:
            self._channels[room_id].hear(stored)
        return stored

    def close(self) -> None:
        self._call.close()

    def watch(self, room_id: str, seen: int) -> AsyncGenerator[Stored, None]:
        """The room after each change since a version, and as a heartbeat.

        It reads nothing itself, so that a crowd whose server has died can come back at once.
        """
        if self._watchers >= MOST_WATCHERS:
            raise UnavailableError("errors/rooms.crowded")
        return self._updates(room_id, seen)

    async def _updates(self, room_id: str, seen: int) -> AsyncGenerator[Stored, None]:
        channel = self._channels.setdefault(room_id, _Channel(Stored(room_id, _UNREAD, "")))
        channel.watchers += 1
        self._watchers += 1
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            if channel.latest and channel.latest.version == _UNREAD:
                await channel.changed.wait()
            while stored := channel.latest:
                changed = channel.changed
                if stored.version != seen:
                    yield stored._replace(now=self._uptime.now())
                seen = _UNREAD
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
        finally:
            channel.watchers -= 1
            self._watchers -= 1
            if not channel.watchers and self._channels.get(room_id) is channel:
                del self._channels[room_id]

    async def _poll(self) -> None:
        while self._channels:
            await asyncio.sleep(_POLL_SECONDS)
            known = {room_id: each.latest for room_id, each in self._channels.items() if each.latest}
            for room_id, news in (await self._news(known)).items():
                if channel := self._channels.get(room_id) if news else self._channels.pop(room_id, None):
                    channel.hear(news, known[room_id])

    async def _news(self, known: dict[str, Stored]) -> dict[str, Stored | None]:
        versions = {room_id: each.version for room_id, each in known.items()}
        with suppress(UnavailableError):
            if not self._closing.is_set():
                return await self._call(lambda: self._store.news(versions))
        return dict.fromkeys(versions)
