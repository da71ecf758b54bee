"""`lilyflip solve`: the result of perfect play."""

import json
import time
from typing import Annotated

import typer

import lilyflip
from lilyflip.cli.arguments import JsonOption, Scoring, ScoringOption, Source


def solve(
    source: Source,
    threads: Annotated[int, typer.Option(min=1, metavar="N", help="Threads to search with.")] = 1,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    as_json: JsonOption = False,
) -> None:
    """Find a perfect move, and the final margin for the side to move."""
    from lilyflip.cli.reading import read_positions

    # Loaded before the clock starts, so that the first time is the search's alone.
    solve_position = lilyflip.solve
    for position, _ in read_positions(source):
        started = time.perf_counter()
        solution = solve_position(position, threads=threads, tournament=scoring is Scoring.TOURNAMENT)
        seconds = time.perf_counter() - started
        move = None if solution.move is None else str(solution.move)
        if as_json:
            report = {"move": move, "score": solution.score, "nodes": solution.nodes, "seconds": round(seconds, 6)}
            typer.echo(json.dumps(report))
        else:
            action = move or ("over" if position.is_over else "pass")
            typer.echo(f"{position.turn} {action:4} {solution.score:+3} {solution.nodes:15,} nodes {seconds:9.3f} s")
