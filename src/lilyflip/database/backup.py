"""A backup is an SQLite file with a copy of every table, whichever kind of database it comes from."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sql

from lilyflip.database.connection import VERSION_TABLE, Database, transaction, wipe_journal
from lilyflip.database.tables import TABLES, attempts, groups, players, rooms
from lilyflip.errors import ReversiError

_ROWS_AT_ONCE = 200


def back_up(database: Database, file: Path) -> str:
    """As the database stood at one moment, even while a server uses it. Says what is in it."""
    if not database.may_exist:
        raise ReversiError(f"there is nothing to back up: {database.name} does not exist")
    if file.exists():
        raise ReversiError(f"{file} exists already: choose another name")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        with _opened(draft) as copy, database.connected(is_long=True) as source:
            is_sqlite = source.dialect.name == "sqlite"
            source.exec_driver_sql("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            contents = _copy(source, copy)
            source.exec_driver_sql("COMMIT")
            wipe_journal(copy)
        draft.rename(file)
    return contents


def restore(
    database: Database, file: Path, replace: bool, amend: Callable[[sql.Connection, sql.Connection], None]
) -> str:
    """All of it, or nothing. First `amend` may change a copy of the backup, and is also given the database."""
    with tempfile.TemporaryDirectory() as folder:
        # Opening brings an older one up to date, which must not change the user's own file.
        draft = Path(shutil.copyfile(file, Path(folder, "backup")))
        _require_backup(draft, file)
        with _opened(draft) as source, database.connected(is_long=True) as target:
            if not replace and any(target.scalar(sql.select(each.c.id).limit(1)) for each in (players, rooms)):
                raise ReversiError(f"{database.name} already holds {_contents(target)}: --replace erases them")
            amend(source, target)
            contents = _copy(source, target)
            wipe_journal(target)
    return contents


def _require_backup(draft: Path, file: Path) -> None:
    engine = sql.create_engine(sql.URL.create("sqlite", database=str(draft)), poolclass=sql.NullPool)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"SELECT * FROM {VERSION_TABLE}").one()
            is_whole = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
    except sql.exc.SQLAlchemyError:
        is_whole = False
    if not is_whole:
        raise ReversiError(f"{file} is damaged, or was not made by `lilyflip backup`")


@contextmanager
def _opened(file: Path) -> Iterator[sql.Connection]:
    address = sql.URL.create("sqlite", database=str(file)).render_as_string()
    with closing(Database(address)) as database, database.connected() as connection:
        yield connection


def _copy(source: sql.Connection, target: sql.Connection) -> str:
    with transaction(target):
        for table in TABLES.tables.values():
            target.execute(sql.delete(table))
            for rows in () if table is attempts else _parts(source, table):
                target.execute(sql.insert(table), rows)
    return _contents(source)


def _parts(source: sql.Connection, table: sql.Table) -> Iterator[list[dict[str, object]]]:
    key = list(table.primary_key)
    query = first = sql.select(table).order_by(*key).limit(_ROWS_AT_ONCE)
    while rows := [dict(row) for row in source.execute(query).mappings()]:
        yield rows
        if len(rows) < _ROWS_AT_ONCE:
            return
        query = first.where(sql.tuple_(*key) > tuple(rows[-1][each.name] for each in key))


def _contents(connection: sql.Connection) -> str:
    counted = {"group": ~groups.c.is_erased, "player": players.c.card.is_not(None), "room": rooms.c.id.is_not(None)}
    counts = {name: connection.scalar(sql.select(sql.func.count()).where(rows)) for name, rows in counted.items()}
    return ", ".join(f"{count} {name}{'s' * (count != 1)}" for name, count in counts.items())
