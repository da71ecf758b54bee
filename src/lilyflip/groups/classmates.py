"""A pupil's name is also in the games that they played against classmates."""

import time
from dataclasses import replace
from datetime import date
from functools import partial

import sqlalchemy as sql

from lilyflip.database.connection import wipe_journal
from lilyflip.database.tables import bundles
from lilyflip.groups import histories
from lilyflip.groups.store import new_name
from lilyflip.history.coding import to_json
from lilyflip.history.entries import Deed, following
from lilyflip.history.saved_games import SavedGame, shelf_of
from lilyflip.history.shelves import History


def rename_in_games(connection: sql.Connection, group: str, old: str, new: str | None) -> None:
    """With no new name, the old one is erased."""
    if old in ("", new):
        return
    in_rooms = bundles.c.group_id == group, bundles.c.shelf.startswith(shelf_of("room-"))
    shelves: dict[str, set[str]] = {}
    for row in connection.execute(sql.select(bundles).where(*in_rooms)).all():
        if to_json(old) in row.text:
            shelves.setdefault(row.player, set()).add(row.shelf)
    for player, theirs in shelves.items():
        histories.change(connection, group, player, partial(_rename, theirs, old, new), theirs)
    if shelves:
        wipe_journal(connection)


def _rename(shelves: set[str], old: str, new: str | None, history: History) -> None:
    deed = Deed(writer=new_name(), count=1, at=int(1000 * time.time()), day=date.today())
    for game in [each for shelf in shelves for each in history.read(SavedGame, shelf) if old in each.names.values()]:
        names = {color: kept for color, name in game.names.items() if (kept := new if name == old else name)}
        history.add(following(game, replace(game, names=names), deed), game)
