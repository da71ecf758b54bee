"""Finds the rows of a drawn board, and the squares of a row that stand under column letters."""

import re
from typing import NamedTuple

from lilyflip.formats.boards import CELL, LETTERS, side_after_board
from lilyflip.formats.source import plain

BARS = re.compile("[|│┃]")
# The cell of an empty square that was drawn as a space.
BLANK = "□"

_LABEL = re.compile(r"\s*+([1-8])(?:[.:)](?=\s))?")
_ROW = re.compile(rf"((?:\s*+{CELL}){{8}})(?:\s*+[1-8](?!\S)|\s*+$|\s\s|\s(?={CELL}\s*+$))")
_PADDED_MOVES = re.compile(r"(?:[a-h][1-8])++-++", re.IGNORECASE)
_HEADING = re.compile(r"\s*+" + " ++".join(f"({letter})" for letter in "abcdefgh") + r"(?!\S)", re.IGNORECASE)


class Rows(NamedTuple):
    """The part of a board that one line draws, with the row's number if it has one, and the text that follows."""

    cells: str
    label: int | None
    rest: str

    @property
    def is_blank(self) -> bool:
        return all(LETTERS.get(cell) == "-" for cell in self.cells)


def columns_in(line: str) -> list[int] | None:
    """Where the letters a to h stand, if the line is a board's heading."""
    found = _HEADING.match(line)
    return [found.start(column) for column in range(1, 9)] if found else None


def cells_under(columns: list[int], line: str) -> tuple[int, list[str], str] | None:
    """A numbered row's number, what it has under each letter, and the rest. So a blank can be an empty square."""
    label = _LABEL.match(line[: columns[0]])
    if not label:
        return None
    cells, end = [""] * 8, columns[-1] + 2
    for word in re.finditer(r"\S+", line[:end]):
        under = [at for at, column in enumerate(columns) if word.start() <= column < word.end()]
        if len(under) == 1:
            cells[under[0]] = word[0]
        elif word.start() >= label.end():
            return None
    return int(label[1]), cells, line[end:]


def rows_in(line: str, columns: list[int] | None) -> Rows | None:
    """What a line draws of a board, even a mistyped one; None if it is something else."""
    line = plain(line).replace("\ufe0f", "")
    label = _LABEL.match(line)
    body = line[label.end() :] if label else line
    boxes = [box.strip() or "-" for box in BARS.split(body)[1:-1]]
    body = BARS.sub(" ", "".join(boxes) if len(boxes) == 8 and not _ROW.match(body) else body)
    compact = "".join(body.split()).strip("\"'`")
    if _PADDED_MOVES.fullmatch(compact):
        return None
    if sum(cell in LETTERS or cell in "01" for cell in compact[:64]) >= 48:
        rows = Rows(compact[:64], None, compact[64:])
        return None if rows.is_blank and not side_after_board(rows.rest)[0] else rows
    if row := _ROW.match(body):
        return Rows("".join(row[1].split()), int(label[1]) if label else None, body[row.end() :])
    if (
        columns
        and (under := cells_under(columns, line))
        and all(LETTERS.get(cell, "-") != "-" for cell in under[1] if cell)
    ):
        return Rows("".join(cell or BLANK for cell in under[1]), under[0], under[2])
    if len(compact) >= 7 and all(cell in LETTERS for cell in compact):
        rows = Rows(compact, None, "")
        return None if rows.is_blank or set(compact) == {"*"} else rows
    return None
