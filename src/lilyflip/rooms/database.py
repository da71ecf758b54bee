"""Opens the rooms' database, and brings its tables up to date."""

from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sql
from alembic import command, config

from lilyflip.errors import ReversiError

PATIENCE_SECONDS = 4

rooms = sql.Table(
    "rooms",
    sql.MetaData(),
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("state", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("expires", sql.Double, nullable=False, index=True),
    sql.Column("maker", sql.String(64), index=True),
)

# Servers that start together must migrate one at a time.
_EXCLUSIVE = {"sqlite": ["BEGIN IMMEDIATE"], "postgresql": ["BEGIN", "SELECT pg_advisory_xact_lock(8864)"]}


def engine_for(address: str | None) -> sql.Engine:
    """It connects only when it is first used. Each statement is a transaction of its own."""
    try:
        url = sql.make_url(address) if address else sql.URL.create("sqlite", database=str(_default_file()))
    except (sql.exc.ArgumentError, ValueError):
        raise ReversiError("--database takes an address such as sqlite:///rooms.db or postgresql://host/name") from None
    url = url.set(drivername="postgresql") if url.drivername == "postgres" else url
    is_sqlite = url.get_backend_name() == "sqlite"
    if url.get_backend_name() not in _EXCLUSIVE or (is_sqlite and url.database in (None, "", ":memory:")):
        raise ReversiError(f"--database must be an SQLite file or a PostgreSQL database, not {url}")
    try:
        engine = sql.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_pre_ping=not is_sqlite,
            connect_args={"timeout" if is_sqlite else "connect_timeout": PATIENCE_SECONDS - 1},
        )
    except (ImportError, sql.exc.NoSuchModuleError) as error:
        raise ReversiError(f'--database has no driver ({error}): pip install ".[postgres]"') from None
    if is_sqlite:
        sql.event.listen(engine, "connect", _set_up_sqlite)
    return engine


def migrate(engine: sql.Engine) -> None:
    if engine.url.database == str(_default_file()):
        _default_file().parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        for statement in _EXCLUSIVE[engine.dialect.name]:
            connection.exec_driver_sql(statement)
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "lilyflip.rooms:migrations")
        command.upgrade(settings, "head")
        connection.exec_driver_sql("COMMIT")


def _default_file() -> Path:
    return platformdirs.user_data_path("lilyflip", appauthor=False) / "rooms.db"


def _set_up_sqlite(connection: Any, _record: object) -> None:
    """Readers never wait for a writer. A commit survives a killed server, though not always a power cut."""
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
