"""Draws the board that a game is played on, readably with or without colour."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import Enum, auto

from rich.text import Text

from lilyflip.coach.hints.advice import Advice
from lilyflip.language import Look
from lilyflip.play import SeatedGame
from lilyflip.rules import Color, Position, Square
from lilyflip.rules.square import LETTERS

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


def marks_for(seated: SeatedGame, advice: Advice | None) -> dict[Square, set[Mark]]:
    """A person's legal moves, and either the hint or the last move."""
    game = seated.game
    marks: defaultdict[Square, set[Mark]] = defaultdict(set)
    for square in () if seated.is_hops_turn else game.position.legal_moves():
        marks[square].add(Mark.LEGAL)
    if advice:
        marks[advice.move].add(Mark.HINT)
        for square in advice.squares:
            marks[square].add(Mark.REASON)
    elif game.moves:
        marks[game.moves[-1]].add(Mark.LAST)
    return marks


def disc(color: Color, look: Look) -> Text:
    """One side's disc. The pond needs 256 colours and Unicode; the classic look is plain ASCII."""
    return Text(_PLANTS[color], _PLANT_STYLES[color]) if look is Look.POND else Text(LETTERS[color])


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
