"""Draws the scores and the commands that stand beside the board."""

from rich.text import Text

from lilyflip.cli.terminal.board import disc
from lilyflip.language import Look, Voice
from lilyflip.play import SeatedGame
from lilyflip.rules import Color

_COMMANDS = ("  hint   undo   level  save", "  new    help   quit")


def draw_panel(seated: SeatedGame, look: Look) -> list[Text]:
    game, settings = seated.game, seated.settings
    scores = []
    for color, score in zip(Color, game.score(settings.scoring.is_tournament), strict=True):
        player = "" if settings.hop is None else f"  Hop ({settings.level})" if color is settings.hop else "  You"
        to_move = not game.is_over and color is game.position.turn
        label = (f" {Voice(look).side_name(color):5} {score:2}{player}", "bold" if to_move else "")
        scores.append(Text.assemble("> " if to_move else "  ", disc(color, look), label))
    return [Text("  Lilyflip", "bold"), Text(), *scores, Text(), Text(), *(Text(row, "dim") for row in _COMMANDS)]
