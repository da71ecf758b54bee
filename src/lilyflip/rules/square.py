"""Squares and colours."""

import operator
from enum import IntEnum, StrEnum
from typing import SupportsIndex

from lilyflip import kernel
from lilyflip.errors import NotationError, quoted
from lilyflip.language import Message
from lilyflip.rules.symmetry import images_under


class Color(StrEnum):
    """A side. Black moves first."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> "Color":
        return Color.WHITE if self is Color.BLACK else Color.BLACK


LETTERS = {Color.BLACK: "X", Color.WHITE: "O", None: "-"}
"""How text writes a disc, or an empty square."""


class Square(IntEnum):
    """A square of the board: a1 is 0 at the top left, h8 is 63."""

    A1, B1, C1, D1, E1, F1, G1, H1 = range(8)
    A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
    A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
    A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
    A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
    A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
    A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
    A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)

    @staticmethod
    def parse(square: SupportsIndex | str) -> "Square":
        """Read a name such as "d3", in either case, or a number from 0 to 63."""
        if type(square) is Square:
            return square
        try:
            if isinstance(square, str):
                return _BY_NAME[square.strip().lower()]
            if not isinstance(square, bool):
                return Square(operator.index(square))
        except (KeyError, TypeError, ValueError):
            pass
        raise NotationError(Message("errors/rules.not-a-square", text=quoted(square)))

    @property
    def row(self) -> int:
        """From 0 at the top to 7."""
        return self >> 3

    @property
    def column(self) -> int:
        """From 0 at the left to 7."""
        return self & 7

    @property
    def bit(self) -> int:
        return 1 << self

    def transformed(self, symmetry: int) -> "Square":
        """Where the square goes under a symmetry from 0 to 7: see `Position.transformed`."""
        return SQUARES[images_under(symmetry)[self]]

    def __str__(self) -> str:
        return self._name_.lower()

    def __repr__(self) -> str:
        return f"Square.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    def __bool__(self) -> bool:
        # Otherwise `if solution.move:` would take the corner a1 for "no move".
        return True


SQUARES = tuple(Square)
_BY_NAME = {str(square): square for square in SQUARES}


def squares_of(bitboard: int) -> tuple[Square, ...]:
    """The squares whose bits are set, from a1 to h8."""
    return kernel.select(bitboard, SQUARES)
