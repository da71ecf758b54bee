"""The household and the classes that the commands open. Their tokens are in the user's own data folder."""

import json
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sql

from lilyflip.database.address import default_file
from lilyflip.database.refusals import WrongTokenError
from lilyflip.database.tables import groups
from lilyflip.database.tokens import new_token
from lilyflip.errors import ReversiError
from lilyflip.groups import access, store
from lilyflip.groups.access import Kind
from lilyflip.history.coding import BAD_DATA, reader

VERSION = 1
LONGEST_NAME = 60


class OwnGroup(NamedTuple):
    id: str
    kind: Kind
    name: str
    token: str
    """The teacher's."""
    former: tuple[str, ...] = ()
    """The other names that it has been opened under."""

    def renamed(self, name: str) -> "OwnGroup":
        return self._replace(name=name, former=tuple(each for each in (*self.former, self.name) if each != name))

    @property
    def page(self) -> str:
        return f"{'class' if self.kind == 'class' else 'join'}#group={self.id}&token={self.token}"


def tokens_file() -> Path:
    return default_file().with_name("groups.json")


def own_groups() -> list[OwnGroup]:
    """The one that was opened last comes first."""
    try:
        kept = json.loads(tokens_file().read_bytes())
        if kept["version"] != VERSION:
            raise ReversiError(f"{tokens_file()} is from a newer Lilyflip")
        return list(reader(tuple[OwnGroup, ...])(kept["groups"]))
    except FileNotFoundError:
        return []
    except ReversiError:
        raise
    except BAD_DATA:
        raise ReversiError(f"{tokens_file()} is damaged: move it away, and the groups get new tokens") from None


def keep_own(found: list[OwnGroup]) -> None:
    folder = tokens_file().parent
    folder.mkdir(0o700, parents=True, exist_ok=True)
    # Only its owner can read a temporary file.
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
        json.dump({"version": VERSION, "groups": found}, file)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(tokens_file())


def open_own(connection: sql.Connection, kind: Kind, name: str | None, renew: bool = False) -> OwnGroup:
    """Makes it if need be. With no name, it is the one of its kind that was opened last.

    Whoever can write to the database needs no token to be the teacher, so one that is lost or out of date is replaced.
    """
    rows = {
        row.id: row for row in connection.execute(sql.select(groups).where(groups.c.is_own).order_by(groups.c.used))
    }
    kept = {each.id: each for each in own_groups()}
    stored = {row.id: OwnGroup(row.id, row.kind, row.name, "") for row in reversed(rows.values()) if not row.is_erased}
    # One that the database lacks comes last. It is made again under its old id, and its devices fill it.
    known = [kept[each].renamed(stored[each].name) for each in kept if each in stored]
    known += [
        *(stored[each] for each in stored if each not in kept),
        *(kept[each] for each in kept if each not in rows),
    ]
    group = _called(name, [each for each in known if each.kind == kind])
    group = group or OwnGroup(store.new_name(), kind, name or "Lilyflip", "")
    is_valid = group.id in rows and _opens(connection, group)
    if renew or not group.token or (group.id in rows and not is_valid):
        group, is_valid = group._replace(token=new_token()), False
    keep_own([group, *(each for each in known if each.id != group.id and each.token)])
    if group.id not in rows:
        store.make(connection, group.id, group.name, kind, group.token, None)
    elif not is_valid:
        access.set_teachers_token(connection, group.id, group.token)
    if renew:
        access.replace_members_token(connection, access.admit(connection, group.id, group.token))
    return group


def _called(name: str | None, found: list[OwnGroup]) -> OwnGroup | None:
    """A group answers to an old name, unless another has it now."""
    wanted = (name or "").casefold()
    now = (each for each in found if wanted in ("", each.name.casefold()))
    once = (each for each in found if wanted in map(str.casefold, each.former))
    return next(now, None) or next(once, None)


def _opens(connection: sql.Connection, group: OwnGroup) -> bool:
    try:
        access.admit(connection, group.id, group.token)
    except WrongTokenError:
        return False
    return True
