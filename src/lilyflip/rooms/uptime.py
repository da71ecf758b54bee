"""The time that the rooms' clocks run on. It stands still while no server is up and able to write to the database."""

import time

import sqlalchemy as sql

from lilyflip.database.tables import uptime

BEAT_SECONDS = 0.5
# With no beat for this long, every process was asleep or stuck, or the database has gone back to a backup.
SILENCE_SECONDS = 3.0

_SINCE = sql.bindparam("since", type_=sql.Double)
_NOW = sql.bindparam("now", type_=sql.Double)
_GAP = sql.case((uptime.c.beat < _SINCE, _SINCE - uptime.c.beat), else_=0)
_BEAT = sql.update(uptime).where(uptime.c.beat < _NOW).values(beat=_NOW, downtime=uptime.c.downtime + _GAP)
_READ = sql.select(uptime.c.beat, uptime.c.downtime)


class Uptime:
    """Seconds since 1970, less all the downtime.

    The database has the last moment at which any process vouched for being up. From then until this process
    came up is downtime.
    """

    def __init__(self) -> None:
        self._stored = 0.0, 0.0
        """The last beat, and the downtime before it."""
        self._up_since: float | None = None
        """When this process's unbroken contact with the database began."""

    def now(self) -> float:
        """By what was last read."""
        return self._by(*self._stored)

    def read(self, connection: sql.Connection) -> float:
        beat, downtime = connection.execute(_READ).one()
        self._stored = beat, downtime
        return self._by(beat, downtime)

    def beat(self, connection: sql.Connection, is_needed: bool) -> float:
        """Writes only if a clock needs it, and no other process has just done so."""
        if is_needed:
            beat, now = connection.execute(_READ).one().beat, time.time()
            if now - beat >= BEAT_SECONDS:
                connection.execute(_BEAT, {"since": self._vouched_since(beat, now), "now": now})
        self._up_since = self._up_since or time.time()
        return self.read(connection)

    def interrupt(self) -> None:
        self._up_since = None

    def _by(self, beat: float, downtime: float) -> float:
        now = time.time()
        return now - downtime - max(self._vouched_since(beat, now) - beat, 0)

    def _vouched_since(self, beat: float, now: float) -> float:
        return (self._up_since or now) if now - beat < SILENCE_SECONDS else now
