"""Puts moves in the order of their numbers, where a grid or a sheet with several columns has them in another."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lilyflip.formats.moves import game_if_legal
from lilyflip.formats.paste.diagrams import BARS, cells_under, columns_in
from lilyflip.formats.paste.words import every_move
from lilyflip.formats.sheets.search import CENTRE, Sheet
from lilyflip.formats.source import TextLine, plain

_MARK = re.compile(r"\d\d?|##|\(\)|[-.·・+_*#@xobw●○⚫⚪黒白]{0,2}", re.IGNORECASE)
_RULE = re.compile(r"[-+=|\s\u2500-\u257f]*+")
_QUOTED = re.compile(r'"([^"]*+)"[^"]*+$')
_NUMBER = re.compile(
    r"(?<![\w.:+-])(\d\d?)(?=[\s.):|,;]*+(?:(?:black|white|[bw●○黒白])\W{0,3})?(?:[a-h][1-8]|p[as]|--|パス))", re.I
)
_NOT_IN_GRID = re.compile(r"[a-h][1-8][a-h][1-8]", re.IGNORECASE)
_LONGEST_ROW = 200
# No sheet has more lines: one for each move and each pass.
_MOST_LINES = 128


class Grid(NamedTuple):
    line: int
    sheet: Sheet


def with_grids_read(lines: Iterable[TextLine]) -> Iterator[TextLine | Grid]:
    """The lines, with each grid of move numbers in the place of its rows."""
    held: list[tuple[TextLine, list[str] | None]] = []
    columns = None
    for line in lines:
        text = plain(line.text) if len(line.text) <= _LONGEST_ROW else "?"
        columns = columns_in(text) or columns
        cells = _grid_row(text, columns)
        if not cells and not (held and _RULE.fullmatch(text) and len(held) < 24):
            yield from (earlier for earlier, _ in held)
            held.clear()
            yield line
            continue
        held.append((line, cells))
        rows = [row for _, row in held if row]
        if len(rows) == 8 and (read := _grid(held[0][0].number, [cell for row in rows for cell in row])):
            yield read
            held.clear()
        elif len(rows) == 8:
            yield held.pop(0)[0]
    yield from (earlier for earlier, _ in held)


def in_numbered_order(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """The lines, with each block of numbered moves sorted if it makes no game as it stands."""
    block: list[TextLine] = []
    items: dict[int, str] = {}
    for line in lines:
        found = _numbered_items(line.text)
        if not found or not items.keys().isdisjoint(found) or len(block) > _MOST_LINES:
            yield from _sorted(block, items)
            block, items = [], {}
        if found:
            block.append(line)
            items |= found
        else:
            yield line
    yield from _sorted(block, items)


def _grid_row(text: str, columns: list[int] | None) -> list[str] | None:
    if _NOT_IN_GRID.search(text):
        return None
    text = quoted[1] if text.count('"') in (2, 4) and (quoted := _QUOTED.search(text)) else text
    if BARS.search(text):
        cells = BARS.split(text)[1:-1]
    else:
        cells = re.split("[,;\t]", text) if re.search("[,;\t]", text) else text.strip("[] ").split()
    # A spreadsheet may quote its cells, and write whole numbers with a point.
    cells = [cell.strip().strip('"').removesuffix(".0") for cell in cells]
    if columns and (under := cells_under(columns, text)):
        cells = under[1]
    elif len(cells) in (9, 10) and cells[0] in tuple("12345678") and cells[9:] in ([], cells[:1], [""]):
        cells = cells[1:9]
    elif cells[8:] == [""]:
        cells = cells[:8]
    return cells if len(cells) == 8 and all(map(_MARK.fullmatch, cells)) else None


def _grid(line: int, cells: list[str]) -> Grid | None:
    sheet = bytes(int(cell) if cell.isdecimal() else 0 for cell in cells)
    numbers = [number for number in sheet if number]
    # A board of 0, 1 and 2 is no grid, and nor is one whose top row only numbers the columns.
    if len(set(numbers)) < max(2, len(numbers) * 3 // 4) or cells[:8] == list("12345678"):
        return None
    if any(sheet[square] for square in CENTRE) and not all(0 < sheet[square] <= 4 for square in CENTRE):
        return None
    return Grid(line, sheet)


def _numbered_items(text: str) -> dict[int, str]:
    if len(text) > _LONGEST_ROW:
        return {}
    before, *parts = _NUMBER.split(plain(text))
    items = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    return items if 2 * len(items) == len(parts) and not before.strip(" \t|>") else {}


def _sorted(block: list[TextLine], items: dict[int, str]) -> list[TextLine]:
    numbers = sorted(items)
    if numbers == list(items) or numbers not in (list(range(1, len(items) + 1)), list(range(1, 2 * len(items), 2))):
        return block
    texts = {number: text.strip(" \t.):|,;") for number, text in items.items()}
    if game_if_legal(every_move(" ".join(texts.values()))):
        return block
    return [TextLine(block[0].number, " ".join(f"{number}. {texts[number]}" for number in numbers))]
