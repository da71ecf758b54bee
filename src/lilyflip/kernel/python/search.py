"""Plain alpha-beta, in plain Python."""

import math
import time
from collections.abc import Callable

from lilyflip.kernel.python.bitboard import SQUARES, after, moves, select
from lilyflip.kernel.python.evaluation import Evaluator
from lilyflip.kernel.units import DISC, INFINITY

_POLL_NODES = 128


class _StoppedError(Exception):
    pass


class Search:
    """Gives the compiled core's full-width scores, on one thread and with no hash table."""

    unfinished: tuple[int, list[int]] | None = None
    """The best line of a stopped run, if it beat alpha. That needs the table's move first, so only the core has one."""

    def __init__(self, evaluator: Evaluator, table_bytes: int) -> None:
        self._evaluate, self._rough = evaluator.evaluate, evaluator.rough
        self._cancelled: Callable[[], bool] | None = None
        self.reset(True, 1)

    def reset(self, tournament: bool, threads: int) -> None:
        """Start afresh: nothing searched before can affect what follows."""
        self._tournament = tournament
        self.carry_on()

    def carry_on(self) -> None:
        """Start on a later move of the same game. The core keeps its table."""
        self.nodes = 0
        self.limit(None, None)

    def limit(self, nodes: int | None, seconds: float | None) -> None:
        """Stop later runs once the node count reaches `nodes`, or `seconds` from now."""
        self._node_limit = math.inf if nodes is None else nodes
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds

    def run(
        self,
        own: int,
        other: int,
        depth: int,
        alpha: int,
        beta: int,
        confidence: int,
        cancelled: Callable[[], bool] | None,
    ) -> tuple[int, list[int]] | None:
        """The fail-soft score and the best line, `depth` discs deep; None if a limit or `cancelled` stopped it."""
        self._cancelled = cancelled
        try:
            return self._search(own, other, moves(own, other), depth, alpha, beta)
        except _StoppedError:
            return None
        finally:
            self._cancelled = None

    def _search(self, own: int, other: int, legal: int, depth: int, alpha: int, beta: int) -> tuple[int, list[int]]:
        self._count_node()
        if not legal:
            replies = moves(other, own)
            if not replies:
                return self._final_margin(own, other) * DISC, []
            score, line = self._search(other, own, replies, depth, -beta, -alpha)
            return -score, line
        if depth == 0:
            return self._evaluate(own, other, legal, moves(other, own)), []

        boards = ((square, after(own, other, square)) for square in select(legal, SQUARES))
        children = ((square, *board, moves(*board)) for square, board in boards)
        best, best_line = -INFINITY, []
        for square, *child in children if depth == 1 else sorted(children, key=self._sort_key(own | other, depth)):
            score, line = self._search(child[0], child[1], child[2], depth - 1, -beta, -max(alpha, best))
            if -score > best:
                best, best_line = -score, [square, *line]
                if best >= beta:
                    break
        return best, best_line

    def _sort_key(self, discs: int, depth: int) -> Callable[[tuple[int, int, int, int]], int]:
        """How good a child looks for the opponent: by its replies in an endgame, by the evaluation before."""
        if depth >= 64 - discs.bit_count():
            return lambda child: child[3].bit_count()
        return lambda child: self._rough(child[1], child[2], child[3], moves(child[2], child[1]))

    def _final_margin(self, own: int, other: int) -> int:
        margin = own.bit_count() - other.bit_count()
        if not self._tournament or margin == 0:
            return margin
        empties = 64 - (own | other).bit_count()
        return margin + empties if margin > 0 else margin - empties

    def _count_node(self) -> None:
        if self.nodes % _POLL_NODES == 0 and (
            self.nodes >= self._node_limit
            or time.monotonic() >= self._deadline
            or (self._cancelled and self._cancelled())
        ):
            raise _StoppedError
        self.nodes += 1
