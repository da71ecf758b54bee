"""The engine's public functions, which turn a caller's arguments into the engine's own types."""

from lilyflip.engine.analysis import Listener, MoveValue, Solution
from lilyflip.engine.search.deepening import solve_position, value_moves
from lilyflip.engine.search.limits import Limits
from lilyflip.engine.search.schedule import FULL_WIDTH_DEPTH
from lilyflip.engine.search.tables import DEFAULT_MEMORY
from lilyflip.rules import Position, Scoring
from lilyflip.threads import Cancel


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
    raises `CancelledError`. `progress` is called each time the search has gone deeper.
    """
    limits = Limits(FULL_WIDTH_DEPTH if depth is nodes is seconds is None else depth, nodes, seconds).checked()
    scoring = Scoring.from_flag(tournament)
    analysis = value_moves(position, limits, scoring, threads=threads, memory=memory, cancel=cancel, progress=progress)
    return list(analysis.values)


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
    scoring = Scoring.from_flag(tournament)
    return solve_position(position, scoring, threads=threads, memory=memory, cancel=cancel, progress=progress)
