"""Faults about corners."""

from support.naive import merits
from support.naive.moves import claim
from support.naive.rules import CORNERS
from support.naive.shapes import DIAGONALS, X_SQUARES, holds, ordered


def gives_corner(pair):
    move, better, answer = pair.move, pair.better, pair.answer
    at_stake = pair.blamable & (move.corners(pair.foe) if pair.solved else CORNERS)
    if now := at_stake & move.replies - better.replies:
        yield claim("now", ordered(now))
    elif not better.replies & CORNERS:
        traps = list(merits.wins_corner(answer)) if answer else []
        if traps and not any(any(merits.wins_corner(reply)) for reply in better.every_reply):
            yield from (claim("forced", (answer.square, *t.squares)) for t in traps if at_stake >= set(t.squares))
        elif not better.corners(pair.foe):
            first = min(move.corners(pair.foe, 6 if pair.solved else 4), key=move.line.index, default=None)
            if first and not any(first in step.beside for step in move.turns(pair.me, 6)[1:]):
                yield claim("later", [first])


def misses_corner(pair):
    if pair.better.is_corner and not pair.move.is_corner:
        yield claim("now", [pair.better.square])
    prizes = {corner for each in merits.wins_corner(pair.better) for corner in each.squares}
    if pair.solved:
        prizes &= pair.better.corners(pair.me)
    if prizes and not any(merits.wins_corner(pair.move)):
        yield claim("forced")


def drops_corner(pair):
    move, better = pair.move, pair.better
    if pair.answer and better.answer and not move.is_corner and pair.corner_gain > 0:
        kept = move.legal & better.answer.replies & move.corners(pair.foe)
        yield from (claim("plain", [each]) for each in kept - pair.answer.replies)


def loses_corner(pair):
    move, better, within = pair.move, pair.better, 12 if pair.solved else 8
    if pair.corner_gain > 0:
        for lost in move.corners(pair.foe, within) - better.corners(pair.foe):
            yield claim("swapped" if lost in better.corners(pair.me) else "given", [lost])
        if pair.solved:
            yield from (claim("not_won", [won]) for won in better.corners(pair.me, within) - move.corners(pair.me))


def beside_corner(pair):
    move, better = pair.move, pair.better
    if better.beside or pair.is_played_next:
        return
    for corner in (move.beside & pair.blamable) - move.corners(pair.me) - better.replies:
        is_taken = corner in move.corners(pair.foe, None if pair.solved else 10)
        if move.square not in move.wins and (is_taken or not pair.solved):
            yield claim("taken" if is_taken else "plain", [corner])


def x_square(pair):
    move, better = pair.move, pair.better
    for square in X_SQUARES.keys() & move.flips - better.flips:
        corner = X_SQUARES[square]
        is_lost = corner in pair.blamable & move.corners(pair.foe, 12) - better.replies
        if is_lost and square in move.step_at(corner).flips:
            yield claim("plain", [square, corner])


def trade(pair):
    if pair.costs_nothing:
        yield from pair.missed(merits.trade)


def diagonal(pair):
    def kept(move):
        return (each for each in merits.held_diagonal(move) if each.squares[0] not in move.corners(move.foe))

    if pair.corner_gain > 0:
        if pair.costs_nothing:
            yield from pair.missed(kept)
            yield from pair.allowed(kept)
        yield from pair.allowed(merits.cut_diagonal)
        if not any(pair.move.flips & set(row) for row in DIAGONALS if holds(pair.move.before, pair.foe, row)):
            yield from pair.missed(merits.cut_diagonal)


def stoner_trap(pair):
    yield from pair.missed(merits.stoner_trap)
    yield from pair.allowed(lambda move: (each for each in merits.stoner_trap(move) if each.case == "sprung"))
