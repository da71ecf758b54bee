"""Sharing a pool of threads fairly, and telling their work to stop."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import Protocol, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Cancel(Protocol):
    """Anything with the `is_set` of a `threading.Event`."""

    def is_set(self) -> bool: ...


class Stop(threading.Event):
    """A signal that counts as set when another is, too."""

    def __init__(self, other: Cancel | None) -> None:
        super().__init__()
        self._other = other

    def is_set(self) -> bool:
        return super().is_set() or (self._other is not None and self._other.is_set())


def map_ahead(
    pool: Executor, ahead: int, function: Callable[[Item], Answer], items: Iterable[Item]
) -> Generator[Answer, None, None]:
    """Like `pool.map`, but with only `ahead` items in the pool at a time, so that all who share it take turns."""
    waiting: deque[Future[Answer]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(function, item))
            if len(waiting) == ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
