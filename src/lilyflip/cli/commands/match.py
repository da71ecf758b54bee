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

from lilyflip.cli.arguments import BookOption, JsonOption, SchedulerOption, ThreadsOption, WorkersOption

if TYPE_CHECKING:
    from lilyflip.arena.games import PlayedGame
    from lilyflip.arena.sequential import SequentialTest
    from lilyflip.arena.summary import MatchSummary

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
    a_weights: Annotated[Path | None, typer.Option(metavar="FILE", help="Other weights for A, a level.")] = None,
    b_weights: Annotated[Path | None, typer.Option(metavar="FILE", help="Other weights for B, a level.")] = None,
    threads: ThreadsOption = 1,
    book: BookOption = True,
    sprt: Annotated[
        float | None, typer.Option(metavar="ELO", help="Stop once it is clear whether A is this much stronger.")
    ] = None,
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

    from lilyflip.arena.match import plan_match, play_match
    from lilyflip.arena.match_file import open_match_file
    from lilyflip.arena.players import Player
    from lilyflip.arena.sequential import SequentialTest
    from lilyflip.arena.summary import MatchSummary, points_by_opening
    from lilyflip.jobs.workers import open_executor
    from lilyflip.protocols.player_limit import PlayerLimit

    shared = PlayerLimit(depth, seconds, game_seconds)
    first = Player.parse(a, PlayerLimit(a_depth, a_seconds, a_game_seconds) or shared).equipped(
        threads, a_weights, book
    )
    second = Player.parse(b, PlayerLimit(b_depth, b_seconds, b_game_seconds) or shared).equipped(
        threads, b_weights, book
    )
    test = None if sprt is None else SequentialTest(sprt)
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )
    finished: list[PlayedGame] = []
    # A cluster's workers outlive the match, and so would any program that they kept.
    reuse = not fresh and scheduler is None
    notes: list[str] = []
    with _stopped_by_signals():
        plans = plan_match(
            first,
            second,
            games,
            seed=seed,
            opening_moves=opening_moves,
            timeout=timeout,
            reuse=reuse,
            note=notes.append,
        )
        with open_executor(workers, scheduler) as executor, open_match_file(out, overwrite) as match_file:
            for note in dict.fromkeys(notes):
                console.print(f"Note: {note}")
            try:
                with progress:
                    for played in progress.track(play_match(plans, executor), games, description="Playing"):
                        match_file.save(played)
                        finished.append(played)
                        if as_json:
                            typer.echo(json.dumps(_game_report(played)))
                        elif played.forfeit:
                            console.print(f"Game {played.plan.number}: {played.forfeit_notice}")
                        if test and test.verdict(points_by_opening(finished)) is not None:
                            break
            finally:
                if finished:
                    report = _json_summary if as_json else _text_summary
                    typer.echo(report(first.name, second.name, MatchSummary.of(finished), games, match_file.path))
                    if test:
                        typer.echo(_test_report(test, points_by_opening(finished), as_json))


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


def _game_report(played: "PlayedGame") -> dict[str, object]:
    color, forfeit = played.plan.color_of_a, played.forfeit
    return {
        "type": "game",
        "game": played.plan.number,
        "a_color": color,
        "transcript": "".join(map(str, played.moves)),
        "points": played.points,
        "margin": played.margin,
        "forfeit": {"player": "a" if forfeit.color is color else "b", "reason": forfeit.reason} if forfeit else None,
        "a_seconds": round(played.seconds[color], 4),
        "b_seconds": round(played.seconds[color.opponent], 4),
    }


def _test_report(test: "SequentialTest", pairs: list[list[float]], as_json: bool) -> str:
    verdict, evidence = test.verdict(pairs), test.evidence(pairs)
    if as_json:
        return json.dumps({"type": "sprt", "elo": test.elo, "stronger": verdict, "llr": round(evidence, 2)})
    finding = {True: "A is stronger", False: f"A is not {test.elo:g} Elo stronger", None: "undecided: play more games"}
    return f"{'Test':15}{finding[verdict]} (log-likelihood ratio {evidence:+.2f})"


def _json_summary(a: str, b: str, summary: "MatchSummary", planned: int, path: Path) -> str:
    # JSON has no infinity.
    figures = {
        name: round(figure, 4) if figure is not None and math.isfinite(figure) else None
        for name, figure in asdict(summary).items()
    }
    return json.dumps({"type": "summary", "a": a, "b": b, **figures, "planned": planned, "file": str(path)})


def _text_summary(a: str, b: str, summary: "MatchSummary", planned: int, path: Path) -> str:
    count = f"{planned}" if summary.games == planned else f"stopped after {summary.games} of {planned}"
    margin = "no game was played out" if summary.mean_margin is None else f"{summary.mean_margin:+.1f} discs"
    forfeits = summary.a_forfeits or summary.b_forfeits
    rows = {
        "A": a,
        "B": b,
        "Games": f"{count}, saved in {path}",
        "A's result": f"{summary.wins} won, {summary.draws} drawn, {summary.losses} lost: {summary.score:.1%}",
        "Forfeits": f"A {summary.a_forfeits}, B {summary.b_forfeits}" if forfeits else None,
        "Mean margin": margin,
        "Elo": f"{summary.elo:+.0f} (95% interval {summary.elo_low:+.0f} to {summary.elo_high:+.0f})",
        "Thinking time": f"A {summary.a_seconds:.2f} s, B {summary.b_seconds:.2f} s",
    }
    return "\n".join(f"{label:15}{text}" for label, text in rows.items() if text)
