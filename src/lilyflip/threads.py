"""Sharing a pool of threads fairly, and telling their work to stop."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Enough to keep two threads busy, and few enough that a class of reviews all move on together.
_AHEAD = 3


class Cancel(Protocol):
    """Anything with the `is_set` of a `threading.Event`."""

    def is_set(self) -> bool: ...


class StopSignal(threading.Event):
    """A signal that counts as set when another is, too."""

    def __init__(self, other: Cancel | None) -> None:
        super().__init__()
        self._other = other

    def is_set(self) -> bool:
        return super().is_set() or (self._other is not None and self._other.is_set())


@contextmanager
def pool_if_possible(threads: int, name: str) -> Iterator[Executor | None]:
    """A pool, or None where no thread can start, as in a browser."""
    with ThreadPoolExecutor(threads, name) as pool:
        try:
            pool.submit(int)
            usable = True
        except RuntimeError:
            usable = False
        yield pool if usable else None


def map_ahead(
    pool: Executor | None, function: Callable[[Item], Answer], items: Iterable[Item]
) -> Generator[Answer, None, None]:
    """Like `pool.map`, but with only a few items in the pool at a time, so that all who share it take turns.

    With no pool, each answer is worked out when it is asked for.
    """
    if pool is None:
        yield from map(function, items)
        return
    waiting: deque[Future[Answer]] = deque()
    try:
        for place, item in enumerate(items):
            waiting.append(pool.submit(function, item))
            # The first goes in alone, so that everyone has an answer before anyone has a second.
            if place == 0 or len(waiting) == _AHEAD:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
