"""`lilyflip review`: where a game was won and lost, or what costs most over many."""

import json
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from lilyflip.cli.arguments import (
    EncodingOption,
    GameOption,
    JsonOption,
    LanguageOption,
    SchedulerOption,
    ScoringOption,
    WorkersOption,
)
from lilyflip.cli.streams import BAD_INPUT, say
from lilyflip.errors import ReversiError, printable, require_language
from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.rules import Color, Game, Scoring, Square

if TYPE_CHECKING:
    from lilyflip.service.review import JudgedMove, ReviewReport

_Entry = tuple[Game | ReversiError, Message | None]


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
    deep: Annotated[bool, typer.Option("--deep", help="Search longer, and solve more of the ending.")] = False,
    as_report: Annotated[bool, typer.Option("--report", help="Rank what costs one player most in all games.")] = False,
    name: Annotated[str | None, typer.Option(help="Whose games to report on. It implies --report.")] = None,
    xot: Annotated[bool, typer.Option("--xot", help="The first eight moves were dealt.")] = False,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    language: LanguageOption = ENGLISH,
    encoding: EncodingOption = None,
) -> int:
    """Ask Hop where a game was won and lost."""
    from lilyflip.jobs.workers import run_in_order

    status, voice = 0, Voice(Look.CLASSIC, language=require_language(language), you=player)
    if as_report or name is not None:
        from lilyflip.cli.reading import chosen_games
        from lilyflip.cli.report import Judging, print_report

        if every_move:
            raise ReversiError(voice.text(Message("report.command.no-moves")))
        judging = Judging(scoring, deep, xot, workers, scheduler)
        return print_report(chosen_games(source, game, voice, encoding), name, player, judging, voice, as_json, game)
    work = partial(_review, scoring=scoring, player=player, deep=deep, xot=xot, voice=voice)
    with run_in_order(work, _entries(source, game, voice, encoding), workers, scheduler) as reviewed:
        for (game_or_error, place), report in reviewed:
            if isinstance(game_or_error, ReversiError) or report is None:
                say(str(game_or_error))
                status = BAD_INPUT
            elif as_json:
                typer.echo(json.dumps(report, default=_fields))
            else:
                _show(game_or_error, voice.text(place) if place else "", report, every_move, voice)
    return status


def _entries(source: str, only: int | None, voice: Voice, encoding: str | None) -> Iterator[_Entry]:
    """The games to review. An error that ends the reading waits its turn, so that the games before it are shown."""
    from lilyflip.cli.reading import chosen_games

    try:
        yield from chosen_games(source, only, voice, encoding)
    except ReversiError as error:
        yield ReversiError(str(error)), None


def _review(
    entry: _Entry, scoring: Scoring, player: Color | None, deep: bool, xot: bool, voice: Voice
) -> "ReviewReport | None":
    from lilyflip.coach.review.whole_game import dealt_copy, review_game
    from lilyflip.service.review import describe_review

    game, _ = entry
    if isinstance(game, ReversiError):
        return None
    game = dealt_copy(game) if xot else game
    return describe_review(game, review_game(game, scoring, player, deep=deep), voice)


def _show(game: Game, place: str, report: "ReviewReport", every_move: bool, voice: Voice) -> None:
    from lilyflip.cli.diagram import show_board

    black, white = (name or voice.side_name(color) for color, name in zip(Color, (game.black, game.white), strict=True))
    names = _words(voice, "players", black=black[:200], white=white[:200]) if game.black or game.white else ""
    if heading := _words(voice, "heading", place=place, names=names) if place and names else place or names:
        # Names come from a file, and must not drive the terminal.
        typer.echo(printable(heading))
    typer.echo(
        voice.text(Message("words.between-sentences")).join(filter(None, (report.text, report.opening.text))) + "\n"
    )
    for point in report.turning_points:
        typer.echo(
            _words(
                voice, "turning-point", side=point.color, number=point.number, move=point.move, verdict=point.verdict
            )
        )
        squares = list(map(Square.parse, point.squares))
        show_board(game.positions[point.number - 1], Square.parse(point.best), squares, voice)
        sequel = [_words(voice, "sequel", moves=" ".join(point.line))] if point.line[1:] else []
        _paragraph(point.text, *sequel, point.better_text)
    if report.praise:
        _paragraph(report.praise.text)
    if every_move and report.moves:
        _paragraph(*(_row(move, voice) for move in report.moves))
        rounded = {
            color: {name: round(each, 1) for name, each in vars(lost).items()} for color, lost in report.losses.items()
        }
        _paragraph(*(_words(voice, "losses", side=color, **lost) for color, lost in rounded.items()))
    accuracy = {color: mark for color, mark in report.accuracy.items() if mark is not None}
    if marks := [_words(voice, "accuracy.mark", side=color, percent=mark) for color, mark in accuracy.items()]:
        _paragraph(_words(voice, "accuracy", marks=voice.text(Message("words.list.comma")).join(marks)))


def _row(move: "JudgedMove", voice: Voice) -> str:
    score = ("" if move.exact else "~") + (f"{round(move.score):+d}" if round(move.score) else "0")
    verdict = _words(voice, "verdict", verdict=move.verdict)
    better = _words(voice, "better", move=move.best, loss=round(move.loss, 1)) if move.verdict.is_fault else ""
    side = _padded(voice.side_name(move.color), 5)
    return f"{move.number:>2} {side} {move.move} {score:>4}  {_padded(verdict, 7)} {better}".rstrip()


def _padded(text: str, columns: int) -> str:
    """A Japanese character takes two."""
    from rich.cells import cell_len

    return text + " " * (columns - cell_len(text))


def _words(voice: Voice, key: str, **facts: object) -> str:
    return voice.text(Message(f"terminal.{key}", **facts))


def _paragraph(*lines: str) -> None:
    typer.echo("\n".join(lines) + "\n")


def _fields(view: object) -> dict[str, object]:
    return {name: round(value, 3) if name.startswith("chance_") else value for name, value in vars(view).items()}
