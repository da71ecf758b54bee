"""`lilyflip convert`: games from any format into another."""

from enum import StrEnum
from functools import cache
from typing import Annotated

import typer

from lilyflip.cli.arguments import Source
from lilyflip.cli.streams import say
from lilyflip.errors import ReversiError


class Target(StrEnum):
    TRANSCRIPT = "transcript"
    PGN = "pgn"
    GGF = "ggf"
    SVG = "svg"


def convert(
    source: Source,
    to: Annotated[Target, typer.Option(case_sensitive=False, help="The format to print.")] = Target.TRANSCRIPT,
    game: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the Nth game.")] = None,
) -> int:
    """Print games in another format. The format that they are in is recognised."""
    from lilyflip.cli.app import BAD_INPUT
    from lilyflip.cli.reading import each_game
    from lilyflip.formats import write_game

    games = (outcome for outcome, _ in each_game(source))
    if game or to is Target.SVG:
        chosen = next((outcome for number, outcome in enumerate(games, 1) if number == (game or 1)), None)
        if chosen is None:
            raise ReversiError(f"there is no game {game}: the input holds fewer")
        if not game and next(games, None) is not None:
            raise ReversiError("a diagram shows one position, but there are several: choose one with --game N")
        games = (outcome for outcome in [chosen])
    say_once = cache(say)
    status = 0
    for outcome in games:
        if isinstance(outcome, ReversiError):
            say(str(outcome))
            status = BAD_INPUT
        else:
            # As bytes, so that a file is UTF-8 whatever the terminal's encoding.
            typer.echo(write_game(outcome, to, say_once).encode())
    return status
