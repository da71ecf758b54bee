"""Shares out the processor: searches queue in lanes, so that long ones never hold up a game."""

import asyncio
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from enum import Enum
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request

from lilyflip.errors import CancelledError
from lilyflip.threads import Cancel, Stop

RETRY_AFTER = {"Retry-After": "2"}


# All reviews share these threads a move at a time, so that every one of them keeps filling in.
REVIEW_THREADS = 2


class Lane(Enum):
    """How many jobs run at once in one server process, and how many more may wait."""

    COACHING = ("coaching", 2, 48)
    """About a tenth of a second each."""
    MASTER = ("master", 2, 24)
    """A second or more each."""
    REVIEW = ("review", 48, 0)
    MISTAKES = ("mistakes", 1, 24)
    """Whole games that are searched while their players do something else."""
    PASTE = ("paste", 2, 48)
    FILE = ("file", 1, 8)

    def __init__(self, _name: str, seats: int, queue: int) -> None:
        self.seats, self.queue = seats, queue


class Lanes:
    """The queues of one app."""

    def __init__(self) -> None:
        self.closing = threading.Event()
        self.review_pool = ThreadPoolExecutor(REVIEW_THREADS, "review")
        self._seats = {lane: asyncio.Semaphore(lane.seats) for lane in Lane}
        self._admitted = dict.fromkeys(Lane, 0)

    @asynccontextmanager
    async def turn(self, lane: Lane, request: Request) -> AsyncIterator[Cancel]:
        """Wait for a seat, and give the signal to stop work. The request's body must have been read."""
        if self._admitted[lane] >= lane.seats + lane.queue:
            raise HTTPException(503, "the server is busy: try again shortly", RETRY_AFTER)
        unwanted = Stop(self.closing)
        watch = asyncio.create_task(_watch(request, unwanted))
        seat = asyncio.create_task(self._seats[lane].acquire())
        self._admitted[lane] += 1
        try:
            await asyncio.wait((seat, watch), return_when=asyncio.FIRST_COMPLETED)
            if unwanted.is_set():
                raise CancelledError("the search was cancelled")
            yield unwanted
        finally:
            self._admitted[lane] -= 1
            unwanted.set()
            watch.cancel()
            if not seat.cancel() and not seat.cancelled():
                self._seats[lane].release()


async def _watch(request: Request, unwanted: threading.Event) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    unwanted.set()


def lanes_of(request: Request) -> Lanes:
    lanes: Lanes = request.app.state.lanes
    return lanes


def _turn_in(lane: Lane) -> Any:
    async def turn(request: Request) -> AsyncIterator[Cancel]:
        async with lanes_of(request).turn(lane, request) as cancel:
            yield cancel

    return Depends(turn)


# A route that takes one of these runs in its lane, and holds its seat until the last byte of the answer is sent.
COACHING = _turn_in(Lane.COACHING)
CoachingTurn = Annotated[Cancel, COACHING]
ReviewTurn = Annotated[Cancel, _turn_in(Lane.REVIEW)]
DeepTurn = Annotated[Cancel, _turn_in(Lane.MISTAKES)]
