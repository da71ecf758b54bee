"""The database: opens it, brings its tables up to date, and opens it afresh after any failure."""

import logging
import os
import socket
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sql
from alembic import command, config, migration, script

from lilyflip.database.address import BAD_ADDRESS, default_file, parse, without_secrets
from lilyflip.database.sqlite_files import Identities, SqliteFiles
from lilyflip.errors import ReversiError

PATIENCE_SECONDS = 3
"""How long the database may keep a connection waiting."""
VERSION_TABLE = "lilyflip_version"

# A server that is cut off must not keep the others out.
_BEGIN = {
    "sqlite": ["BEGIN IMMEDIATE"],
    "postgresql": ["BEGIN", f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE_SECONDS}s'"],
}
_log = logging.getLogger("uvicorn.error")


class DatabaseAwayError(Exception):
    """The database cannot be reached, read or written. The text says why, and is fit for the log."""


class Database:
    """It connects only when it is first used. Outside `transaction`, each statement is one of its own."""

    def __init__(self, address: str | None) -> None:
        url = parse(address)
        is_sqlite = url.get_backend_name() == "sqlite"
        self.name = without_secrets("/".join(filter(None, (url.host, url.database))) or "PostgreSQL", address)
        self._address = address
        self._files = SqliteFiles(url) if is_sqlite else None
        self._engine = _engine_for(url, is_sqlite)
        self._opening = threading.Lock()
        self._is_open = self._is_closed = False
        self._held: Identities = {}
        self._busy_until = 0.0
        self._sockets: dict[object, socket.socket] = {}
        sql.event.listen(self._engine, "connect", _set_up_sqlite if is_sqlite else self._set_up_postgresql, insert=True)
        for ending in ("close", "invalidate"):
            sql.event.listen(self._engine, ending, self._forget_socket)

    @property
    def may_exist(self) -> bool:
        return self._files is None or self._files.main.exists()

    @property
    def may_be_written(self) -> bool:
        return self._files is None or os.access(self._files.main, os.W_OK)

    @contextmanager
    def connected(self, is_long: bool = False) -> Iterator[sql.Connection]:
        """What is written in the block is safe once the block has ended without a `DatabaseAwayError`."""
        with self._deadline() as is_overdue:
            try:
                held = self._open()
                with self._engine.connect() as connection:
                    if is_long:
                        sql.event.listen(connection, "after_cursor_execute", self._note_progress)
                    yield connection
                    # SQLite goes on writing to a file that has been deleted.
                    if self._identities() != held:
                        raise OSError("its file was deleted or replaced")
            except (sql.exc.SQLAlchemyError, OSError) as error:
                self._is_open = False
                cause = f"no answer in {PATIENCE_SECONDS} seconds" if is_overdue.is_set() else self._cause(error)
                raise DatabaseAwayError(cause) from None

    def close(self) -> None:
        """Also frees any thread that is waiting for an answer."""
        self._is_closed = True
        self._engine.dispose()
        self._hang_up()

    def _cause(self, error: Exception) -> str:
        return " ".join(without_secrets(str(getattr(error, "orig", error)), self._address).split())

    def _identities(self) -> Identities:
        return self._files.identities() if self._files else {}

    def _open(self) -> Identities:
        with self._opening:
            if self._is_closed:
                raise OSError("the server is shutting down")
            if not self._is_open or self._identities() != self._held:
                try:
                    self._reopen()
                # A driver has no one class for what it raises over an address that it cannot use.
                except Exception as error:
                    raise OSError(self._cause(error)) from None
            return self._held

    def _reopen(self) -> None:
        held, self._held, self._is_open = self._held, {}, False
        if self._files:
            if held and self._identities().get(self._files.main) != held.get(self._files.main):
                _log.warning("%s was deleted or replaced, and all that was in it went with it.", self.name)
                # If it was only moved, it takes its latest changes along.
                with suppress(sql.exc.SQLAlchemyError), self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(FULL)")
            self._files.remove_orphans(held)
        self._engine.dispose()
        if self._files:
            if self._files.main == default_file().resolve():
                self._files.main.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._files.make_private()
        is_writable = self.may_be_written
        with self._engine.connect() as connection:
            _migrate(connection, self._note_progress)
            self._held = self._identities()
        # A connection to a read-only file stays read-only, so it serves for one use.
        self._is_open = is_writable

    def _note_progress(self, *_: object) -> None:
        """A migration or a backup may take as long as it needs, while the database keeps answering."""
        self._busy_until = time.monotonic() + PATIENCE_SECONDS

    @contextmanager
    def _deadline(self) -> Iterator[threading.Event]:
        """A driver waits for ever on a silent connection, and TCP's own timeouts see nothing wrong behind a proxy."""
        is_done, is_overdue = threading.Event(), threading.Event()

        def watch() -> None:
            while not is_done.wait(PATIENCE_SECONDS):
                if time.monotonic() > self._busy_until:
                    is_overdue.set()
                    self._hang_up()

        if not self._files:
            threading.Thread(target=watch, daemon=True).start()
        try:
            yield is_overdue
        finally:
            is_done.set()

    def _hang_up(self) -> None:
        """On every connection, since what has silenced one has most likely silenced all."""
        for each in list(self._sockets.values()):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _set_up_postgresql(self, connection: Any, _record: object) -> None:
        # A copy, because the system may give the driver's own number to a visitor's socket as soon as it is closed.
        self._sockets[connection] = socket.socket(fileno=socket.dup(connection.fileno()))
        # PostgreSQL would otherwise keep waiting for a lock on behalf of every connection that had been hung up.
        with connection.cursor() as cursor:
            cursor.execute(f"SET statement_timeout = {PATIENCE_SECONDS * 900}")
        connection.commit()

    def _forget_socket(self, connection: object, *_: object) -> None:
        if copy := self._sockets.pop(connection, None):
            copy.close()


@contextmanager
def transaction(connection: sql.Connection, alone: str | None = None) -> Iterator[None]:
    """All of the block is written, or none. Blocks with the same `alone` run one after the other."""
    for statement in _BEGIN[connection.dialect.name]:
        connection.exec_driver_sql(statement)
    try:
        if alone and connection.dialect.name == "postgresql":
            connection.execute(sql.select(sql.func.pg_advisory_xact_lock(zlib.crc32(alone.encode()))))
        yield
        connection.exec_driver_sql("COMMIT")
    except ReversiError:
        connection.exec_driver_sql("ROLLBACK")
        raise
    except BaseException:
        # It may still have the lock.
        connection.invalidate()
        raise


def wipe_journal(connection: sql.Connection) -> None:
    """SQLite overwrites what is deleted, but its journal still has a copy."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _engine_for(url: sql.URL, is_sqlite: bool) -> sql.Engine:
    # Without an encoding, an SQL_ASCII database answers in bytes.
    for_postgresql = {"connect_timeout": PATIENCE_SECONDS, "client_encoding": "utf8"}
    try:
        return sql.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_pre_ping=not is_sqlite,
            pool_reset_on_return=None,
            connect_args={"timeout": PATIENCE_SECONDS} if is_sqlite else for_postgresql,
        )
    except (ImportError, sql.exc.NoSuchModuleError) as error:
        raise ReversiError(f'--database has no driver ({error}): pip install ".[postgres]"') from None
    except (sql.exc.ArgumentError, TypeError, ValueError):
        raise ReversiError(BAD_ADDRESS) from None


def _set_up_sqlite(connection: Any, _record: object) -> None:
    """Readers never wait for a writer, and a commit survives a power cut. macOS needs `fullfsync` for that."""
    for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    # One damaged row must not fail a query for many.
    connection.text_factory = lambda text: text.decode(errors="replace")


def _migrate(connection: sql.Connection, on_progress: Callable[..., None]) -> None:
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "lilyflip.database:migrations")
    found = migration.MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    if found.get_current_revision() == script.ScriptDirectory.from_config(settings).get_current_head():
        return
    sql.event.listen(connection, "after_cursor_execute", on_progress)
    # Servers that start together must migrate one at a time.
    with transaction(connection, alone="migrating"):
        command.upgrade(settings, "head")
    if connection.dialect.name == "sqlite":
        # What an earlier release deleted is still in the file's unused space.
        connection.exec_driver_sql("VACUUM")
    wipe_journal(connection)
