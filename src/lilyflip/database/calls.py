"""Uses the database from a server's event loop, and logs when it goes away or comes back."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from lilyflip.database.connection import PATIENCE_SECONDS, Database, DatabaseAwayError
from lilyflip.database.refusals import UnavailableError

T = TypeVar("T")

_THREADS = 3
_UNAVAILABLE = {"rooms": "errors/rooms.database", "groups": "errors/groups.database"}
_log = logging.getLogger("uvicorn.error")


class Calls:
    def __init__(self, database: Database, subject: str, on_trouble: Callable[[], None] = lambda: None) -> None:
        """`subject` is "rooms" or "groups"."""
        self.database, self._subject, self._on_trouble = database, subject, on_trouble
        # Its own, so that a database that hangs holds up nothing else.
        self._pool = ThreadPoolExecutor(_THREADS, subject)
        self._troubles: dict[str, str] = {}
        """Why the database cannot be "read", "written" or "used", as last logged."""

    async def __call__(self, work: Callable[[], T], use: str = "read") -> T:
        """Reading and writing are logged apart, because a read-only or full disk fails only the one."""
        subject, name = self._subject.capitalize(), self.database.name
        try:
            # The database gives up first, and knows why. This is for a call that is still waiting for a thread.
            async with asyncio.timeout(PATIENCE_SECONDS + 1):
                answer = await asyncio.get_running_loop().run_in_executor(self._pool, work)
        except (DatabaseAwayError, TimeoutError) as error:
            self._on_trouble()
            cause = str(error) or f"no answer in {PATIENCE_SECONDS} seconds"
            if self._troubles.get(use) != cause:
                _log.warning("%s are unavailable, because %s cannot be %s: %s", subject, name, use, cause)
            self._troubles[use] = cause
            raise UnavailableError(_UNAVAILABLE[self._subject]) from None
        if self._troubles.pop(use, None):
            _log.warning("%s are back: %s can be %s again.", subject, name, use)
        return answer

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self.database.close()
