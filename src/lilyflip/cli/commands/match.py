"""`lilyflip match`: two players over many games."""

import json
import math
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lilyflip.cli.arguments import JsonOption, SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from lilyflip.arena.referee import Outcome
    from lilyflip.arena.standing import Standing

_LIMITS = "Limits (a player's own replace the shared ones)"


def _limit(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=_LIMITS)


def match(
    a: Annotated[
        str, typer.Argument(help="A level, random, greedy, tips, gtp:COMMAND, nboard:COMMAND or module:name.")
    ],
    b: Annotated[str, typer.Argument(help="The opponent, in the same way.")],
    games: Annotated[int, typer.Option(metavar="N", help="An even number: each opening is played twice.")] = 100,
    depth: Annotated[int | None, _limit("N", "Moves to look ahead.")] = None,
    seconds: Annotated[float | None, _limit("S", "Time for each move.")] = None,
    game_seconds: Annotated[float | None, _limit("S", "Each player's time for a game.")] = None,
    a_depth: Annotated[int | None, _limit("N", "A's own depth.")] = None,
    a_seconds: Annotated[float | None, _limit("S", "A's own time for each move.")] = None,
    a_game_seconds: Annotated[float | None, _limit("S", "A's own time for a game.")] = None,
    b_depth: Annotated[int | None, _limit("N", "B's own depth.")] = None,
    b_seconds: Annotated[float | None, _limit("S", "B's own time for each move.")] = None,
    b_game_seconds: Annotated[float | None, _limit("S", "B's own time for a game.")] = None,
    timeout: Annotated[float, typer.Option(metavar="S", help="A program this much overdue forfeits.")] = 60.0,
    opening_moves: Annotated[int, typer.Option(metavar="N", help="Each opening's length; 0 for none.")] = 8,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the openings and our players' chances.")] = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start programs anew for every game.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A .pgn or .ggf file for the games.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that file if it exists.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play A against B from balanced openings, and report A's result."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from lilyflip.arena.entrants import Entrant
    from lilyflip.arena.match import plan_match, play_match
    from lilyflip.arena.records import open_records
    from lilyflip.arena.standing import Standing
    from lilyflip.jobs.workers import open_executor
    from lilyflip.protocols.allowance import Limit

    shared = Limit(depth, seconds, game_seconds)
    first = Entrant.parse(a, Limit(a_depth, a_seconds, a_game_seconds) or shared)
    second = Entrant.parse(b, Limit(b_depth, b_seconds, b_game_seconds) or shared)
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )
    outcomes: list[Outcome] = []
    # A cluster's workers outlive the match, and so would any program that they kept.
    reuse = not fresh and scheduler is None
    notes: list[str] = []
    with _stopped_by_signals():
        fixtures = plan_match(
            first,
            second,
            games,
            seed=seed,
            opening_moves=opening_moves,
            timeout=timeout,
            reuse=reuse,
            note=notes.append,
        )
        with open_executor(workers, scheduler) as executor, open_records(out, overwrite) as records:
            for note in dict.fromkeys(notes):
                console.print(f"Note: {note}")
            try:
                with progress:
                    for outcome in progress.track(play_match(fixtures, executor), games, description="Playing"):
                        records.save(outcome)
                        outcomes.append(outcome)
                        if as_json:
                            typer.echo(json.dumps(_game_report(outcome)))
                        elif outcome.forfeit:
                            console.print(f"Game {outcome.fixture.number}: {outcome.verdict}")
            finally:
                if outcomes:
                    report = _json_summary if as_json else _summary
                    typer.echo(report(first.name, second.name, Standing.of(outcomes), games, records.path))


@contextmanager
def _stopped_by_signals() -> Iterator[None]:
    """Being told to terminate unwinds the match as Ctrl-C does."""

    def stop(number: int, _: object) -> None:
        raise typer.Exit(128 + number)

    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _game_report(outcome: "Outcome") -> dict[str, object]:
    color, forfeit = outcome.fixture.color_of_a, outcome.forfeit
    return {
        "type": "game",
        "game": outcome.fixture.number,
        "a_color": color,
        "transcript": "".join(map(str, outcome.moves)),
        "points": outcome.points,
        "margin": outcome.margin,
        "forfeit": {"player": "a" if forfeit.color is color else "b", "reason": forfeit.reason} if forfeit else None,
        "a_seconds": round(outcome.seconds[color], 4),
        "b_seconds": round(outcome.seconds[color.opponent], 4),
    }


def _json_summary(a: str, b: str, standing: "Standing", planned: int, path: Path) -> str:
    # JSON has no infinity.
    figures = {
        name: round(figure, 4) if figure is not None and math.isfinite(figure) else None
        for name, figure in asdict(standing).items()
    }
    return json.dumps({"type": "summary", "a": a, "b": b, **figures, "planned": planned, "file": str(path)})


def _summary(a: str, b: str, standing: "Standing", planned: int, path: Path) -> str:
    played = f"{planned}" if standing.games == planned else f"stopped after {standing.games} of {planned}"
    margin = "no game was played out" if standing.mean_margin is None else f"{standing.mean_margin:+.1f} discs"
    forfeits = standing.a_forfeits or standing.b_forfeits
    rows = {
        "A": a,
        "B": b,
        "Games": f"{played}, saved in {path}",
        "A's result": f"{standing.wins} won, {standing.draws} drawn, {standing.losses} lost: {standing.score:.1%}",
        "Forfeits": f"A {standing.a_forfeits}, B {standing.b_forfeits}" if forfeits else None,
        "Mean margin": margin,
        "Elo": f"{standing.elo:+.0f} (95% interval {standing.elo_low:+.0f} to {standing.elo_high:+.0f})",
        "Thinking time": f"A {standing.a_seconds:.2f} s, B {standing.b_seconds:.2f} s",
    }
    return "\n".join(f"{label:15}{text}" for label, text in rows.items() if text)
