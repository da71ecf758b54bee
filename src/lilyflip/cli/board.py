"""Draws a position in the terminal, readably with or without colour."""

from collections.abc import Collection, Mapping
from enum import Enum, auto

from rich.console import Console
from rich.text import Text

from lilyflip.coach import Look
from lilyflip.rules import Color, Position, Square

_DISCS = {Color.BLACK: "X", Color.WHITE: "O", None: "-"}
_PLANTS = {Color.BLACK: "●", Color.WHITE: "✿"}

# Numbers in the 256-colour palette, which no terminal theme changes.
_PLANT_STYLES = {Color.BLACK: "color(83)", Color.WHITE: "color(218)"}
_WATER = ("on color(24)", "on color(25)")


class Mark(Enum):
    LEGAL = auto()
    LAST = auto()
    HINT = auto()
    REASON = auto()


_BRACKETS = {Mark.LAST: ("[", "]"), Mark.REASON: ("(", ")")}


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


def disc(color: Color, look: Look) -> Text:
    """One side's disc. The pond needs 256 colours and Unicode; the classic look is plain ASCII."""
    return Text(_PLANTS[color], _PLANT_STYLES[color]) if look is Look.POND else Text(_DISCS[color])


def draw_board(position: Position, marks: Mapping[Square, Collection[Mark]], look: Look) -> list[Text]:
    """The lines of a board to play on, all of one width. Every mark has a shape, so none depends on colour."""
    edge = Text(" " if look is Look.POND else "|")
    between = Text("") if look is Look.POND else edge
    letters = (" " * len(between)).join(f" {letter} " for letter in "abcdefgh")
    lines = [Text(f"   {letters} ")]
    for row in range(8):
        cells = (_cell(position, square, marks.get(square, ()), look) for square in Square if square.row == row)
        lines.append(Text.assemble(f" {row + 1}", edge, between.join(cells), edge))
    return lines


def _cell(position: Position, square: Square, marks: Collection[Mark], look: Look) -> Text:
    pond = look is Look.POND
    if color := position[square]:
        middle = disc(color, look)
    elif Mark.HINT in marks:
        return Text(" * ", "bold color(16) on color(220)" if pond else "")
    else:
        middle = Text(("•" if pond else ".") if Mark.LEGAL in marks else " ")
    left, right = next((pair for mark, pair in _BRACKETS.items() if mark in marks), (" ", " "))
    style = f"color(229) {_WATER[(square.row + square.column) % 2]}" if pond else ""
    return Text.assemble(left, middle, right, style=style)
