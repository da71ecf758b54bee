"""The opening book: every move's value in a few thousand positions. docs/develop/training.md describes its file."""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from lilyflip.errors import ReversiError
from lilyflip.kernel.units import DISC
from lilyflip.rules import Position, Square
from lilyflip.rules.position import canonical_form, images_of
from lilyflip.rules.symmetry import all_images

VERSION = 1
SHIPPED = Path(__file__).with_name("book.bin")
LEAST_EMPTIES = 36
"""The book has no position with fewer."""

Key = tuple[int, ...]
Book = Mapping[Key, Sequence[int]]
"""For a position, the value of each move in eighths of a disc, in the order that `index` gives."""

_HEADER = struct.Struct(">4sH")
_MAGIC = b"LFBK"
_ENTRY = struct.Struct(">QQB")


def index(position: Position) -> tuple[Key, list[Square]]:
    """A position's key, and its legal moves in an order. Turning or mirroring the board changes neither."""
    images = images_of(position)
    key = min(images)
    turning = images.index(key)
    return key, sorted(position.legal_moves(), key=lambda move: all_images(move.bit)[turning])


def book_values(position: Position) -> dict[Square, float]:
    """Every move's value in discs, best first. Empty if the position is not in the book."""
    if position.empties < LEAST_EMPTIES:
        return {}
    key, moves = index(position)
    values = sorted(zip(moves, shipped().get(key, ()), strict=False), key=lambda pair: (-pair[1], pair[0]))
    return {move: value / DISC for move, value in values}


def is_in_book(position: Position) -> bool:
    return position.empties >= LEAST_EMPTIES and canonical_form(position) in shipped()


def good_moves(position: Position, slack: float) -> list[Square]:
    """The book's moves that give up at most `slack` discs, best first."""
    values = book_values(position)
    return [move for move, value in values.items() if value >= max(values.values()) - slack]


def write_book(book: Book) -> bytes:
    entries = (
        _ENTRY.pack(*key, len(each)) + struct.pack(f">{len(each)}h", *each) for key, each in sorted(book.items())
    )
    return _HEADER.pack(_MAGIC, VERSION) + b"".join(entries)


def read_book(data: bytes) -> Book:
    if not data.startswith(_HEADER.pack(_MAGIC, VERSION)):
        raise ReversiError(f"this is not an opening book of version {VERSION}")
    book: dict[Key, Sequence[int]] = {}
    place = _HEADER.size
    while place < len(data):
        own, other, count = _ENTRY.unpack_from(data, place)
        book[own, other] = struct.unpack_from(f">{count}h", data, place + _ENTRY.size)
        place += _ENTRY.size + 2 * count
    return book


@cache
def shipped() -> Book:
    return read_book(SHIPPED.read_bytes())
