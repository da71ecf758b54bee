"""One search from start to finish: a kernel search with an empty table, spoken to in positions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from lilyflip import kernel
from lilyflip.engine import weights
from lilyflip.engine.schedule import Limits, Step
from lilyflip.errors import CancelledError, whole_number
from lilyflip.kernel.units import DISC, INFINITY
from lilyflip.rules import Position, Square
from lilyflip.rules.position import require_position, sides

# Searches are kept for reuse, because fresh memory costs more than a short search. This bounds what lies idle.
_IDLE_BYTES = 96 << 20
_idle: list[tuple[int, kernel.Search]] = []
_idle_lock = threading.Lock()

_MIDGAME_WINDOW = 4 * DISC
_MAX_THREADS = 256
_MAX_MEMORY = 1 << 16


class Cancel(Protocol):
    """Anything with the `is_set` of a `threading.Event`."""

    def is_set(self) -> bool: ...


class OutOfBudgetError(Exception):
    """The search reached its limit of nodes or time."""


class Found(NamedTuple):
    score: int
    """In eighths of a disc, for the side to move."""
    line: list[int]


class Session:
    def __init__(self, search: kernel.Search, tournament: bool, cancel: Cancel | None) -> None:
        self._search = search
        self._score_step = 2 * DISC if tournament else DISC
        self._cancelled = None if cancel is None else cancel.is_set
        self.limit = search.limit

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def run(self, position: Position, step: Step, alpha: int = -INFINITY, beta: int = INFINITY) -> Found:
        """One fail-soft search within a window."""
        self._raise_if_cancelled()
        if position.is_placing:
            return max(self.move_value(position, move, step) for move in position.legal_moves())
        found = self._search.run(*sides(position), step.depth, alpha, beta, step.confidence, self._cancelled)
        if found is None:
            self._raise_if_cancelled()
            raise OutOfBudgetError
        return Found(*found)

    def value(self, position: Position, step: Step, guess: int | None = None) -> Found:
        """The position's score, sought in narrow windows round a guess, which is quicker than one wide window."""
        if guess is None or position.is_placing or not kernel.COMPILED:
            return self.run(position, step)
        width = _MIDGAME_WINDOW
        if step.depth >= position.empties:
            guess, width = round(guess / self._score_step) * self._score_step, self._score_step // 2
        alpha, beta = guess - width, guess + width
        fell = rose = False
        while True:
            found = self.run(position, step, max(alpha, -INFINITY), min(beta, INFINITY))
            if alpha < found.score < beta:
                return found
            if step.depth < position.empties:
                width *= 2
            # Selective searches can contradict each other. Once they have, the window only widens, so this ends.
            if found.score <= alpha:
                fell, alpha, beta = True, found.score - width, beta if rose else found.score + 1
            else:
                rose, alpha, beta = True, alpha if fell else found.score - 1, found.score + width

    def move_value(self, position: Position, move: Square, step: Step, guess: int | None = None) -> Found:
        """A move's score; the step's depth counts the move."""
        reply = self.value(position.play(move, auto_pass=False), step.below(), None if guess is None else -guess)
        return Found(-reply.score, [move, *reply.line])

    def reaches(self, position: Position, move: Square, step: Step, score: int) -> bool:
        """Whether a move is worth at least `score`, which is quicker to tell than what it is worth."""
        if score <= -INFINITY:
            return True
        return -self.run(position.play(move, auto_pass=False), step.below(), -score, -score + 1).score >= score

    def _raise_if_cancelled(self) -> None:
        if self._cancelled and self._cancelled():
            raise CancelledError("the search was cancelled")


@contextmanager
def open_session(
    position: Position, limits: Limits, tournament: bool, threads: int, memory: int, cancel: Cancel | None
) -> Iterator[Session]:
    threads = whole_number("threads", threads, 1, _MAX_THREADS)
    memory = whole_number("memory", memory, 1, _MAX_MEMORY)
    table_bytes = limits.checked().table_bytes(require_position(position).empties, memory)
    with _idle_lock:
        kept = next((kept for kept in reversed(_idle) if kept[0] == table_bytes), None)
        if kept:
            _idle.remove(kept)
    search = kept[1] if kept else kernel.Search(weights.evaluator(), table_bytes)
    search.reset(bool(tournament), threads)
    try:
        yield Session(search, tournament, cancel)
    finally:
        if table_bytes <= _IDLE_BYTES:
            with _idle_lock:
                _idle.append((table_bytes, search))
                while sum(size for size, _ in _idle) > _IDLE_BYTES:
                    del _idle[0]
