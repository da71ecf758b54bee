"""Adds groups."""

from typing import Any

import sqlalchemy as sql
from alembic import op

revision = "3"
down_revision = "2"

_ID, _PLAYER, _WORD, _HASH, _NAME = map(sql.String, (32, 40, 16, 64, 100))
_Columns = dict[str, Any]


def upgrade() -> None:
    flags: _Columns = {"is_own": sql.Boolean, "is_erased": sql.Boolean}
    _create("groups", {"id": _ID}, name=sql.Text, kind=_WORD, **flags, salt=_ID, stamp=_WORD, used=sql.Double)
    _create("group_tokens", {"hash": _HASH}, group_id=_ID, role=_WORD, made=sql.Double)
    op.create_index("ix_group_tokens_group_id", "group_tokens", ["group_id"])
    _create("group_attempts", {"id": _WORD}, kind=_WORD, visitor=_HASH, expires=sql.Double)
    member: _Columns = {"group_id": _ID, "id": _PLAYER}
    _create("group_players", member, stamp=_WORD, milestone=_WORD, size=sql.Integer, seen=sql.Double)
    for name in ("card", "settings", "summons"):
        op.add_column("group_players", sql.Column(name, sql.Text))
    _create("group_bundles", {"group_id": _ID, "player": _PLAYER, "shelf": _NAME, "name": _NAME}, text=sql.Text)
    _create("group_work", {"group_id": _ID, "id": _ID}, work=sql.Text, made=sql.Double)
    _create("group_rounds", {"group_id": _ID, "number": sql.Integer}, stamp=_WORD, state=sql.Text)
    _create("group_seats", {"group_id": _ID, "player": _PLAYER, "room": _ID})


def _create(table: str, key: _Columns, **others: Any) -> None:
    columns = (sql.Column(name, kind, primary_key=name in key, nullable=False) for name, kind in (key | others).items())
    op.create_table(table, *columns)
