"""A search for explaining: every move's value, most care for the few that may be best, and long lines."""

from contextlib import suppress
from dataclasses import replace
from math import inf

from lilyflip.engine.analysis import MoveValue
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.schedule import Iteration, plan_iterations
from lilyflip.engine.search.session import OutOfBudgetError, Session, open_session
from lilyflip.kernel.units import DISC
from lilyflip.rules import Position, Scoring
from lilyflip.rules.square import SQUARES
from lilyflip.threads import Cancel

LINE_LENGTH = 14
# Where a solve is out of reach, a move this many discs behind is searched no deeper once this share is spent.
_OUT_OF_THE_RUNNING = 4
_SHARE_FOR_ALL = 0.15


def values_to_explain(
    position: Position, nodes: int | None, scoring: Scoring, cancel: Cancel | None = None
) -> list[MoveValue]:
    """Every legal move, best first. With no limit, each is solved. A solved line runs to the end of the game."""
    limits, values = Limits(nodes=nodes), list[MoveValue]()
    with open_session(position, limits, scoring, cancel=cancel) as session:
        with suppress(OutOfBudgetError):
            for iteration in plan_iterations(limits, position.empties) if position.legal_moves() else ():
                narrow = session.nodes > _SHARE_FOR_ALL * (nodes or inf) and iteration.depth < position.empties
                values = _deepened(session, position, iteration, values, narrow)
                session.limit(nodes, None)
        session.limit(None, None)
        return [_played_on(session, position, value) for value in values]


def _deepened(
    session: Session, position: Position, iteration: Iteration, earlier: list[MoveValue], narrow: bool
) -> list[MoveValue]:
    guesses = {value.move: round(value.score * DISC) for value in earlier}
    values = {value.move: value for value in earlier}
    best = None
    for move in guesses or position.legal_moves():
        if narrow and best is not None and move in guesses and guesses[move] < best - _OUT_OF_THE_RUNNING * DISC:
            break
        found = session.move_value(position, move, iteration, guesses.get(move))
        values[move] = session.calibrated(position, found, iteration)
        best = found.score if best is None else max(best, found.score)
    return sorted(values.values(), key=lambda value: (-value.score, value.move))


def _played_on(session: Session, position: Position, value: MoveValue) -> MoveValue:
    """The last moves of a searched line are little more than guesses, so they are searched again on the way."""
    line = list(value.line if value.exact else value.line[: max(value.depth - BUDGETS.line_depth, 1)])
    for move in line:
        position = position.play(move)
    solved = value.exact and value.depth >= position.empties + len(line)
    while not position.is_over and (solved or len(line) < LINE_LENGTH):
        iteration = Iteration(position.empties if solved else BUDGETS.line_depth)
        line.append(SQUARES[session.run(position, iteration).line[0]])
        position = position.play(line[-1])
    return replace(value, line=tuple(line))
