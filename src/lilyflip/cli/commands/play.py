"""`lilyflip play`: the game in a terminal."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lilyflip.cli.arguments import EncodingOption
from lilyflip.cli.locales import usual_language
from lilyflip.cli.streams import say
from lilyflip.errors import ReversiError, require_language
from lilyflip.language import Look, Voice
from lilyflip.rules import Color, Game, Position, Scoring


class Side(StrEnum):
    BLACK = "black"
    WHITE = "white"
    GREEN = "green"
    PINK = "pink"


class Start(StrEnum):
    DIAGONAL = "diagonal"
    VICTORIAN = "victorian"


def play(
    level: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="easy (the default), medium, hard, expert, master, or a pond creature."),
    ] = None,
    color: Annotated[
        Side | None, typer.Option(case_sensitive=False, help="Your side. Black (green) moves first; white is pink.")
    ] = None,
    two_players: Annotated[bool, typer.Option("--two-players", help="Play a friend instead of Hop.")] = False,
    start: Annotated[Start | None, typer.Option(help="victorian begins by filling the centre squares.")] = None,
    scoring: Annotated[
        Scoring | None,
        typer.Option(help="tournament gives the empty squares to the winner; discs, the default, does not."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes Hop's moves repeatable.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on with a saved game.")] = None,
    language: Annotated[str | None, typer.Option(metavar="CODE", help="en, fr or ja. The system's if unset.")] = None,
    encoding: EncodingOption = None,
) -> None:
    """Play in the terminal, against Hop or a friend."""
    from lilyflip.cli.terminal.game import TerminalGame
    from lilyflip.cli.terminal.saving import load_game
    from lilyflip.cli.terminal.screen import Screen
    from lilyflip.formats.notes import message_in
    from lilyflip.opponents.ladder import opponent_named
    from lilyflip.play import SeatedGame, Settings

    if two_players and (color or level):
        raise ReversiError("--color and --level are for a game against Hop, not for --two-players")
    if resume and start:
        raise ReversiError("--start is for a new game: a resumed game keeps its own")
    if encoding and not resume:
        raise ReversiError("--encoding is for the file of --resume")
    game, settings = (
        load_game(resume, encoding)
        if resume
        else (Game(Position.empty() if start is Start.VICTORIAN else None), Settings())
    )
    if two_players:
        settings.hop = None
    elif level and not (color or settings.hop):
        settings.hop = game.position.turn.opponent
    elif color:
        settings.hop = Color.WHITE if color in (Side.BLACK, Side.GREEN) else Color.BLACK
    settings.level = settings.level if level is None else opponent_named(level)
    settings.scoring = scoring or settings.scoring
    settings.seed = settings.seed if seed is None else seed
    screen = Screen()
    language = require_language(language or usual_language(screen.is_unicode))
    for note in game.notes:
        say(Voice(Look.POND, language=language).text(message_in(note)))
    TerminalGame(SeatedGame(game, settings), screen, language).run()
