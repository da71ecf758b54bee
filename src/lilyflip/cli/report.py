"""`lilyflip review --report`: what costs one player most over a file of games."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

import typer
from rich.cells import cell_len

from lilyflip.cli.streams import BAD_INPUT, say
from lilyflip.errors import ReversiError, printable, quoted
from lilyflip.history.costs import PARTS_OF_A_DISC, Costs
from lilyflip.jobs.workers import run_in_order
from lilyflip.language import Message, Voice
from lilyflip.openings.dealing import DEALT_MOVES
from lilyflip.puzzles.mistakes import judge_player
from lilyflip.rules import Color, Game, Scoring
from lilyflip.service.report import ReportView, describe_report
from lilyflip.study.report import CostedGame, CostlyPlace, Report, costs_of, report_on
from lilyflip.study.report_games import Named, OwnGame, games_of, name_key, names_in

_NAMES_LISTED = 8


class Judging(NamedTuple):
    scoring: Scoring
    deep: bool
    xot: bool
    workers: int | None
    scheduler: str | None


def print_report(
    entries: Iterable[tuple[Game | ReversiError, Message | None]],
    name: str | None,
    side: Color | None,
    judging: Judging,
    voice: Voice,
    as_json: bool,
    first: int | None,
) -> int:
    """Returns the exit status. `first` is the first entry's number in its file, if that is not 1."""
    games, numbers, unreadable = [], {}, 0
    for number, (game, _) in enumerate(entries, first or 1):
        if isinstance(game, ReversiError):
            say(str(game))
            unreadable += 1
        else:
            games.append(game)
            numbers[id(game)] = number
    if not games:
        return BAD_INPUT
    name = _whose(names_in(games), name, voice) if name is not None or side is None else None
    chosen = games_of(games, name, side)
    if not chosen.games:
        key = "report.command.no-games-with-colour" if chosen.other_colour else "report.command.no-games"
        raise ReversiError(voice.text(Message(key)))
    # As the page has them, so that equal mistakes come in the same order.
    own = {str(numbers[id(each.game)]): each for each in reversed(chosen.games)}
    with run_in_order(partial(_costs, judging), own.values(), judging.workers, judging.scheduler) as judged:
        report = report_on(CostedGame(key, each.own, costs) for key, (each, costs) in zip(own, judged, strict=True))
    view = describe_report(report, voice)
    left_out = {"others": chosen.others, "repeats": chosen.repeats, "unfinished": chosen.unfinished}
    left_out |= {"other_colour": chosen.other_colour, "unreadable": unreadable}
    if as_json:
        typer.echo(json.dumps({"name": name, "left_out": left_out, **_with_positions(view, report, own)}))
    else:
        _show(name, view, left_out, voice)
    return BAD_INPUT if unreadable else 0


def _whose(names: Sequence[Named], wanted: str | None, voice: Voice) -> str:
    """The name as the file spells it. With none wanted, the one that has more games than any other."""
    if not names:
        raise ReversiError(voice.text(Message("report.command.nameless")))
    if wanted is None:
        found = [each for each in names if each.games == names[0].games]
    else:
        found = [each for each in names if name_key(each.name) == name_key(wanted)]
    if len(found) == 1:
        return found[0].name
    listed = tuple(f"{printable(each.name)} ({each.games})" for each in names[:_NAMES_LISTED])
    key = "report.command.whose" if wanted is None else "report.command.unknown"
    raise ReversiError(voice.text(Message(key, name=quoted(wanted or ""), names=listed)))


def _costs(judging: Judging, own_game: OwnGame) -> Costs:
    game, own = own_game
    given = DEALT_MOVES if judging.xot or game.is_xot else 0
    return costs_of(game, given, judge_player(game, own, judging.scoring, given, deep=judging.deep))


def _with_positions(view: ReportView, report: Report, games: dict[str, OwnGame]) -> dict[str, object]:
    def position(place: CostlyPlace) -> dict[str, object]:
        game, ply = games[place.game].game, place.move.ply
        found = {"game": int(place.game), "number": ply + 1, "position": str(game.positions[ply])}
        return found | {"move": str(game.moves[ply]), "loss": place.move.cost / PARTS_OF_A_DISC}

    fields = asdict(view)
    for ranking in fields["rankings"]:
        for shown, line in zip(ranking["lines"], report.rankings[ranking["by"]], strict=True):
            shown["positions"] = list(map(position, line.places))
    return fields


def _show(name: str | None, view: ReportView, left_out: dict[str, int], voice: Voice) -> None:
    # Names come from a file, and must not drive the terminal.
    lines = [printable(voice.text(Message("report.command.heading", name=name)))] if name else []
    lines.append(view.text)
    if causes := [Message(f"report.left-out.{cause}", count=count) for cause, count in left_out.items() if count]:
        lines.append(voice.text(Message("report.left-out", causes=tuple(causes))))
    for ranking in view.rankings:
        lines += ["", voice.text(Message("report.command.ranking", title=ranking.title, unit=ranking.unit))]
        width = max(cell_len(each.name) for each in ranking.lines)
        for each in ranking.lines:
            lines.append(f"{each.figure:>6}  {each.name}{' ' * (width - cell_len(each.name))}  {each.detail}")
        lines += [ranking.note] if ranking.note else []
    typer.echo("\n".join(lines))
