"""CSV with a column of moves."""

import csv
import re
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from lilyflip.errors import NotationError
from lilyflip.formats.headers import number_in, record_of
from lilyflip.formats.moves import SQUARE_NAMED, play_out, squares_in
from lilyflip.formats.movetext import MOVES_LABEL, every_move, plain
from lilyflip.formats.source import Entry, Line
from lilyflip.rules import Game

_NAME_HEADING = re.compile(r"(?:player|name)?(black|white)(?:player|name|playername)?")
_RESULTS = {"black": "1-0", "b": "1-0", "white": "0-1", "w": "0-1", "draw": "1/2-1/2", "tie": "1/2-1/2", "": "*"}
_SIGNS = {1.0: "1-0", -1.0: "0-1", 0.0: "1/2-1/2"}
_HEADER_WITHIN = 20


class Layout(NamedTuple):
    """Where a table's header is, and which of its columns holds the moves."""

    line: int
    delimiter: str
    headings: list[str]
    column: int


def layout_of(head: Sequence[Line]) -> Layout | None:
    """A header is a row with no moves, above a row as wide in which a cell holds several."""
    lines = [line for line in head if line.text.strip(" ,;\t|")][:_HEADER_WITHIN]
    for index, (number, text) in enumerate(lines):
        for delimiter in ",;\t|":
            headings = _cells(text[:2000], delimiter)
            if sum(map(bool, headings)) < 2 or any(squares_in(every_move(heading)) for heading in headings):
                continue
            for _, below in lines[index + 1 : index + 4]:
                row = _cells(below[:2000], delimiter)
                column = _column(headings, row) if len(row) == len(headings) else None
                if column is not None:
                    return Layout(number, delimiter, headings, column)
    return None


def entries(lines: Iterable[Line], layout: Layout) -> Iterator[Entry]:
    texts = (f"{text}\n" for number, text in lines if number > layout.line)
    rows = csv.reader(texts, delimiter=layout.delimiter, skipinitialspace=True)
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if any(cells) and cells != layout.headings and not cells[0].startswith(("# ", "```")):
                yield Entry(layout.line + rows.line_num, partial(_read, cells, layout))
    except csv.Error as error:
        raise NotationError(f"line {layout.line + rows.line_num}: {error}") from None


def _cells(text: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]


def _column(headings: list[str], row: list[str]) -> int | None:
    moves = [every_move(cell) for cell in row]
    counts = {index: len(squares_in(cell)) for index, cell in enumerate(moves) if cell and cell[0].word in SQUARE_NAMED}
    named = [index for index in counts if MOVES_LABEL.search(headings[index])]
    column = max(named or counts, key=counts.__getitem__, default=None)
    # Commas between the moves of a plain transcript make cells too, but then several hold moves.
    others = [index for index in counts if index != column and "opening" not in headings[index].lower()]
    if column is None or counts[column] < (2 if named else 8) or (others and counts[column] < 12):
        return None
    return column


def _read(cells: list[str], layout: Layout) -> Game:
    if any(cells[len(layout.headings) :]):
        raise NotationError(f"the row has {len(cells)} cells, but the header has {len(layout.headings)}")
    if layout.column >= len(cells) or not cells[layout.column]:
        raise NotationError(f"the row has no moves under {reprlib.repr(layout.headings[layout.column])}")
    headers: dict[str, str] = {}
    for index, (heading, cell) in enumerate(zip(layout.headings, cells, strict=False)):
        key = re.sub(r"[\W_]", "", plain(heading).lower())
        if name := _NAME_HEADING.fullmatch(key):
            headers[name[1].title()] = cell
        elif key == "winner" and (result := _RESULTS.get(cell.lower()) or _SIGNS.get(_number(cell))):
            headers.setdefault("Result", result)
        elif key and cell and index != layout.column:
            headers[key.title() if key in ("result", "score", "variant") else re.sub(r"\W", "_", heading)] = cell
    game = play_out(every_move(cells[layout.column]), record=record_of(headers))
    winner = next((cell for name, cell in game.tags.items() if name.lower() == "winner"), None)
    if winner and not game.result:
        game.notes.append(f"The winner {reprlib.repr(winner)} was not read: use 1, -1, 0, black, white or draw.")
    return game


def _number(cell: str) -> float:
    number = number_in(cell)
    return float("nan") if number is None else number
