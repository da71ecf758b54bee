"""Moves and flips on bitboards, in plain Python. Bit 0 is a1 and bit 63 is h8."""

from typing import TypeVar

T = TypeVar("T")
Numbered = TypeVar("Numbered", bound=int)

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


def advance(
    own: int, other: int, move: object, legal: tuple[Numbered, ...], squares: tuple[Numbered, ...]
) -> tuple[int, int, tuple[Numbered, ...]] | None:
    """`after`, and the replies among `squares`; None unless `move` is an object in `legal` and traps something."""
    for square in legal:
        if square is move:
            new_own, new_other = after(own, other, square)
            return None if new_own == other else (new_own, new_other, select(moves(new_own, new_other), squares))
    return None


def blank(kind: type[T]) -> T:
    """An instance of a class with slots, none of them set. The core does this faster than Python can."""
    return object.__new__(kind)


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
