"""A search for explaining: every move's value, most care for the few that may be best, and long lines."""

from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from lilyflip.engine.analysis import MoveValue
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.schedule import Iteration, plan_iterations
from lilyflip.engine.search.session import OutOfBudgetError, Session, open_session
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.square import SQUARES
from lilyflip.threads import Cancel

LINE_LENGTH = 14
# An iteration that is cut short is wasted, so none begins once these shares of the nodes are spent. The solver's
# nodes take less time, and an exact score is worth more.
_MIDGAME_SHARE = 0.22
_ENDGAME_SHARE = 0.3
# Where a solve is out of reach, a move this many discs behind is searched no deeper once this share is spent.
_OUT_OF_THE_RUNNING = 4
_SHARE_FOR_ALL = 0.1


class _Found(NamedTuple):
    value: MoveValue
    guess: int
    """The score before it was calibrated, from which the next iteration starts."""


def values_to_explain(
    position: Position, nodes: int | None, scoring: Scoring, cancel: Cancel | None = None
) -> list[MoveValue]:
    """Every legal move, best first. With no limit, each is solved. A solved line runs to the end of the game."""
    limits, found = Limits(nodes=nodes), dict[Square, _Found]()
    with open_session(position, limits, scoring, cancel=cancel) as session:
        with suppress(OutOfBudgetError):
            for iteration in plan_iterations(limits, position.empties) if position.legal_moves() else ():
                spent, midgame = session.nodes / (nodes or inf), iteration.depth < position.empties
                if spent > (_MIDGAME_SHARE if midgame else _ENDGAME_SHARE):
                    break
                found = _deepened(session, position, iteration, found, narrow=midgame and spent > _SHARE_FOR_ALL)
                session.limit(nodes, None)
        session.limit(None, None)
        return [_played_on(session, position, each.value) for each in found.values()]


def _deepened(
    session: Session, position: Position, iteration: Iteration, earlier: dict[Square, _Found], narrow: bool
) -> dict[Square, _Found]:
    """Best first. Moves are compared by their calibrated scores, because their depths may differ."""
    found, best = dict(earlier), -inf
    for move in earlier or position.legal_moves():
        if narrow and earlier[move].value.score < best - _OUT_OF_THE_RUNNING:
            break
        line = session.move_value(position, move, iteration, earlier[move].guess if earlier else None)
        found[move] = _Found(session.calibrated(position, line, iteration), line.score)
        best = max(best, found[move].value.score)
    return {move: found[move] for move in sorted(found, key=lambda move: (-found[move].value.score, move))}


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
