"""The tables as they stand today. `migrations/` makes them."""

import json
from typing import Any

import sqlalchemy as sql


class Json(sql.TypeDecorator[Any]):
    """In ASCII, which a database in any encoding can hold."""

    impl = sql.Text
    cache_ok = True

    def process_bind_param(self, value: Any, _dialect: sql.Dialect) -> str | None:
        return None if value is None else json.dumps(value, separators=(",", ":"))

    def process_result_value(self, value: str | None, _dialect: sql.Dialect) -> Any:
        return None if value is None else json.loads(value)


TABLES = sql.MetaData()
rooms = sql.Table(
    "rooms",
    TABLES,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("state", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("expires", sql.Double, nullable=False, index=True),
    sql.Column("maker", sql.String(64), index=True),
    sql.Column("deadline", sql.Double, index=True),
)
games = sql.Table(
    "room_games",
    TABLES,
    sql.Column("room", sql.String(32), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
)
uptime = sql.Table(
    "room_uptime",
    TABLES,
    sql.Column("beat", sql.Double, nullable=False),
    sql.Column("downtime", sql.Double, nullable=False),
)

groups = sql.Table(
    "groups",
    TABLES,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("name", Json, nullable=False),
    sql.Column("kind", sql.String(16), nullable=False),
    # Whether a command on the server's own computer made it.
    sql.Column("is_own", sql.Boolean, nullable=False),
    sql.Column("is_erased", sql.Boolean, nullable=False),
    # The members' token and the seats' are worked out from this, and it changes when they are replaced.
    sql.Column("salt", sql.String(32), nullable=False),
    # When they last were, if ever.
    sql.Column("replaced", sql.Double),
    # Changes with the list of players.
    sql.Column("stamp", sql.String(16), nullable=False),
    sql.Column("used", sql.Double, nullable=False),
)
tokens = sql.Table(
    "group_tokens",
    TABLES,
    sql.Column("hash", sql.String(64), primary_key=True),
    sql.Column("group_id", sql.String(32), nullable=False, index=True),
    # "teacher", "member", or "code" for a short code.
    sql.Column("role", sql.String(16), nullable=False),
    sql.Column("made", sql.Double, nullable=False),
)
# What each visitor has lately done of the things that are limited.
attempts = sql.Table(
    "group_attempts",
    TABLES,
    sql.Column("id", sql.String(16), primary_key=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("visitor", sql.String(64), nullable=False),
    sql.Column("expires", sql.Double, nullable=False),
)
players = sql.Table(
    "group_players",
    TABLES,
    sql.Column("group_id", sql.String(32), primary_key=True),
    sql.Column("id", sql.String(40), primary_key=True),
    # Their name and animal. Null once they are removed: the row stays, so that no device brings them back.
    sql.Column("card", Json),
    sql.Column("settings", Json),
    # Changes with their bundles.
    sql.Column("stamp", sql.String(16), nullable=False),
    # The stamp of the last change that was more than a move.
    sql.Column("milestone", sql.String(16), nullable=False),
    sql.Column("size", sql.Integer, nullable=False),
    sql.Column("seen", sql.Double, nullable=False),
    # The game that the teacher has sent them to.
    sql.Column("summons", Json),
)
bundles = sql.Table(
    "group_bundles",
    TABLES,
    sql.Column("group_id", sql.String(32), primary_key=True),
    sql.Column("player", sql.String(40), primary_key=True),
    sql.Column("shelf", sql.String(100), primary_key=True),
    sql.Column("name", sql.String(100), primary_key=True),
    sql.Column("text", Json, nullable=False),
)
work = sql.Table(
    "group_work",
    TABLES,
    sql.Column("group_id", sql.String(32), primary_key=True),
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("work", sql.Text, nullable=False),
    sql.Column("made", sql.Double, nullable=False),
)
rounds = sql.Table(
    "group_rounds",
    TABLES,
    sql.Column("group_id", sql.String(32), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    # Changes with its state.
    sql.Column("stamp", sql.String(16), nullable=False),
    # It names players by their ids alone, so that removing one leaves no name here.
    sql.Column("state", Json, nullable=False),
)
# A room holds its players' names, and so goes when one of them is removed.
seats = sql.Table(
    "group_seats",
    TABLES,
    sql.Column("group_id", sql.String(32), primary_key=True),
    sql.Column("player", sql.String(40), primary_key=True),
    sql.Column("room", sql.String(32), primary_key=True),
)
