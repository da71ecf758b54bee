"""Draws a position in the terminal, readably with or without colour."""

from collections.abc import Collection

from rich.console import Console
from rich.text import Text

from lilyflip.rules import Color, Position, Square

_DISCS = {Color.BLACK: "X", Color.WHITE: "O", None: "-"}


def show_board(position: Position, move: Square, highlights: Collection[Square]) -> None:
    """Print the board with a star on `move`, and say whose turn it is."""
    board = Text("  a b c d e f g h")
    for square in Square:
        if square.column == 0:
            board.append(f"\n{square.row + 1}")
        board.append(" ")
        if square is move:
            board.append("*", "bold reverse green")
        else:
            style = "bold yellow" if square in highlights else "" if position[square] else "dim"
            board.append(_DISCS[position[square]], style)
    board.append(f"\n{position.turn.title()} ({_DISCS[position.turn]}) to move")
    Console().print(board, soft_wrap=True)
