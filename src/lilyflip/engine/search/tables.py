"""Hash tables: the size that a search needs, and reusing the kernel searches that hold them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lilyflip import kernel
from lilyflip.engine.evaluation import weights
from lilyflip.engine.search.limits import Limits
from lilyflip.errors import whole_number
from lilyflip.rules import Scoring

DEFAULT_MEMORY = 256
"""In megabytes."""
MAX_THREADS = 256

_SMALLEST_TABLE = 1 << 16

# Searches are kept for reuse, because fresh memory costs more than a short search. This bounds what lies idle.
_IDLE_BYTES = 96 << 20
_idle: list[tuple[int, bool, kernel.Search]] = []
_idle_lock = threading.Lock()


def table_bytes(limits: Limits, empties: int, memory: int) -> int:
    """A table in proportion to the work, within `memory` megabytes: a small one stays in the processor's cache."""
    solving = limits.reach_the_end(empties)
    wanted = 2.0 ** (empties + 1 if limits.depth is None or solving else 10 + min(limits.depth, 40) * 1.1)
    if limits.nodes is not None:
        wanted = min(wanted, 2 * limits.nodes)
    if limits.seconds is not None:
        wanted = min(wanted, 30e6 * limits.seconds)
    size = _SMALLEST_TABLE
    while size < wanted and 2 * size <= memory << 20:
        size *= 2
    return size


@contextmanager
def borrowed_search(size: int, rough: bool) -> Iterator[kernel.Search]:
    """A kernel search with a table of so many bytes. It must be reset before use."""
    with _idle_lock:
        kept = next((kept for kept in reversed(_idle) if kept[:2] == (size, rough)), None)
        if kept:
            _idle.remove(kept)
    search = kept[2] if kept else kernel.Search(weights.evaluation(weights.SHIPPED, rough).evaluator, size)
    try:
        yield search
    finally:
        if size <= _IDLE_BYTES:
            with _idle_lock:
                _idle.append((size, rough, search))
                while sum(each[0] for each in _idle) > _IDLE_BYTES:
                    del _idle[0]


class KeptSearch:
    """One player's kernel search for a whole game. What it learned on one move speeds up the next."""

    def __init__(self, threads: int = 1, weights_file: Path | None = None) -> None:
        self._threads = whole_number("threads", threads, 1, MAX_THREADS)
        self.weights_file = weights_file or weights.SHIPPED
        self._search: kernel.Search | None = None
        self._size, self._judging = 0, (Scoring.TOURNAMENT, False)

    def ready(self, size: int, scoring: Scoring, rough: bool) -> kernel.Search:
        """The search, for another move. Its table starts empty again only if it must grow, or must judge otherwise."""
        if self._search and size <= self._size and (scoring, rough) == self._judging:
            self._search.carry_on()
        else:
            self._search = kernel.Search(weights.evaluation(self.weights_file, rough).evaluator, size)
            self._size, self._judging = size, (scoring, rough)
            self._search.reset(scoring.is_tournament, self._threads)
        return self._search
