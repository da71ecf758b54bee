"""The rooms of a class, which makes and erases them in its own transactions. No limit on visitors applies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sql

from lilyflip.database.tables import games, rooms
from lilyflip.play import SeatedGame
from lilyflip.rooms import store
from lilyflip.rooms.room import Person, Room
from lilyflip.rooms.store import Stored
from lilyflip.rules import Color


class ClassGame(NamedTuple):
    number: int
    host: Color
    players: dict[Color, Person]
    seated: SeatedGame
    changed: float
    """When the room was last used."""
    is_begun: bool
    """Whether a move has ever been made in the room."""


def add(connection: sql.Connection, name: str, room: Room) -> None:
    store.insert(connection, name, room, maker=None)


def games_in(connection: sql.Connection, names: Sequence[str], first: bool = False) -> dict[str, ClassGame]:
    """The game on each room's board, or its `first`. A room that has expired is read too, but not a damaged one."""
    found = {}
    for row in connection.execute(sql.select(rooms).where(rooms.c.id.in_(names))).all() if names else ():
        if not store.is_whole(stored := Stored(row.id, row.version, row.state)):
            continue
        room = stored.room()
        game = room.as_earlier_game()
        if first and room.number > 1:
            texts = connection.scalars(sql.select(games.c.game).where(games.c.room == row.id, games.c.number == 1))
            if not (earlier := store.games_from(row.id, texts.all())):
                continue
            game = earlier[0]
            room = replace(room, moves=game.moves, stopped=game.stopped)
        changed, is_begun = row.expires - store.IDLE_SECONDS, bool(room.moves) or room.round > 1
        found[row.id] = ClassGame(game.number, game.host, game.players, room.seated, changed, is_begun)
    return found


def change_tokens(connection: sql.Connection, name: str, host_hash: str, guest_hash: str) -> None:
    def change(room: Room) -> None:
        room.seats["host"].token_hash, room.seats["guest"].token_hash = host_hash, guest_hash

    _change(connection, name, change)


def set_result(connection: sql.Connection, name: str, has_result: bool) -> None:
    _change(connection, name, lambda room: room.set_result(has_result))


def _change(connection: sql.Connection, name: str, action: Callable[[Room], None]) -> None:
    wanted = sql.select(rooms.c.id, rooms.c.version, rooms.c.state).where(rooms.c.id == name)
    while (row := connection.execute(wanted).first()) and store.is_whole(before := Stored(*row)):
        room = before.room()
        action(room)
        if store.write(connection, before, room):
            return
