"""Adds earlier games and the uptime, gives each timed room a `Clock`, and forgets the makers."""

import json
import time
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import sqlalchemy as sql
from alembic import op

from lilyflip.errors import ReversiError
from lilyflip.play import Clock
from lilyflip.rules import Color, Game
from lilyflip.rules.starts import STARTS

revision = "2"
down_revision = "1"

_IDLE_SECONDS = 30 * 24 * 3600
_TIMED = sql.text("SELECT id, state FROM rooms WHERE id > :after AND state NOT LIKE :untimed ORDER BY id LIMIT 200")
_WRITE = sql.text("UPDATE rooms SET state = :state, deadline = :deadline WHERE id = :id")


def upgrade() -> None:
    # They were stored as a bare hash, from which an address can be worked out.
    op.execute("UPDATE rooms SET maker = NULL WHERE maker IS NOT NULL")
    op.add_column("rooms", sql.Column("deadline", sql.Double))
    op.create_index("ix_rooms_deadline", "rooms", ["deadline"])
    op.create_table(
        "room_games",
        sql.Column("room", sql.String(32), primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("game", sql.Text, nullable=False),
    )
    uptime = op.create_table(
        "room_uptime",
        sql.Column("beat", sql.Double, nullable=False),
        sql.Column("downtime", sql.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"beat": _convert_clocks(op.get_bind(), time.time()), "downtime": 0}])


def _convert_clocks(connection: sql.Connection, now: float) -> float:
    """Returns the time of the last change in any room, after which the server may have been down."""
    # In SQLite, the bound keeps out a damaged value that is not a number.
    expires = connection.execute(sql.text("SELECT max(expires) FROM rooms WHERE expires < 1e12")).scalar()
    last_up, after = expires - _IDLE_SECONDS if expires else now, ""
    while rows := connection.execute(_TIMED, {"after": after, "untimed": '%"seconds":null%'}).all():
        changes, after = [], rows[-1].id
        for row in rows:
            # A damaged room stays as it is, and costs only itself.
            with suppress(ValueError, LookupError, TypeError, ArithmeticError, ReversiError):
                room = json.loads(row.state)
                deadline = _convert_clock(room, now)
                last_up = max(last_up, room["since"] or 0)
                changes.append({"id": row.id, "state": json.dumps(room, separators=(",", ":")), "deadline": deadline})
        if changes:
            connection.execute(_WRITE, changes)
    return min(last_up, now)


def _convert_clock(room: dict[str, Any], now: float) -> float | None:
    """Returns its deadline."""
    seconds, start = room["settings"]["seconds"], room["settings"]["start"]
    game = Game(STARTS["victorian" if start == "victorian" else "diagonal"], room["moves"])
    mover, used = game.position.turn, room["used"]
    deadline: float | None = room["since"] and room["since"] + seconds - used[mover]
    # A fallen flag was shown and never stored. The players may have seen it, so it stays down.
    if deadline and deadline <= now:
        used[mover], deadline = seconds, None
        room.update(stopped={"loser": mover, "ending": "time"}, since=None, offer=None)
    room["clock"] = asdict(Clock.having_used(1000 * seconds, {side: round(1000 * used[side]) for side in Color}, game))
    del room["used"]
    return deadline
