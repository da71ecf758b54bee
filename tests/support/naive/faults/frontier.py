"""Faults about outer discs, walls and the centre."""

from support.naive.moves import claim
from support.naive.pairs import clearly_more
from support.naive.rules import CENTRE, owned
from support.naive.shapes import MIDDLE, beside, groups, ordered, walls


def _opens_as_much(pair):
    fewer = pair.gain(lambda move: len(move.replies) + len(move.free_replies))
    return pair.empties > 10 and not pair.move.is_corner and fewer <= 0


def opens_frontier(pair):
    discs, instead = pair.move.frontier, len(pair.better.frontier)
    if clearly_more(len(discs), instead) and _opens_as_much(pair):
        yield claim("plain", ordered(discs), instead=instead)


def flips_outside(pair):
    discs, instead = pair.move.outer_flips, len(pair.better.outer_flips)
    opened = pair.move.replies - pair.move.old_replies
    if opened and ((discs and not instead) or clearly_more(len(discs), instead)) and _opens_as_much(pair):
        yield claim("more" if instead else "none", ordered(discs), instead=instead)


def wall(pair):
    move, better = pair.move, pair.better
    if pair.empties <= 10:
        return
    standing = [each for each in walls(move.before, pair.foe) if len(each) >= 3]
    if len(move.new_replies) > len(better.new_replies) and not any(each & better.flips for each in standing):
        yield from (claim("broken", ordered(each)) for each in standing if each & move.flips)
    least = max([5, *(len(each) + 2 for each in walls(better.after, pair.me))])
    long = (each for each in walls(move.after, pair.me) if len(each) >= least)
    yield from (claim("built", ordered(each)) for each in long if each & move.flips)


def _is_parallel(move):
    def is_straight(discs):
        return any(len({disc[axis] for disc in discs}) == 1 for axis in (0, 1))

    return len(move.empty) == 59 and all(is_straight(owned(move.after, side)) for side in "XO")


def centre(pair):
    def more_groups(side):
        return pair.gain(lambda move: len(groups(owned(move.after, side), beside)))

    if pair.move.is_corner:
        return
    if pair.empties >= 44 and pair.better.square in MIDDLE and pair.move.square not in MIDDLE:
        yield claim("plain", [pair.move.square])
    is_central = pair.empties >= 38 and pair.better.flips & CENTRE
    if is_central and pair.costs_nothing and more_groups(pair.foe) > 0 >= more_groups(pair.me):
        yield claim("uncut")
    if _is_parallel(pair.move) and not _is_parallel(pair.better):
        yield claim("parallel")
