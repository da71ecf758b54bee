"""Searching a position: for its best move, for every move's value, or for its exact result."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from lilyflip.engine.schedule import DEFAULT_MEMORY, FULL_WIDTH_DEPTH, Limits, Step
from lilyflip.engine.session import Cancel, Found, OutOfBudgetError, Session, open_session
from lilyflip.kernel.units import DISC
from lilyflip.rules import Position, Square
from lilyflip.rules.square import SQUARES

# A choice is settled when this many steps running agree on it.
_SETTLING_STEPS = 4


@dataclass(frozen=True, slots=True)
class MoveValue:
    """What a move is worth to the side that plays it."""

    move: Square
    score: float
    """The final margin in discs: an `int` if `exact`, an estimate otherwise."""
    exact: bool
    line: tuple[Square, ...]
    """The expected play, beginning with the move. Passes are left out."""
    depth: int


@dataclass(frozen=True, slots=True)
class Solution:
    """The result of perfect play, for the side to move."""

    move: Square | None
    """None if the side to move has no move."""
    score: int
    nodes: int
    line: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """A search's findings after one more step."""

    values: tuple[MoveValue, ...]
    """Best first: every move from `analyse`, and the best alone from other searches."""
    nodes: int


Listener = Callable[[Progress], object]


def analyse(
    position: Position,
    depth: int | None = None,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    tournament: bool = True,
    threads: int = 1,
    memory: int = DEFAULT_MEMORY,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> list[MoveValue]:
    """Value every legal move, best first, within a depth (8 if there is no other limit), nodes or seconds.

    `depth` counts the move itself. `memory` caps the hash table, in megabytes. Setting `cancel`, a `threading.Event`,
    raises `CancelledError`. `progress` is called after each step.
    """
    limits = Limits(FULL_WIDTH_DEPTH if depth is nodes is seconds is None else depth, nodes, seconds).checked()
    values: list[MoveValue] = []
    with open_session(position, limits, tournament, threads, memory, cancel) as session, suppress(OutOfBudgetError):
        guesses: dict[Square, int | None] = dict.fromkeys(position.legal_moves())
        for step in paced_steps(session, position, limits) if guesses else ():
            found = [session.move_value(position, move, step, guess) for move, guess in guesses.items()]
            found.sort(key=lambda each: (-each.score, each.line[0]))
            guesses = {SQUARES[each.line[0]]: each.score for each in found}
            values = [_move_value(position, each, step) for each in found]
            if progress:
                progress(Progress(tuple(values), session.nodes))
    return values


def solve(
    position: Position,
    threads: int = 1,
    *,
    tournament: bool = True,
    memory: int = DEFAULT_MEMORY,
    cancel: Cancel | None = None,
    progress: Listener | None = None,
) -> Solution:
    """Search to the end of the game. Each two more empties take about five times as long."""
    with open_session(position, Limits(), tournament, threads, memory, cancel) as session:
        found, _ = deepen(session, position, Limits(), progress)
        line = tuple(SQUARES[square] for square in found.line)
        return Solution(line[0] if position.legal_moves() else None, found.score // DISC, session.nodes, line)


def deepen(session: Session, position: Position, limits: Limits, progress: Listener | None) -> tuple[Found, Step]:
    """The best line of the deepest step that the limits allow, and that step."""
    began = time.monotonic()
    finished: list[tuple[Found, Step]] = []
    with suppress(OutOfBudgetError):
        for step in paced_steps(session, position, limits):
            found = session.value(position, step, finished[-1][0].score if finished else None)
            finished.append((found, step))
            if progress and position.legal_moves():
                progress(Progress((_move_value(position, found, step),), session.nodes))
            choices = {tuple(each.line[:1]) for each, _ in finished[-_SETTLING_STEPS:]}
            if not limits.time_for_more(time.monotonic() - began, settled=len(choices) == 1):
                break
    return finished[-1]


def paced_steps(session: Session, position: Position, limits: Limits) -> Iterator[Step]:
    """The steps to take. The first is never cut short, so that there is always an answer."""
    began = time.monotonic()
    first, *later = limits.steps(position.empties)
    yield first
    if limits.budgeted:
        session.limit(limits.nodes, None if limits.seconds is None else began + limits.seconds - time.monotonic())
    yield from later


def _move_value(position: Position, found: Found, step: Step) -> MoveValue:
    line = tuple(SQUARES[square] for square in found.line)
    # No estimate reaches 64, so such a score was seen to the end.
    exact = step.solves(position.empties) or abs(found.score) == 64 * DISC or position.play(line[0]).is_over
    return MoveValue(line[0], found.score // DISC if exact else found.score / DISC, exact, line, step.depth)
