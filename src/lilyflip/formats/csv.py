"""CSV: a header, and a game or a position on each row."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from lilyflip.errors import NotationError, quoted
from lilyflip.formats import fields
from lilyflip.formats.boards import find_board
from lilyflip.formats.fields import squares_of
from lilyflip.formats.headings import ASIDE, Field, is_known, is_side
from lilyflip.formats.moves import SURE_OPENING, squares_in
from lilyflip.formats.paste.words import MOVES_LABEL, every_move
from lilyflip.formats.source import TextLine, UnreadGame, check_size, refusal
from lilyflip.language import Message
from lilyflip.rules import Game

_HEADER_WITHIN = 20
_SAMPLED_ROWS = 8
_SNIFFED_WIDTH = 2000
_NUMBER = re.compile(r"[0-9]{1,3}")
_MOVE_OR_BOARD = re.compile(r"[a-hA-H\uff21-\uff48]-?[1-8\uff11-\uff18]|[^,;|\s]{64}|/[pP1-8]{1,8}/|(?:\S{8} ){7}")


class Layout(NamedTuple):
    """Where a table's header is, and which of its columns hold the moves. A table of positions has none."""

    line: int
    delimiter: str
    headings: list[str]
    columns: list[int]


def layout_of(head: Sequence[TextLine]) -> Layout | None:
    """A header is a row with no moves, above a row as wide that holds a game. One with known headings comes first."""
    lines = [TextLine(number, text[:_SNIFFED_WIDTH]) for number, text in head if text.strip(" ,;\t|")]
    found = []
    for index, (number, text) in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in ",;\t|":
            headings = _cells(text, delimiter)
            if sum(map(bool, headings)) < 2 or squares_in(every_move(text)) or find_board(text):
                continue
            known = any(map(is_known, headings))
            rows = _sample(lines[index + 1 : None if known else index + 4], delimiter)
            spans = [span for row in rows if (span := _columns(headings, row)) is not None]
            if spans:
                found.append(Layout(number, delimiter, headings, max(spans, key=spans.count)))
                if known:
                    return found[-1]
    return found[0] if found else None


def entries(lines: Iterable[TextLine], layout: Layout) -> Iterator[UnreadGame]:
    for row, taken in _rows((line for line in lines if line.number > layout.line), layout.delimiter):
        if _is_closed(row, taken, layout.delimiter):
            yield from _entry(row, taken[-1].number, layout)
            continue
        # The open quote has swallowed the rows after its own.
        for number, text in taken:
            if text.count('"') % 2 or number == taken[0].number:
                yield refusal(number, Message("errors/records.open-quote", line=number))
            else:
                yield from _entry(_cells(text, layout.delimiter), number, layout)


def _sample(lines: list[TextLine], delimiter: str) -> list[list[str]]:
    """The first rows that may hold a game."""
    rows = (
        row if row and _is_closed(row, taken, delimiter) else _cells(line.text, delimiter)
        for row, taken in _rows(iter(lines), delimiter)
        for line in taken
        if _MOVE_OR_BOARD.search(line.text)
    )
    return [[cell.strip() for cell in row] for row in islice(rows, _SAMPLED_ROWS)]


def _rows(lines: Iterator[TextLine], delimiter: str) -> Iterator[tuple[list[str] | None, list[TextLine]]]:
    """Each row with its lines. A quoted cell that outgrows the csv module's limit gives None."""
    taken: list[TextLine] = []

    def texts() -> Iterator[str]:
        size = 0
        for line in lines:
            size = len(line.text) + (size + 1 if taken else 0)
            taken.append(line)
            check_size(size, taken[0].number)
            yield f"{line.text}\n"

    reader = csv.reader(texts(), delimiter=delimiter, skipinitialspace=True)
    while True:
        try:
            yield next(reader), taken
        except StopIteration:
            return
        except csv.Error:
            most = csv.field_size_limit()
            if max(len(line.text) for line in taken) >= most:
                raise NotationError(Message("errors/files.cell-too-long", line=taken[-1].number, most=most)) from None
            yield None, taken
        taken.clear()


def _is_closed(row: list[str] | None, taken: list[TextLine], delimiter: str) -> bool:
    if row is None or not any("\n" in cell for cell in row):
        return row is not None
    texts = (f"{line.text.rstrip()}\n" for line in taken)
    try:
        list(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _entry(row: list[str] | None, line: int, layout: Layout) -> Iterator[UnreadGame]:
    cells = [cell.strip() for cell in row or ()]
    if any(cells) and cells != layout.headings and not cells[0].startswith(("# ", "```")):
        yield UnreadGame(line, partial(_read, cells, layout))


def _cells(text: str, delimiter: str) -> list[str]:
    """The cells of one line, in which a quote that is never closed counts for nothing."""
    text = text.replace('"', "") if text.count('"') % 2 else text
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]


def _columns(headings: list[str], row: list[str]) -> list[int] | None:
    held = [squares_of(cell) for cell in row[: len(headings)]]
    if span := _numbered(headings, list(map(len, held))):
        return span
    if len(row) != len(headings):
        return None
    column = fields.moves_field([Field(*pair) for pair in zip(headings, row, strict=True)])
    if column is not None:
        moves = held[column]
        others = [at for at, squares in enumerate(held) if squares and at != column and not ASIDE.search(headings[at])]
        openings = [at for at in others if "opening" in headings[at].lower() or held[at] == moves[: len(held[at])]]
        named = MOVES_LABEL.search(headings[column]) or openings or any(map(is_side, headings))
        # Commas between the moves of a plain transcript make cells too, but then several hold moves.
        if len(moves) >= (12 if others != openings else 2 if named else 8):
            return [column]
    return [] if any(map(find_board, row)) else None


def _numbered(headings: list[str], counts: list[int]) -> list[int]:
    """The columns of a table that has a move in each cell, under headings such as "Move 1" and "Move 2"."""
    numbers = {at: int(found[0]) for at, heading in enumerate(headings) if (found := _NUMBER.search(heading))}
    single = [at for at in numbers if counts[at : at + 1] == [1]]
    shapes = {_NUMBER.sub("", headings[at]) for at in single}
    columns = [at for at in numbers if _NUMBER.sub("", headings[at]) in shapes]
    return sorted(columns, key=numbers.__getitem__) if len(single) >= SURE_OPENING else []


def _read(cells: list[str], layout: Layout) -> Game:
    if any(cells[len(layout.headings) :]):
        raise NotationError(Message("errors/records.extra-cells", count=len(cells), headings=len(layout.headings)))
    row = [Field(*pair) for pair in zip(layout.headings, cells, strict=False)]
    # A sheet with a move in each cell may fill those after the end with zeros.
    text = " ".join(cells[at] for at in layout.columns if cells[at : at + 1] not in ([], ["0"]))
    beside = [field for at, field in enumerate(row) if at not in layout.columns]
    if not text.strip() and not any(find_board(field.text) for field in beside):
        if not layout.columns:
            raise NotationError(Message("errors/records.row-without-position"))
        heading = layout.headings[layout.columns[0]]
        raise NotationError(Message("errors/records.row-without-moves", text=quoted(heading)))
    return fields.read(beside, every_move(text))
