"""`lilyflip convert`: games from any format into another."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import Annotated

import typer

from lilyflip.cli.arguments import EncodingOption, GameOption, Source
from lilyflip.cli.streams import BAD_INPUT, say
from lilyflip.errors import ReversiError
from lilyflip.rules import Game


class Target(StrEnum):
    """The formats of `write_game`, named again here so that the other commands need not load them."""

    TRANSCRIPT = "transcript"
    PGN = "pgn"
    GGF = "ggf"
    SVG = "svg"


def convert(
    source: Source,
    to: Annotated[Target, typer.Option(case_sensitive=False, help="The format to print.")] = Target.TRANSCRIPT,
    game: GameOption = None,
    encoding: EncodingOption = None,
) -> int:
    """Print games in another format. The format that they are in is recognised."""
    from lilyflip.cli.reading import chosen_games
    from lilyflip.formats import write_game

    games: Iterable[Game | ReversiError] = (outcome for outcome, _ in chosen_games(source, game, encoding=encoding))
    if to is Target.SVG:
        games = list(islice(games, 2))
        if len(games) > 1:
            raise ReversiError("a diagram shows one position, but there are several: choose one with --game N")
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
