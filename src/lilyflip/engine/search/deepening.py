"""Searching a position by iterative deepening: for every move's value, for its best move, or for its exact result."""

import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from lilyflip.engine.analysis import Analysis, ChosenMove, Listener, Solution
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.schedule import Iteration, plan_iterations
from lilyflip.engine.search.session import OutOfBudgetError, ScoredLine, Session, open_session
from lilyflip.engine.search.tables import DEFAULT_MEMORY, KeptSearch
from lilyflip.errors import CancelledError
from lilyflip.kernel.units import DISC
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.rules.square import SQUARES
from lilyflip.threads import Cancel

# So that games vary, the first few moves are any that come this close to the best.
_OPENING_EMPTIES = 55
_OPENING_SLACK = DISC


def value_moves(
    position: Position,
    limits: Limits,
    scoring: Scoring,
    *,
    threads: int = 1,
    memory: int = DEFAULT_MEMORY,
    kept: KeptSearch | None = None,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Analysis:
    """Every legal move's value, best first."""
    analysis = Analysis()
    with open_session(position, limits, scoring, threads=threads, memory=memory, kept=kept, cancel=cancel) as session:
        for analysis in ever_deeper(session, position, limits):
            if progress:
                progress(analysis)
    return analysis


def ever_deeper(session: Session, position: Position, limits: Limits) -> Iterator[Analysis]:
    """Every legal move's value after each iteration that the limits allow."""
    guesses: dict[Square, int | None] = dict.fromkeys(position.legal_moves())
    with suppress(OutOfBudgetError):
        for iteration in _within_limits(session, position, limits) if guesses else ():
            lines = [session.move_value(position, move, iteration, guess) for move, guess in guesses.items()]
            lines.sort(key=lambda each: (-each.score, each.line[0]))
            guesses = {SQUARES[each.line[0]]: each.score for each in lines}
            yield _analysis(session, position, iteration, *lines)


def best_move(
    position: Position,
    limits: Limits,
    scoring: Scoring,
    chance: Random | None = None,
    *,
    kept: KeptSearch | None = None,
    cancel: Cancel | None = None,
    hurry: Cancel | None = None,
    progress: Listener | None = None,
) -> ChosenMove:
    """The best move within the limits. With `chance`, any that is as good, or in the opening nearly so.

    `hurry` is given in place of `cancel`. Setting it raises nothing, and gives the best move found so far.
    """
    require_moves(position)
    analysis = Analysis()
    try:
        with open_session(position, limits, scoring, kept=kept, cancel=cancel if hurry is None else hurry) as session:
            for best, iteration in _deepen(session, position, limits):
                analysis = _analysis(session, position, iteration, best)
                if progress:
                    progress(analysis)
            # While the centre is being filled, the lines that were searched begin a move later.
            if (later := session.best_so_far) and not position.is_placing and later.line[0] != best.line[0]:
                # An iteration that was cut short had already found a better move.
                best, iteration = later, iteration._replace(depth=min(iteration.depth, position.empties - 1))
                analysis = _analysis(session, position, iteration, best)
            if chance:
                return ChosenMove(_any_as_good(session, position, limits, iteration, best, chance), analysis)
    except CancelledError:
        if hurry is None:
            raise
        if not analysis.values:
            return ChosenMove(best_move(position, Limits(depth=1), scoring, kept=kept).move)
    return ChosenMove(analysis.values[0].move, analysis)


def solve_position(
    position: Position,
    scoring: Scoring,
    *,
    threads: int = 1,
    memory: int = DEFAULT_MEMORY,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Solution:
    """The result of perfect play."""
    with open_session(position, Limits(), scoring, threads=threads, memory=memory, cancel=cancel) as session:
        for best, iteration in _deepen(session, position, Limits()):
            if progress and position.legal_moves():
                progress(_analysis(session, position, iteration, best))
        line = tuple(SQUARES[square] for square in best.line)
        return Solution(line[0] if position.legal_moves() else None, best.score // DISC, session.nodes, line)


def _deepen(session: Session, position: Position, limits: Limits) -> Iterator[tuple[ScoredLine, Iteration]]:
    """The best line of each iteration that the limits allow. There is at least one."""
    began = time.monotonic()
    last, agreeing = None, 0
    with suppress(OutOfBudgetError):
        for iteration in _within_limits(session, position, limits):
            found = session.value(position, iteration, last.score if last else None)
            yield found, iteration
            last, agreeing = found, agreeing + 1 if last and last.line[:1] == found.line[:1] else 1
            if not limits.time_for_more(time.monotonic() - began, agreeing):
                break


def _within_limits(session: Session, position: Position, limits: Limits) -> Iterator[Iteration]:
    """The iterations to make. The first is never cut short, so that there is always an answer."""
    began = time.monotonic()
    first, *later = plan_iterations(limits, position.empties)
    yield first
    if limits.budgeted:
        session.limit(limits.nodes, None if limits.seconds is None else began + limits.seconds - time.monotonic())
    yield from later


def _any_as_good(
    session: Session, position: Position, limits: Limits, iteration: Iteration, found: ScoredLine, chance: Random
) -> Square:
    """A move drawn from those as good as the one found. Under a budget, only the opening is worth the extra search."""
    best = SQUARES[found.line[0]]
    opening = position.empties >= _OPENING_EMPTIES
    if limits.budgeted and not opening:
        return best
    session.limit(None, None)
    if limits.budgeted:
        iteration = iteration._replace(depth=min(iteration.depth, 12))
        found = session.move_value(position, best, iteration)
    enough = round(session.calibrated(position, found, iteration).score * DISC) - (_OPENING_SLACK if opening else 0)
    candidates = list(position.legal_moves())
    chance.shuffle(candidates)
    return next(move for move in candidates if move is best or session.reaches(position, move, iteration, enough))


def _analysis(session: Session, position: Position, iteration: Iteration, *lines: ScoredLine) -> Analysis:
    values = (session.calibrated(position, each, iteration) for each in lines)
    return Analysis(tuple(sorted(values, key=lambda value: (-value.score, value.move))), session.nodes, iteration.depth)
