"""What a backup must not bring back: whatever has since been removed, erased or replaced."""

from typing import Any

import sqlalchemy as sql

from lilyflip.database.tables import groups, players, tokens
from lilyflip.groups import roster, store
from lilyflip.groups.access import Access
from lilyflip.groups.classmates import rename_in_games
from lilyflip.groups.pairing import summoning


def keep_removals(backup: sql.Connection, current: sql.Connection) -> None:
    """Does them again in a copy of the backup."""
    saved = {row.id: row for row in backup.execute(sql.select(groups))}
    for now in current.execute(sql.select(groups)).all():
        then = saved.get(now.id)
        if now.is_erased:
            store.erase(backup, _as_teacher(now))
            _take_links(backup, current, now.id)
        elif then and not then.is_erased:
            # A group that was made again after its database was lost has replaced nothing, and gets its old links back.
            is_replaced = (now.replaced or 0) > (then.replaced or 0)
            if is_replaced:
                _take_links(backup, current, now.id, name=then.name, stamp=then.stamp)
            access = _as_teacher(now if is_replaced else then)
            _remove_players(backup, current, access)
            summoning.renew(backup, access)


def _as_teacher(group: sql.Row[Any]) -> Access:
    return Access(group.id, "teacher", group.name, group.kind, group.salt, group.stamp)


def _take_links(backup: sql.Connection, current: sql.Connection, group: str, **staying: object) -> None:
    """The group's own row, but for what is `staying`, and its tokens."""
    for table, theirs, own in ((groups, groups.c.id == group, staying), (tokens, tokens.c.group_id == group, {})):
        backup.execute(sql.delete(table).where(theirs))
        for row in current.execute(sql.select(table).where(theirs)).mappings().all():
            backup.execute(sql.insert(table).values({**row, **own}))


def _remove_players(backup: sql.Connection, current: sql.Connection, access: Access) -> None:
    cards = {row.id: row.card for row in roster.rows_of(backup, access.group)}
    for row in roster.rows_of(current, access.group):
        if row.card:
            continue
        if row.id not in cards:
            # They came after the backup, and a device may still have them.
            backup.execute(sql.insert(players).values(row._asdict()))
        elif cards[row.id]:
            rename_in_games(backup, access.group, cards[row.id]["name"], None)
            roster.remove(backup, access, row.id)
