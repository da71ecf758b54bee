"""The other reasons of docs/reference/coach.md that can be read off the board, yielded as in merits.py."""

from support.naive.moves import claim
from support.naive.rules import CORNERS, is_placing, owned
from support.naive.shapes import ordered


def only_move(move):
    if len(move.legal) == 1:
        yield claim()


def placing(move):
    if is_placing(move.before):
        yield claim()


def first_move(move):
    if all(owned(move.before, side) in ({"d4", "e5"}, {"d5", "e4"}) for side in "XO"):
        yield claim("plain", move.flips)


def lookahead(move):
    shown = [step.square for step in (move, move.answer, move.follow_up) if step]
    yield claim(("alone", "reply", "reply_and_answer")[len(shown) - 1], shown)


def exception(move):
    untaken = set() if move.is_corner else move.legal & CORNERS
    if move.beside and untaken:
        yield claim("both", ordered(move.beside | untaken))
    elif untaken:
        yield from (claim("corner_waits", [each]) for each in untaken - move.corners(move.foe) if move.is_sure_of(each))
        yield from (claim("corner_later", [each]) for each in untaken & move.corners(move.side, 8))
        yield claim("corner_is_worse", ordered(untaken))
    elif move.beside:
        yield claim("beside_given" if move.beside & move.replies else "beside_safely", move.beside)
        if all(other.beside for other in move.every):
            yield claim("beside_like_all" if move.every[1:] else "beside_forced", move.beside)


def sacrifice(move):
    if move.replies & CORNERS and any(not other.replies & CORNERS for other in move.every):
        yield claim("plain", ordered(move.replies & CORNERS))


CIRCUMSTANCES = {
    each.__name__.replace("_", "-"): each for each in (only_move, placing, first_move, lookahead, exception, sacrifice)
}
