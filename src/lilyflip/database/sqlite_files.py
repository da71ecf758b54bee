"""Looks after the three files of an SQLite database: keeps them private, and notices when one is no longer there."""

import logging
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import sqlalchemy as sql

Identities = dict[Path, tuple[int, int]]
"""The device and inode of each file that exists."""

_log = logging.getLogger("uvicorn.error")


class SqliteFiles:
    def __init__(self, url: sql.URL) -> None:
        name = url.database or ""
        self.main = Path(unquote(urlsplit(name).path) if "uri" in url.query else name).resolve()
        self._journals = [Path(f"{self.main}-wal"), Path(f"{self.main}-shm")]
        self._has_warned = False

    def identities(self) -> Identities:
        found = {}
        # The journals come first, so that those which another process is just making are never taken for orphans.
        for path in (*self._journals, self.main):
            with suppress(FileNotFoundError):
                status = path.stat()
                found[path] = status.st_dev, status.st_ino
        return found

    def remove_orphans(self, held: Identities) -> None:
        """SQLite would apply the journals of a deleted or replaced database to the one that takes its name.

        `held` are the files that this process has open.
        """
        now = self.identities()
        is_replaced = now.get(self.main) != held.get(self.main)
        for path in now.keys() - {self.main}:
            if self.main not in now or (is_replaced and now[path] == held.get(path)):
                path.unlink(missing_ok=True)

    def make_private(self) -> None:
        # An existing file must not be opened here: closing it would drop SQLite's locks.
        with suppress(FileExistsError):
            self.main.touch(0o600, exist_ok=False)
        # The journals follow the database, or those made while it was read-only would stay so.
        mode = self.main.stat().st_mode & 0o700
        for path in (self.main, *self._journals):
            try:
                if path.stat().st_mode & 0o777 != mode:
                    path.chmod(mode)
            except FileNotFoundError:
                pass
            except OSError as error:
                if not self._has_warned:
                    _log.warning("%s cannot be made private: %s", path, error.strerror)
                self._has_warned = True
