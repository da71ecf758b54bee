"""`lilyflip index`: what was played in a position, in some files of games."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lilyflip.cli.arguments import EncodingOption, JsonOption
from lilyflip.cli.streams import BAD_INPUT, say
from lilyflip.errors import ReversiError, english, printable
from lilyflip.language import Look, Voice
from lilyflip.rules import Color, Position

if TYPE_CHECKING:
    from lilyflip.service.index import IndexLookView
    from lilyflip.study.index.files import Piece
    from lilyflip.study.index.rows import Row


def index(
    files: Annotated[list[Path], typer.Argument(metavar="FILES", exists=True, help="Files of games, zips or folders.")],
    at: Annotated[
        str | None, typer.Option(metavar="FILE_OR_POSITION", help="Such as f5d6c3; the start if unset.")
    ] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Only this player's games.")] = None,
    color: Annotated[Color | None, typer.Option(help="The colour that the player had.")] = None,
    since: Annotated[int | None, typer.Option(min=0, max=9999, metavar="YEAR", help="The first year.")] = None,
    until: Annotated[int | None, typer.Option(min=0, max=9999, metavar="YEAR", help="The last year.")] = None,
    games: Annotated[int, typer.Option(min=0, max=2**31, metavar="N", help="List the latest N games too.")] = 0,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> int:
    """Show each move that was played in a position, in any orientation and move order, with its results."""
    from lilyflip.cli.reading import read_positions
    from lilyflip.formats.decoding import require_encoding
    from lilyflip.service.index import IndexLookView, describe_game, describe_move
    from lilyflip.study.index.files import Seen
    from lilyflip.study.index.searching import index_of, volumes_of

    if color and not player:
        raise ReversiError("--color needs --player, since every game has both colours")
    if since is not None and until is not None and since > until:
        raise ReversiError(f"--since {since} is after --until {until}")
    positions = [entry.position for entry in read_positions(at)] if at else [Position.start()]
    seen, status = Seen(), 0

    def rows() -> Iterator["Row"]:
        nonlocal status
        for piece in _pieces(files, require_encoding(encoding)):
            for fault in piece.faults:
                say(english(fault))
                status = BAD_INPUT
            yield from (game.row for game in piece.games if seen.is_new(game.mark()))

    built = index_of(volumes_of(rows()))
    narrowing: dict[str, Any] = {"player": player, "color": color, "since": since, "until": until}
    for position in positions:
        moves = [describe_move(each) for each in built.continuations(position, **narrowing)]
        latest = built.games(position, **narrowing, limit=games)
        listed = [describe_game(game, position.empties, Voice(Look.CLASSIC)) for game in latest]
        view = IndexLookView([], len(built), sum(each.games for each in moves), moves, listed, [])
        fields = {name: getattr(view, name) for name in ("kept", "count", "moves", "games")}
        typer.echo(json.dumps(fields, default=vars) if as_json else "\n".join(_lines(view, position.turn)))
    return status


def _pieces(paths: list[Path], encoding: str | None) -> Iterator["Piece"]:
    from lilyflip.formats import wthor
    from lilyflip.study.index.files import MAY_HOLD_NAMES, NAME_SUFFIXES, GameFile, ReadSoFar, learn_names

    found = (file for path in paths for file in (_files_under(path)))
    files = sorted(found, key=lambda file: not MAY_HOLD_NAMES.search(file.name))
    names: dict[str, bytes] = {}
    for file in {file.parent: file for file in files}.values():
        for suffix in NAME_SUFFIXES:
            learn_names(names, suffix, wthor.names_beside(file, suffix))
    for file in files:
        yield from GameFile(str(file), file.read_bytes(), names, encoding).pieces(ReadSoFar())


def _files_under(path: Path) -> list[Path]:
    """Without the hidden ones, and without following a link to a folder, which might lead in a circle."""
    if not path.is_dir():
        return [path]
    inside = (each for each in sorted(path.glob("[!.]*")) if not (each.is_symlink() and each.is_dir()))
    return [file for each in inside for file in _files_under(each)]


def _lines(view: "IndexLookView", turn: Color) -> Iterator[str]:
    yield f"{view.count:,} of {view.kept:,} games went on from here, with {turn.title()} to move."
    if view.moves:
        yield f"Move{'Games':>10}{'Won':>10}{'Drawn':>10}{'Lost':>10}"
    for each in view.moves:
        counts = "".join(f"{count:>10,}" for count in (each.games, each.wins, each.draws, each.losses))
        yield f"{each.move:4}{counts}" + (f"  the same as {', '.join(each.twins)}" if each.twins else "")
    for game in view.games:
        facts = (f"{game.black or '?'} v {game.white or '?'}", game.event, game.year, game.result)
        yield f"\n{printable(', '.join(filter(None, facts)))}\n{''.join(game.moves)}"
