"""`lilyflip solve`: the result of perfect play."""

import json
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from lilyflip.cli.arguments import EncodingOption, JsonOption, SchedulerOption, ScoringOption, Source, WorkersOption
from lilyflip.rules import Scoring

if TYPE_CHECKING:
    from lilyflip.engine import Solution
    from lilyflip.engine.analysis import Listener
    from lilyflip.rules import Position


def solve(
    source: Source,
    threads: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Threads for each position. Alone, it solves one position at a time."),
    ] = None,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Find a perfect move, and the final margin for the side to move."""
    from lilyflip.cli.reading import read_positions
    from lilyflip.cli.solve_progress import SolveProgress
    from lilyflip.jobs.workers import run_in_order, runs_in_this_process

    if threads and workers is None and scheduler is None:
        workers = 1
    entries = read_positions(source, encoding=encoding)
    progress_report = SolveProgress(len(entries), progress_lines=not as_json)
    progress = progress_report.hear if runs_in_this_process(len(entries), workers, scheduler) else None
    work = partial(_timed, threads=threads or 1, scoring=scoring, progress=progress)
    with run_in_order(work, [entry.position for entry in entries], workers, scheduler) as solved:
        for number, entry in enumerate(entries, 1):
            with progress_report.during(number, entry):
                position, (solution, seconds) = next(solved)
            typer.echo(_json_line(solution, seconds) if as_json else _line(position, solution, seconds))


def _timed(
    position: "Position", threads: int, scoring: Scoring, progress: "Listener | None"
) -> tuple["Solution", float]:
    # Loaded before the clock starts, so that the first time is the search's alone.
    from lilyflip.engine import solve_position

    started = time.perf_counter()
    solution = solve_position(position, scoring, threads=threads, progress=progress)
    return solution, time.perf_counter() - started


def _json_line(solution: "Solution", seconds: float) -> str:
    move = None if solution.move is None else str(solution.move)
    return json.dumps({"move": move, "score": solution.score, "nodes": solution.nodes, "seconds": round(seconds, 6)})


def _line(position: "Position", solution: "Solution", seconds: float) -> str:
    action = solution.move or ("over" if position.is_over else "pass")
    return f"{position.turn} {action:4} {solution.score:+3} {solution.nodes:15,} nodes {seconds:9.3f} s"
