"""Shares out the processor: each kind of work has its own queue, so that long jobs never hold up a game."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

from fastapi import HTTPException, Request

from lilyflip.errors import CancelledError
from lilyflip.service.work import Effort, Work
from lilyflip.threads import StopSignal

RETRY_AFTER = {"Retry-After": "2"}


class Capacity(NamedTuple):
    """How many jobs run at once in one server process, and how many more may wait."""

    seats: int
    waiting: int


CAPACITIES = {
    Effort.COACHING: Capacity(2, 48),
    Effort.MASTER: Capacity(2, 24),
    Effort.REVIEW: Capacity(48, 0),
    Effort.DEEP: Capacity(2, 0),
    Effort.MISTAKES: Capacity(1, 24),
    Effort.PASTE: Capacity(2, 48),
    Effort.FILE: Capacity(1, 8),
    Effort.INVITATION: Capacity(1, 48),
}
# All reviews share these a move at a time, so that every one of them keeps filling in.
_REVIEW_THREADS = 2


class Admission:
    """The queues of one app."""

    def __init__(self) -> None:
        self.closing = threading.Event()
        self.review_pool = ThreadPoolExecutor(_REVIEW_THREADS, "review")
        self._seats = {effort: asyncio.Semaphore(capacity.seats) for effort, capacity in CAPACITIES.items()}
        self._admitted = dict.fromkeys(CAPACITIES, 0)
        self._ahead: StopSignal | None = None

    @asynccontextmanager
    async def turn(self, effort: Effort, request: Request) -> AsyncIterator[Work]:
        """Wait for a seat. The work is cancelled if the client leaves or the server closes."""
        # Watching for the client's leaving would swallow what is left of it.
        await request.body()
        if effort is Effort.AHEAD:
            with self._while_idle(request) as work:
                yield work
            return
        if self._ahead:
            self._ahead.set()
        if self._admitted[effort] >= sum(CAPACITIES[effort]):
            raise HTTPException(503, "the server is busy: try again shortly", RETRY_AFTER)
        unwanted = StopSignal(self.closing)
        watch = asyncio.create_task(_watch(request, unwanted))
        seat = asyncio.create_task(self._seats[effort].acquire())
        self._admitted[effort] += 1
        try:
            await asyncio.wait((seat, watch), return_when=asyncio.FIRST_COMPLETED)
            if unwanted.is_set():
                raise CancelledError("the search was cancelled")
            yield Work(unwanted, self.review_pool)
        finally:
            self._admitted[effort] -= 1
            unwanted.set()
            watch.cancel()
            if not seat.cancel() and not seat.cancelled():
                self._seats[effort].release()

    @contextmanager
    def _while_idle(self, request: Request) -> Iterator[Work]:
        """Work in advance has no queue. It is cancelled by any other, and from the start if there is any."""
        unwanted = StopSignal(self.closing)
        if self._ahead or any(self._admitted.values()):
            unwanted.set()
            yield Work(unwanted)
            return
        self._ahead, watch = unwanted, asyncio.create_task(_watch(request, unwanted))
        try:
            yield Work(unwanted)
        finally:
            self._ahead = None
            unwanted.set()
            watch.cancel()


async def _watch(request: Request, unwanted: threading.Event) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    unwanted.set()
