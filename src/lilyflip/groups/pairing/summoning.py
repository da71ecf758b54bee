"""Sends each pupil's devices to their game in the latest round, for as long as it has no result."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from lilyflip.database.connection import transaction
from lilyflip.database.tables import players
from lilyflip.database.tokens import hashed
from lilyflip.groups.access import Access, derived_token
from lilyflip.groups.pairing.rounds import Board, rounds_of
from lilyflip.groups.roster import one, rows_of
from lilyflip.rooms import for_classes
from lilyflip.rooms.room import Role
from lilyflip.rules import Color
from lilyflip.service.views import View

SUMMONS_HOURS = 2
"""Longer than a lesson. A game that is left unfinished must not take over the next one."""


@dataclass(frozen=True)
class Summons(View):
    id: str
    address: str
    """Of the page with their game."""
    room: str | None = None
    role: Role | None = None
    token: str | None = None
    """Of their seat in the room."""
    game: str | None = None
    """For the odd one out: the game to begin, against `level`."""
    level: str | None = None
    teach: bool = True


def seat_token(access: Access, player: str, room: str) -> str:
    """Each of the player's devices gets the same one, and none is stored."""
    return derived_token(access.salt, player, room)


def summon(connection: sql.Connection, group: str) -> None:
    """After any change to the rounds, within its transaction."""
    rows, wanted = {row.id: row for row in rows_of(connection, group) if row.card}, {}
    for latest in rounds_of(connection, group, 1):
        until = latest.made + 3600 * SUMMONS_HOURS
        for board in latest.boards:
            if not board.result and all(pupil in rows for pupil, _, _ in board.seats()):
                for pupil, color, _ in board.seats():
                    wanted[pupil] = {"id": latest.id, "until": until, **_whereabouts(board, color)}
    for pupil, row in rows.items():
        if row.summons != wanted.get(pupil):
            connection.execute(sql.update(players).where(one(group, pupil)).values(summons=wanted.get(pupil)))


def handed(access: Access, player: str, stored: dict[str, Any]) -> Summons:
    facts = {name: value for name, value in stored.items() if name != "until"}
    return Summons(**facts, token=seat_token(access, player, stored["room"]) if "room" in stored else None)


def renew(connection: sql.Connection, access: Access) -> None:
    """For when a pupil has been removed, or the members' token replaced, which replaces the seats' too."""
    with transaction(connection, alone=access.group):
        summon(connection, access.group)
        for board in (board for latest in rounds_of(connection, access.group, 1) for board in latest.boards):
            if board.room:
                tokens = [seat_token(access, pupil, board.room) for pupil, _, _ in board.seats()]
                for_classes.change_tokens(connection, board.room, *map(hashed, tokens))


def _whereabouts(board: Board, color: Color) -> dict[str, object]:
    if board.room:
        role = "host" if color is Color.BLACK else "guest"
        return {"address": f"room#id={board.room}", "room": board.room, "role": role}
    return {"address": f"./#game={board.game}", "game": board.game, "level": board.level, "teach": board.teach}
