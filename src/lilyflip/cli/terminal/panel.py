"""Draws the scores and the commands that stand beside the board."""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from lilyflip.cli.terminal.board import disc
from lilyflip.language import Message, Voice
from lilyflip.play import SeatedGame
from lilyflip.rules import Color

_COMMANDS = ("  hint   undo   level  save", "  new    help   quit")


def draw_panel(seated: SeatedGame, voice: Voice) -> list[Text]:
    game, settings = seated.game, seated.settings
    scores, width = [], max(5, *(cell_len(voice.side_name(color)) for color in Color))
    for color, score in zip(Color, game.score(settings.scoring.is_tournament), strict=True):
        seat = Message("terminal.seat.hop" if color is settings.hop else "terminal.seat.you", level=settings.level)
        is_named = settings.hop and not (voice.rival and color is settings.hop)
        player = f"  {voice.text(seat)}" if is_named else ""
        to_move = not game.is_over and color is game.position.turn
        label = (f" {set_cell_size(voice.side_name(color), width)} {score:2}{player}", "bold" if to_move else "")
        scores.append(Text.assemble("> " if to_move else "  ", disc(color, voice.look), label))
    return [Text("  Lilyflip", "bold"), Text(), *scores, Text(), Text(), *(Text(row, "dim") for row in _COMMANDS)]
