"""Moves and flips on bitboards, in plain Python. Bit 0 is a1 and bit 63 is h8."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

T = TypeVar("T")

FULL = 2**64 - 1
# A run of discs that is not vertical cannot include columns a and h, which stops shifts from wrapping round.
_INNER = 0x7E7E7E7E7E7E7E7E
_AXES = ((1, _INNER), (7, _INNER), (8, FULL), (9, _INNER))


def moves(own: int, other: int) -> int:
    """The squares where `own` traps something."""
    found = 0
    for shift, inside in _AXES:
        trappable = other & inside
        run = own << shift & trappable
        while run:
            run <<= shift
            found |= run
            run &= trappable
        run = own >> shift & trappable
        while run:
            run >>= shift
            found |= run
            run &= trappable
    return found & FULL & ~(own | other)


def flips(own: int, other: int, square: int) -> int:
    """The discs that `own` traps from an empty square."""
    found = 0
    for shift, inside in _AXES:
        trappable = other & inside
        run, bit = 0, 1 << square << shift
        while bit & trappable:
            run |= bit
            bit <<= shift
        if bit & own:
            found |= run
        run, bit = 0, 1 << square >> shift
        while bit & trappable:
            run |= bit
            bit >>= shift
        if bit & own:
            found |= run
    return found


def after(own: int, other: int, square: int) -> tuple[int, int]:
    """The board after a legal move, with the opponent's discs first."""
    flipped = flips(own, other, square)
    return other ^ flipped, own | flipped | 1 << square


def advancer(kind: type[T], squares: tuple[int, ...], first: object, second: object) -> Callable[[T, object], T | None]:
    """A function that plays a move, for a class of positions with the slots `_own`, `_other`, `_legal` and `_turn`.

    `_legal` holds some of `squares`, and `_turn` is `first` or `second`. The function makes no pass. It gives None
    unless the move is an object in `_legal` and traps something.
    """

    def advance(position: Any, move: Any) -> T | None:
        if not any(square is move for square in position._legal):
            return None
        child: Any = object.__new__(kind)
        child._own, child._other = after(position._own, position._other, move)
        if child._own == position._other:
            return None
        child._legal = select(moves(child._own, child._other), squares)
        child._turn = second if position._turn is first else first
        return cast(T, child)

    return advance


def replay(own: int, other: int, squares: bytes) -> tuple[int, int, bool, int]:
    """Play up to the first illegal move, making forced passes.

    Return the board with the side to move first, whether that is the other side now, and the number of moves played.
    """
    swapped, played = False, 0
    for square in squares:
        flipped = flips(own, other, square) if (FULL & ~(own | other)) >> square & 1 else 0
        if not flipped:
            break
        own, other = other ^ flipped, own | flipped | 1 << square
        played += 1
        if moves(own, other) or not moves(other, own):
            swapped = not swapped
        else:
            own, other = other, own
    return own, other, swapped, played


def select(bits: int, items: tuple[T, ...]) -> tuple[T, ...]:
    """Those of 64 items whose bits are set."""
    chosen = []
    while bits:
        chosen.append(items[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return tuple(chosen)


SQUARES = tuple(range(64))


def perft(own: int, other: int, depth: int) -> int:
    legal = moves(own, other)
    if depth <= 1:
        return max(legal.bit_count(), 1) if depth else 1
    if not legal:
        return perft(other, own, depth - 1) if moves(other, own) else 1
    return sum(perft(*after(own, other, square), depth - 1) for square in select(legal, SQUARES))
