"""The tables that find a position. Each is sorted, and has a 64-bit entry for every move that was played.

From its lowest bit, an entry holds the game's number, its outcome, the move, and the position's fingerprint. That is
the exclusive or of a fixed random code for each disc. Its top bits are alike in all eight orientations, and with the
number of discs they name the table, so that a position needs only one.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import reduce
from hashlib import blake2b
from operator import xor
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.kernel.bit_sliced import Slicer, replay
from lilyflip.rules import Color, Position
from lilyflip.rules.position import sides
from lilyflip.rules.symmetry import IMAGES
from lilyflip.study.index.rows import Row

_NUMBER_BITS, _OUTCOME_BITS, _MOVE_BITS, _PRINT_BITS, _TABLE_BITS = 13, 2, 6, 41, 4
MOST_GAMES = 1 << _NUMBER_BITS
_MOVE_AT = _NUMBER_BITS + _OUTCOME_BITS
_PRINT_AT = _MOVE_AT + _MOVE_BITS
_TABLE_AT = _PRINT_BITS - _TABLE_BITS


def _random(seed: str, bits: int) -> int:
    return int.from_bytes(blake2b(seed.encode(), digest_size=8).digest()) >> 64 - bits


def _code(side: str, square: int) -> int:
    alike = min(images[square] for images in IMAGES)
    return _random(f"{side} {square}", _TABLE_AT) | _random(f"{side} like {alike}", _TABLE_BITS) << _TABLE_AT


_CODES = [tuple(_code(side, square) for square in range(64)) for side in ("own", "other")]
_WHITE_TO_MOVE = _random("white", _PRINT_BITS)
# For each bit of a fingerprint, the planes that change it.
_TERMS = [
    [plane for plane, code in enumerate((*_CODES[0], *_CODES[1], _WHITE_TO_MOVE)) if code >> bit & 1]
    for bit in range(_PRINT_BITS)
]


class Run(NamedTuple):
    """The games of one table that had the same position, move and outcome."""

    move: int
    outcome: int
    entries: Sequence[int]

    def between(self, first: int, end: int) -> Sequence[int]:
        """The entries of the games whose numbers are in a range."""
        base = self.entries[0] - number_of(self.entries[0])
        return self.entries[bisect_left(self.entries, base + first) : bisect_left(self.entries, base + end)]


number_of = (MOST_GAMES - 1).__and__


def fingerprint(position: Position) -> int:
    own, other = sides(position)
    codes = kernel.select(own, _CODES[0]) + kernel.select(other, _CODES[1])
    return reduce(xor, codes, _WHITE_TO_MOVE if position.turn is Color.WHITE else 0)


def table_for(position: Position) -> str:
    return _name(64 - position.empties, fingerprint(position) >> _TABLE_AT)


def is_table(name: str) -> bool:
    return name.startswith("moves-")


def tables_of(rows: Sequence[Row]) -> Iterator[tuple[str, bytes]]:
    """Each table that is not empty, with its name."""
    slicer = Slicer(len(rows))
    lowest = array("H", (number | row.outcome << _NUMBER_BITS for number, row in enumerate(rows))).tobytes()
    games = (slicer.planes(lowest[0::2]) + slicer.planes(lowest[1::2]))[:_MOVE_AT]
    for step in replay([row.for_kernel() for row in rows]):
        board = [*step.own, *step.other, step.is_white]
        prints = [reduce(xor, map(board.__getitem__, terms)) for terms in _TERMS]
        planes = [*games, *step.move, *prints, slicer.everyone ^ prints[-1], slicer.everyone ^ step.playing]
        woven = bytearray(8 * len(rows))
        for byte in range(8):
            woven[byte::8] = slicer.values(planes[8 * byte : 8 * byte + 8])
        # Python sorts floats twice as fast as large integers, and in the same order. Idle games are the negative ones.
        ordered = array("d", sorted(array("d", woven))[len(rows) - step.playing.bit_count() :])
        entries = memoryview(ordered).cast("B").cast("Q")
        for table in range(1 << _TABLE_BITS):
            least = _least_entry(table << _TABLE_AT)
            found = entries[bisect_left(entries, least) : bisect_left(entries, least + (1 << _TABLE_AT + _PRINT_AT))]
            if found:
                yield _name(step.discs, table), found.tobytes()


def runs_in(table: bytes, wanted: int) -> Iterator[Run]:
    """Those of the position that has this fingerprint."""
    entries, least = memoryview(table).cast("Q"), _least_entry(wanted)
    at = bisect_left(entries, least)
    while at < len(entries) and 0 <= (rest := entries[at] - least) < 1 << _PRINT_AT:
        end = bisect_left(entries, (entries[at] | MOST_GAMES - 1) + 1, at + 1)
        yield Run(rest >> _MOVE_AT, (rest >> _NUMBER_BITS) % (1 << _OUTCOME_BITS), entries[at:end])
        at = end


def _least_entry(wanted: int) -> int:
    # The opposite of the fingerprint's top bit stands above it, so that as a float the entry is an ordinary number.
    return (wanted | (1 ^ wanted >> _PRINT_BITS - 1) << _PRINT_BITS) << _PRINT_AT


def _name(discs: int, table: int) -> str:
    return f"moves-{discs}-{table}"
