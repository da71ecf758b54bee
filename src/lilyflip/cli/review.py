"""`lilyflip review`: where a game was won and lost."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

import lilyflip
from lilyflip.cli.arguments import JsonOption, Scoring, ScoringOption
from lilyflip.errors import ReversiError
from lilyflip.rules import Color, Game

if TYPE_CHECKING:
    from lilyflip.coach import MoveReview, Review


def review(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_GAME", help="A transcript such as f5d6c3, a file of games, or - for standard input."
        ),
    ],
    player: Annotated[Color | None, typer.Option(case_sensitive=False, help="Only this side's turning points.")] = None,
    game: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the Nth game.")] = None,
    every_move: Annotated[bool, typer.Option("--moves", help="Also list the verdict on every move.")] = False,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    as_json: JsonOption = False,
) -> int:
    """Ask Hop where a game was won and lost."""
    from lilyflip.cli.app import BAD_INPUT
    from lilyflip.cli.reading import each_game
    from lilyflip.cli.streams import say

    status = 0
    for number, (outcome, place) in enumerate(each_game(source), 1):
        if game not in (None, number):
            continue
        if isinstance(outcome, ReversiError):
            say(str(outcome))
            status = BAD_INPUT
        else:
            report = lilyflip.review(outcome, tournament=scoring is Scoring.TOURNAMENT, look="classic", player=player)
            if as_json:
                typer.echo(json.dumps(_as_object(outcome, report)))
            else:
                _show(outcome, place, report, every_move)
        if game:
            return status
    if game:
        raise ReversiError(f"there is no game {game}: the input holds fewer")
    return status


def _show(game: Game, place: str, report: "Review", every_move: bool) -> None:
    from lilyflip.cli.board import show_board

    names = f"{game.black or 'Black'} against {game.white or 'White'}" if game.black or game.white else ""
    if heading := ": ".join(filter(None, (place, names))):
        # Names come from a file, and must not drive the terminal.
        typer.echo("".join(letter if letter.isprintable() else " " for letter in heading))
    typer.echo(f"{report.text}\n")
    for point in report.turning_points:
        typer.echo(f"Move {point.number}: {point.color.title()} played {point.move}, a {point.verdict}. * is better.")
        show_board(point.position, point.best, point.squares)
        typer.echo(f"{point.text}\nWhat could follow: {' '.join(map(str, point.line))}\n{point.better_text}\n")
    if report.praise:
        typer.echo(f"{report.praise.text}\n")
    if every_move and report.moves:
        typer.echo("\n".join(map(_row, report.moves)) + "\n")
    if marks := [f"{color.title()} {mark}%" for color, mark in report.accuracy.items() if mark is not None]:
        typer.echo(f"Accuracy: {', '.join(marks)}\n")


def _row(move: "MoveReview") -> str:
    score = ("" if move.exact else "~") + (f"{round(move.score):+d}" if round(move.score) else "0")
    better = f"{move.best} is better" if move.verdict.is_fault else ""
    return f"{move.number:>2} {move.color.title()} {move.move} {score:>4}  {move.verdict:<8}{better}".rstrip()


def _as_object(game: Game, report: "Review") -> dict[str, object]:
    praise = report.praise
    return {
        "black": game.black,
        "white": game.white,
        "text": report.text,
        "accuracy": report.accuracy,
        "praise": praise and {"number": praise.number, "text": praise.text, "squares": list(map(str, praise.squares))},
        "turning_points": [_move_object(move) for move in report.turning_points],
        "moves": [_move_object(move) for move in report.moves],
    }


def _move_object(move: "MoveReview") -> dict[str, object]:
    plain = (
        "number",
        "color",
        "verdict",
        "loss",
        "score",
        "best_score",
        "exact",
        "kind",
        "topic",
        "text",
        "better_text",
    )
    return (
        {name: str(getattr(move, name)) for name in ("move", "best")}
        | {name: getattr(move, name) for name in plain}
        | {name: round(getattr(move, name), 3) for name in ("chance_before", "chance_after")}
        | {name: list(map(str, getattr(move, name))) for name in ("squares", "line", "fine")}
    )
