"""Replays thousands of games at once in plain Python, as fast in a browser as anywhere.

A *plane* is an integer with one bit for each game, so one `&` does the same step in all of them.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

_NO_MOVE = b"\x40"
_CENTRE = (27, 28, 35, 36)
_SWAPS = ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))


class SlicedPly(NamedTuple):
    """The games that move when the board has so many discs, after any pass. A board is a plane for each square."""

    discs: int
    playing: int
    own: list[int]
    other: list[int]
    is_white: int
    move: list[int]
    """The six bits of its square."""
    illegal: int


class Slicer:
    """Turns a byte for each game into eight planes, and back."""

    def __init__(self, games: int) -> None:
        self.everyone = (1 << games) - 1
        self._games, self._width = games, (games + 7) // 8
        self._swaps = [(by, int.from_bytes(mask.to_bytes(8, "little") * self._width, "little")) for by, mask in _SWAPS]

    def planes(self, values: bytes) -> list[int]:
        turned = self._transposed(values)
        return [int.from_bytes(turned[bit::8], "little") for bit in range(8)]

    def values(self, planes: Sequence[int]) -> bytes:
        woven = bytearray(8 * self._width)
        for bit, plane in enumerate(planes):
            woven[bit::8] = plane.to_bytes(self._width, "little")
        return self._transposed(woven)[: self._games]

    def _transposed(self, data: bytes | bytearray) -> bytes:
        """Each eight bytes are a square of bits, whose rows become its columns."""
        bits = int.from_bytes(data, "little")
        for by, mask in self._swaps:
            differing = (bits ^ bits >> by) & mask
            bits ^= differing ^ differing << by
        return bits.to_bytes(8 * self._width, "little")


def replay(games: Sequence[tuple[int, int, bool, bytes]]) -> Iterator[SlicedPly]:
    """A game is its mover's discs, its opponent's, whether White moves, and the squares that were played."""
    slicer = Slicer(len(games))
    everyone = slicer.everyone
    starts = b"".join((own | other << 64 | white << 128).to_bytes(17, "little") for own, other, white, _ in games)
    planes = [plane for byte in range(17) for plane in slicer.planes(starts[byte::17])]
    own, other, is_white = planes[:64], planes[64:128], planes[128]
    moves = b"".join((_NO_MOVE * (a | b).bit_count() + played).ljust(64, _NO_MOVE)[:64] for a, b, _, played in games)
    for discs in range(64):
        *move, idle, _ = slicer.planes(moves[discs::64])
        if not (playing := everyone ^ idle):
            continue
        taken = list(map(or_, own, other))
        # While the Victorian start fills the centre, a move flips nothing and nobody passes.
        outside = (plane for square, plane in enumerate(taken) if square not in _CENTRE)
        flipping = playing & reduce(or_, outside) if discs < len(_CENTRE) else playing
        if passing := flipping & ~_able(own, other, [everyone ^ plane for plane in taken]):
            own, other = _swapped(own, other, passing)
            is_white ^= passing
        placed = [playing]
        for bit in move:
            high = [plane & bit for plane in placed]
            placed = [plane ^ part for plane, part in zip(placed, high, strict=True)] + high
        flips = _flips(own, other, placed)
        on_a_disc = reduce(or_, map(int.__and__, placed, taken))
        yield SlicedPly(discs, playing, own, other, is_white, move, flipping & ~reduce(or_, flips) | on_a_disc)
        own = [plane | flipped | new for plane, flipped, new in zip(own, flips, placed, strict=True)]
        own, other = _swapped(own, list(map(int.__xor__, other, flips)), playing)
        is_white ^= playing


def _lines() -> list[list[int]]:
    """Each row, column and diagonal on which a disc can be flipped, in both directions."""
    lines: dict[tuple[int, int], list[int]] = {}
    for square in range(64):
        row, column = divmod(square, 8)
        for key in enumerate((row, column, row + column, row - column)):
            lines.setdefault(key, []).append(square)
    return [line[::way] for line in lines.values() if len(line) > 2 for way in (1, -1)]


_TRIPLES = [list(zip(line, line[1:], line[2:], strict=False)) for line in _lines()]


def _swapped(own: list[int], other: list[int], games: int) -> tuple[list[int], list[int]]:
    changes = [(mine ^ theirs) & games for mine, theirs in zip(own, other, strict=True)]
    return list(map(int.__xor__, own, changes)), list(map(int.__xor__, other, changes))


def _able(own: list[int], other: list[int], empty: list[int]) -> int:
    """The games in which the mover has a move."""
    able = 0
    for line in _TRIPLES:
        run = 0
        for before, square, after in line:
            run = (run | own[before]) & other[square]
            able |= run & empty[after]
    return able


def _flips(own: list[int], other: list[int], placed: list[int]) -> list[int]:
    flips = [0] * 64
    for line in _TRIPLES:
        run, runs = 0, []
        for before, square, after in line:
            run = (run | placed[before]) & other[square]
            runs.append((square, after, run))
        trapped = 0
        for square, after, run in reversed(runs):
            trapped = run and run & (trapped | own[after])
            if trapped:
                flips[square] |= trapped
    return flips
