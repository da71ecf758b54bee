"""`lilyflip review`: where a game was won and lost."""

import json
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from lilyflip.cli.arguments import GameOption, JsonOption, SchedulerOption, ScoringOption, WorkersOption
from lilyflip.cli.streams import BAD_INPUT, say
from lilyflip.errors import ReversiError, printable
from lilyflip.language import Look, Voice
from lilyflip.rules import Color, Game, Scoring, Square

if TYPE_CHECKING:
    from lilyflip.service.review import JudgedMove, ReviewReport

_Entry = tuple[Game | ReversiError, str]


def review(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_GAME", help="A transcript such as f5d6c3, a file of games, or - for standard input."
        ),
    ],
    player: Annotated[Color | None, typer.Option(case_sensitive=False, help="Only this side's turning points.")] = None,
    game: GameOption = None,
    every_move: Annotated[bool, typer.Option("--moves", help="Also list the verdict on every move.")] = False,
    deep: Annotated[bool, typer.Option("--deep", help="Search longer, and solve the last 22 moves.")] = False,
    xot: Annotated[bool, typer.Option("--xot", help="The first eight moves were dealt.")] = False,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> int:
    """Ask Hop where a game was won and lost."""
    from lilyflip.jobs.workers import run_in_order

    status = 0
    work = partial(_review, scoring=scoring, player=player, deep=deep, xot=xot)
    with run_in_order(work, _entries(source, game), workers, scheduler) as reviewed:
        for (game_or_error, place), report in reviewed:
            if isinstance(game_or_error, ReversiError) or report is None:
                say(str(game_or_error))
                status = BAD_INPUT
            elif as_json:
                typer.echo(json.dumps(report, default=_fields))
            else:
                _show(game_or_error, place, report, every_move)
    return status


def _entries(source: str, only: int | None) -> Iterator[_Entry]:
    """The games to review. An error that ends the reading waits its turn, so that the games before it are shown."""
    from lilyflip.cli.reading import chosen_games

    try:
        yield from chosen_games(source, only)
    except ReversiError as error:
        yield ReversiError(str(error)), ""


def _review(entry: _Entry, scoring: Scoring, player: Color | None, deep: bool, xot: bool) -> "ReviewReport | None":
    from lilyflip.coach.review.whole_game import dealt_copy, review_game
    from lilyflip.service.review import describe_review

    game, _ = entry
    if isinstance(game, ReversiError):
        return None
    game = dealt_copy(game) if xot else game
    return describe_review(game, review_game(game, scoring, player, deep=deep), Voice(Look.CLASSIC))


def _show(game: Game, place: str, report: "ReviewReport", every_move: bool) -> None:
    from lilyflip.cli.diagram import show_board

    names = f"{game.black or 'Black'} against {game.white or 'White'}" if game.black or game.white else ""
    if heading := ": ".join(filter(None, (place, names))):
        # Names come from a file, and must not drive the terminal.
        typer.echo(printable(heading))
    typer.echo(f"{report.text} {report.opening.text}".rstrip() + "\n")
    for point in report.turning_points:
        typer.echo(f"Move {point.number}: {point.color.title()} played {point.move}, a {point.verdict}. * is better.")
        show_board(game.positions[point.number - 1], Square.parse(point.best), list(map(Square.parse, point.squares)))
        sequel = f"\nWhat could follow: {' '.join(point.line)}" if point.line[1:] else ""
        typer.echo(f"{point.text}{sequel}\n{point.better_text}\n")
    if report.praise:
        typer.echo(f"{report.praise.text}\n")
    if every_move and report.moves:
        typer.echo("\n".join(map(_row, report.moves)) + "\n")
        lost = [
            f"{color.title()} lost {losses.midgame:.1f} discs in the midgame and {losses.endgame:.1f} in the endgame."
            for color, losses in report.losses.items()
        ]
        typer.echo("\n".join(lost) + "\n")
    if marks := [f"{color.title()} {mark}%" for color, mark in report.accuracy.items() if mark is not None]:
        typer.echo(f"Accuracy: {', '.join(marks)}\n")


def _row(move: "JudgedMove") -> str:
    score = ("" if move.exact else "~") + (f"{round(move.score):+d}" if round(move.score) else "0")
    better = f"{move.best} is better by {move.loss:.1f}" if move.verdict.is_fault else ""
    return f"{move.number:>2} {move.color.title()} {move.move} {score:>4}  {move.verdict:<8}{better}".rstrip()


def _fields(view: object) -> dict[str, object]:
    return {name: round(value, 3) if name.startswith("chance_") else value for name, value in vars(view).items()}
