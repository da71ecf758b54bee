"""One search from start to finish: a kernel search, spoken to in positions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.engine.analysis import MoveValue
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.evaluation import weights
from lilyflip.engine.evaluation.calibration import Calibration
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.schedule import Iteration
from lilyflip.engine.search.tables import DEFAULT_MEMORY, MAX_THREADS, KeptSearch, borrowed_search, table_bytes
from lilyflip.errors import CancelledError, whole_number
from lilyflip.kernel.units import DISC, INFINITY, MAX_ESTIMATE
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_position, sides
from lilyflip.rules.square import SQUARES
from lilyflip.threads import Cancel

_MIDGAME_WINDOW = 4 * DISC
_MAX_MEMORY = 1 << 16


class OutOfBudgetError(Exception):
    """The search reached its limit of nodes or time."""


class ScoredLine(NamedTuple):
    score: int
    """In eighths of a disc, for the side to move. It is not yet calibrated."""
    line: list[int]


class Session:
    def __init__(
        self, search: kernel.Search, calibration: Calibration, scoring: Scoring, cancel: Cancel | None
    ) -> None:
        self._search = search
        self._calibration = calibration
        self._score_step = 2 * DISC if scoring.is_tournament else DISC
        self._cancelled = None if cancel is None else cancel.is_set
        self.limit = search.limit
        self.best_so_far: ScoredLine | None = None
        """The latest line to beat its window's lower bound in `value`, even if that search was cut short."""

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def run(self, position: Position, iteration: Iteration, alpha: int = -INFINITY, beta: int = INFINITY) -> ScoredLine:
        """One fail-soft search within a window."""
        self._raise_if_cancelled()
        if position.is_placing:
            return max(self.move_value(position, move, iteration) for move in position.legal_moves())
        found = self._search.run(*sides(position), iteration.depth, alpha, beta, iteration.confidence, self._cancelled)
        if found is None:
            self._raise_if_cancelled()
            raise OutOfBudgetError
        return ScoredLine(*found)

    def value(self, position: Position, iteration: Iteration, guess: int | None = None) -> ScoredLine:
        """The position's score, sought in narrow windows round a guess, which is quicker than one wide window."""
        if guess is None or position.is_placing or not BUDGETS.narrow_windows:
            return self._run_root(position, iteration, -INFINITY, INFINITY)
        width = _MIDGAME_WINDOW
        if iteration.depth >= position.empties:
            guess, width = round(guess / self._score_step) * self._score_step, self._score_step // 2
        alpha, beta = guess - width, guess + width
        fell = rose = False
        while True:
            found = self._run_root(position, iteration, max(alpha, -INFINITY), min(beta, INFINITY))
            if alpha < found.score < beta:
                return found
            if iteration.depth < position.empties:
                width *= 2
            # Selective searches can contradict each other. Once they have, the window only widens, so this ends.
            if found.score <= alpha:
                fell, alpha, beta = True, found.score - width, beta if rose else found.score + 1
            else:
                rose, alpha, beta = True, alpha if fell else found.score - 1, found.score + width

    def move_value(
        self, position: Position, move: Square, iteration: Iteration, guess: int | None = None
    ) -> ScoredLine:
        """A move's score; the iteration's depth counts the move."""
        reply = self.value(position.play(move, auto_pass=False), iteration.below(), None if guess is None else -guess)
        return ScoredLine(-reply.score, [move, *reply.line])

    def reaches(self, position: Position, move: Square, iteration: Iteration, score: int) -> bool:
        """Whether a move is worth at least `score` once calibrated, which is quicker to tell than what it is worth."""
        if iteration.depth < position.empties and abs(score) < MAX_ESTIMATE:
            score = self._calibration.least_raw(score, position.empties, iteration.depth)
        if score <= -INFINITY:
            return True
        return -self.run(position.play(move, auto_pass=False), iteration.below(), -score, -score + 1).score >= score

    def calibrated(self, position: Position, found: ScoredLine, iteration: Iteration) -> MoveValue:
        """A line as it is shown and compared. A score that is the margin at the end of a game is left as it is."""
        line, depth = tuple(SQUARES[square] for square in found.line), iteration.depth
        # No estimate reaches 64, so such a score was seen to the end.
        if iteration.solves(position.empties) or abs(found.score) == 64 * DISC or position.play(line[0]).is_over:
            return MoveValue(line[0], found.score // DISC, True, line, depth)
        ends = depth >= position.empties or len(line) < depth
        score = found.score if ends else self._calibration.corrected(found.score, position.empties, depth)
        return MoveValue(line[0], score / DISC, False, line, depth)

    def _run_root(self, position: Position, iteration: Iteration, alpha: int, beta: int) -> ScoredLine:
        try:
            found = self.run(position, iteration, alpha, beta)
        except OutOfBudgetError:
            if self._search.unfinished:
                self.best_so_far = ScoredLine(*self._search.unfinished)
            raise
        if found.score > alpha:
            self.best_so_far = found
        return found

    def _raise_if_cancelled(self) -> None:
        if self._cancelled and self._cancelled():
            raise CancelledError("the search was cancelled")


@contextmanager
def open_session(
    position: Position,
    limits: Limits,
    scoring: Scoring,
    *,
    threads: int = 1,
    memory: int = DEFAULT_MEMORY,
    kept: KeptSearch | None = None,
    cancel: Cancel | None = None,
) -> Iterator[Session]:
    """With `kept`, the search has its table, threads and weights. Otherwise nothing earlier can affect it."""
    threads = whole_number("threads", threads, 1, MAX_THREADS)
    memory = whole_number("memory", memory, 1, _MAX_MEMORY)
    size = table_bytes(limits.checked(), require_position(position).empties, memory)
    calibration = weights.evaluation(kept.weights_file if kept else weights.SHIPPED, limits.rough).calibration
    if kept:
        yield Session(kept.ready(size, scoring, limits.rough), calibration, scoring, cancel)
        return
    with borrowed_search(size, limits.rough) as search:
        search.reset(scoring.is_tournament, threads)
        yield Session(search, calibration, scoring, cancel)
