"""Puts moves in the order of their numbers, where a grid or a sheet with several columns has them in another."""

import re
from collections.abc import Iterable, Iterator

from lilyflip.formats.moves import game_if_legal
from lilyflip.formats.paste.diagrams import BARS, cells_under, columns_in
from lilyflip.formats.paste.words import every_move
from lilyflip.formats.source import Entry, Line, plain, refusal
from lilyflip.language import Message
from lilyflip.rules import Square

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
_CENTRE = (Square.D4, Square.E4, Square.D5, Square.E5)


def with_grids_read(lines: Iterable[Line]) -> Iterator[Line | Entry]:
    """The lines, with a grid of move numbers replaced by its moves, or by what is wrong with it."""
    held: list[tuple[Line, list[str] | None]] = []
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


def in_numbered_order(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with each block of numbered moves sorted if it makes no game as it stands."""
    block: list[Line] = []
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
    cells = [cell.strip() for cell in cells]
    if columns and (under := cells_under(columns, text)):
        cells = under[1]
    elif len(cells) in (9, 10) and cells[0] in tuple("12345678") and cells[9:] in ([], cells[:1], [""]):
        cells = cells[1:9]
    return cells if len(cells) == 8 and all(map(_MARK.fullmatch, cells)) else None


def _grid(line: int, cells: list[str]) -> Line | Entry | None:
    numbers = {square: int(cell) for square, cell in zip(Square, cells, strict=True) if cell.isdecimal() and int(cell)}
    order = sorted(numbers, key=numbers.__getitem__)
    # A board of 0, 1 and 2 is no grid, and nor is one whose top row only numbers the columns.
    if len(set(numbers.values())) < max(2, len(numbers) * 3 // 4) or cells[:8] == list("12345678"):
        return None
    if any(square in numbers for square in _CENTRE) and not all(0 < numbers.get(square, 0) <= 4 for square in _CENTRE):
        return None
    for due, square in enumerate(order, 1):
        if numbers[square] > due:
            return refusal(line, Message("errors/records.grid-lacks-move", move=due))
        if numbers[square] < due:
            return refusal(line, Message("errors/records.grid-repeats-move", move=numbers[square]))
    return Line(line, f"1. {' '.join(map(str, order))};")


def _numbered_items(text: str) -> dict[int, str]:
    if len(text) > _LONGEST_ROW:
        return {}
    before, *parts = _NUMBER.split(plain(text))
    items = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    return items if 2 * len(items) == len(parts) and not before.strip(" \t|>") else {}


def _sorted(block: list[Line], items: dict[int, str]) -> list[Line]:
    numbers = sorted(items)
    if numbers == list(items) or numbers not in (list(range(1, len(items) + 1)), list(range(1, 2 * len(items), 2))):
        return block
    texts = {number: text.strip(" \t.):|,;") for number, text in items.items()}
    if game_if_legal(every_move(" ".join(texts.values()))):
        return block
    return [Line(block[0].number, " ".join(f"{number}. {texts[number]}" for number in numbers))]
