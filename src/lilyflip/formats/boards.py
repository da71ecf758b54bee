"""Positions as text: 64 characters, rows of a drawn diagram, and FEN."""

import re
import reprlib
from itertools import groupby
from typing import NamedTuple

from lilyflip.errors import NotationError
from lilyflip.formats.movetext import plain
from lilyflip.rules import Color, Position, Square

_LETTERS = dict.fromkeys("XxBb*@●⚫", "X") | dict.fromkeys("OoWw○◯⚪", "O") | dict.fromkeys("-._+·・□🟩", "-")
_CELL = f"[{re.escape(''.join(_LETTERS))}]"
_BARS = re.compile("[|│┃]")
_LABEL = re.compile(r"\s*([1-8])(?:[.:)](?=\s))?")
_ROW = re.compile(rf"((?:\s*+{_CELL}){{8}})(?:\s*+[1-8](?!\S)|\s*+$|\s\s|\s(?={_CELL}\s*$))")
_SIDE = r"(black|white|[xobw*@●○])"
_TO_MOVE = re.compile(
    rf"(?<!\w){_SIDE}(?: \(.\))?(?:\W?s turn| to (?:move|play)| moves$| plays$)"
    rf"|(?:to move|to play|turn|side):? +{_SIDE}(?!\w)"
    rf"|^{_SIDE};?$|([黒白])番"
)
_FEN = re.compile(r"((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8}) ([bw])\b")


class Rows(NamedTuple):
    """The part of a board that one line draws, with the row's number if it has one, and the text that follows."""

    cells: str
    label: int | None
    rest: str

    @property
    def is_blank(self) -> bool:
        return all(_LETTERS.get(cell) == "-" for cell in self.cells)


def rows_in(line: str) -> Rows | None:
    """What a line draws of a board, even a mistyped one; None if it is something else."""
    line = plain(line).replace("\ufe0f", "")
    label = _LABEL.match(line)
    body = line[label.end() :] if label else line
    boxes = [box.strip() or "-" for box in _BARS.split(body)[1:-1]]
    body = _BARS.sub(" ", "".join(boxes) if len(boxes) == 8 else body)
    compact = "".join(body.split()).strip("\"'`")
    known = sum(cell in _LETTERS or cell in "01" for cell in compact[:64])
    if known >= 48:
        rows = Rows(compact[:64], None, compact[64:])
        return None if rows.is_blank and not side_in(rows.rest[:1]) else rows
    if row := _ROW.match(body):
        return Rows("".join(row[1].split()), int(label[1]) if label else None, body[row.end() :])
    if len(compact) >= 7 and all(cell in _LETTERS for cell in compact):
        rows = Rows(compact, None, "")
        return None if rows.is_blank or set(compact) == {"*"} else rows
    return None


def side_in(text: str) -> Color | None:
    """The side that a text such as "White to move" or "O" names."""
    found = _TO_MOVE.search(plain(text).strip().lower())
    if not found:
        return None
    side = next(filter(None, found.groups()))
    return Color.BLACK if side == "黒" or _LETTERS.get(side[0]) == "X" else Color.WHITE


def position_of(cells: str, side: Color | None) -> Position:
    if len(cells) != 64:
        raise NotationError(f"a position is 64 squares, but this one has {len(cells)}")
    for square, cell in zip(Square, cells, strict=True):
        if cell in "01":
            raise NotationError(f"{cell!r} on {square} is Black in some programs and White in others: use X, O and -")
        if cell not in _LETTERS:
            raise NotationError(f"{cell!r} on {square} is not X, O or -")
    if "*" in cells and "X" in cells.upper():
        raise NotationError(f"'*' on {Square(cells.index('*'))} may be a black disc or a mark: use X or -")
    position = Position.from_string("".join(map(_LETTERS.__getitem__, cells)) + ("O" if side is Color.WHITE else "X"))
    if side is None and position != Position.start():
        raise NotationError("a position is 64 squares and then X or O to move, but the side to move is missing")
    return position


def parse_board(text: str) -> Position:
    """A position that a header gives, as FEN or as 64 squares and the side to move."""
    if fen := _FEN.match(text.strip()):
        rows = [re.sub(r"\d", lambda gap: "-" * int(gap[0]), row) for row in reversed(fen[1].split("/"))]
        if any(len(row) != 8 for row in rows):
            raise NotationError(f"each row of {reprlib.repr(text)} must have 8 squares")
        return position_of("".join(rows).replace("p", "X").replace("P", "O"), side_in(fen[2]))
    cells = "".join(text.split())
    return position_of(cells[:-1], side_in(cells[-1])) if len(cells) == 65 else position_of(cells, None)


def fen_of(position: Position) -> str:
    """As Edax has it: row 8 first, `p` for Black and `P` for White."""
    cells = str(position).replace("X", "p").replace("O", "P")
    rows = (
        "".join(str(len(list(run))) if cell == "-" else "".join(run) for cell, run in groupby(cells[first : first + 8]))
        for first in range(56, -1, -8)
    )
    return f"{'/'.join(rows)} {position.turn[0]} - - 0 1"
