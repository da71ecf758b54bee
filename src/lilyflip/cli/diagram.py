"""Prints the small board that goes with a hint or a review."""

from collections.abc import Collection

from rich.console import Console
from rich.text import Text

from lilyflip.language import Message, Voice
from lilyflip.rules import Position, Square
from lilyflip.rules.ascii_board import ascii_board, offset_of
from lilyflip.rules.square import LETTERS


def show_board(position: Position, move: Square, highlights: Collection[Square], voice: Voice) -> None:
    """Print the board with a star on `move`, and say whose turn it is."""
    plain, star = ascii_board(position), offset_of(move)
    turn = voice.text(Message("terminal.to-move", side=position.turn, letter=LETTERS[position.turn]))
    board = Text(f"{plain[:star]}*{plain[star + 1 :]}\n{turn}")
    for square in Square:
        usual = "bold yellow" if square in highlights else "" if position[square] else "dim"
        board.stylize("bold reverse green" if square is move else usual, offset_of(square), offset_of(square) + 1)
    Console().print(board, soft_wrap=True)
