"""Shares out the processor: searches queue in lanes, so that long ones never hold up a game."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from lilyflip.engine import Cancel
from lilyflip.errors import CancelledError

RETRY_AFTER = {"Retry-After": "2"}


class Lane(Enum):
    """How many searches run at once in one server process, and how many more may wait."""

    COACHING = (2, 48)
    """About a tenth of a second each."""
    DEEP = (2, 24)
    """A second or more each."""


class _Unwanted(threading.Event):
    """Set when the client leaves, or when the server is closing."""

    def __init__(self, closing: threading.Event) -> None:
        super().__init__()
        self._closing = closing

    def is_set(self) -> bool:
        return super().is_set() or self._closing.is_set()


class Lanes:
    """The queues of one app."""

    def __init__(self) -> None:
        self.closing = threading.Event()
        self._seats = {lane: asyncio.Semaphore(lane.value[0]) for lane in Lane}
        self._admitted = dict.fromkeys(Lane, 0)

    @asynccontextmanager
    async def turn(self, lane: Lane, request: Request) -> AsyncIterator[Cancel]:
        """Wait for a seat, and give the signal to stop work. The request's body must have been read."""
        if self._admitted[lane] >= sum(lane.value):
            raise HTTPException(503, "the server is busy: try again shortly", RETRY_AFTER)
        unwanted = _Unwanted(self.closing)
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


async def _coaching_turn(request: Request) -> AsyncIterator[Cancel]:
    async with lanes_of(request).turn(Lane.COACHING, request) as cancel:
        yield cancel


async def _deep_turn(request: Request) -> AsyncIterator[Cancel]:
    async with lanes_of(request).turn(Lane.DEEP, request) as cancel:
        yield cancel


# A route that takes one of these runs in its lane, and holds its seat until the last byte of the answer is sent.
COACHING = Depends(_coaching_turn)
CoachingTurn = Annotated[Cancel, COACHING]
DeepTurn = Annotated[Cancel, Depends(_deep_turn)]
