"""Faults about how a game ends."""

from support.naive import merits
from support.naive.moves import claim
from support.naive.rules import owned
from support.naive.shapes import groups, ordered


def _wipes_out(move):
    return not owned(move.after, move.foe)


def wipeout(pair):
    if _wipes_out(pair.better) and not _wipes_out(pair.move):
        yield claim("missed")
    if pair.answer and _wipes_out(pair.answer) and not any(map(_wipes_out, pair.better.every_reply)):
        yield claim("given", [pair.answer.square])


def gives_last_move(pair):
    move, region = pair.move, pair.move.region
    is_lost = len(region) in (2, 4) and region <= set(move.line[:6]) and move.finishes(pair.foe, region)
    if is_lost and pair.empties <= 20 and len(pair.better.region) % 2 and not pair.comes_anyway(move.finisher(region)):
        yield claim("pair", region - {move.square}) if len(region) == 2 else claim("even", ordered(region))


def last_move(pair):
    move, better = pair.move, pair.better

    def lead(each):
        return sum(each.finishes(pair.me, region) - each.finishes(pair.foe, region) for region in groups(move.empty))

    is_snatched = pair.answer and better.region == {pair.answer.square}
    for region in {move.region, better.region} if pair.empties <= 26 else ():
        changes_hands = len(region) <= 7 and better.finishes(pair.me, region) and move.finishes(pair.foe, region)
        if changes_hands and (is_snatched or pair.gain(lead) > 0):
            yield claim("single" if len(region) == 1 else "plain", [move.finisher(region).square], len(region))


def swindle(pair):
    if pair.gain(lambda move: len(move.taken(pair.me) & pair.better.region)) > 0:
        yield from pair.missed(merits.swindle)
    if pair.answer and pair.gain(lambda move: len(move.taken(pair.foe) & pair.answer.region)) < 0:
        yield from pair.allowed(merits.swindle)


def order(pair):
    move, better, answer = pair.move, pair.better, pair.answer
    if answer and pair.is_played_next and better.is_sure_of(move.square) and pair.costs_nothing:
        if answer.square == better.square and better.square in move.old_replies:
            yield claim("taken", [better.square])
        if answer.square != better.square and answer.replies and better.square not in answer.replies:
            yield claim("barred", [better.square])


def counting(pair):
    def flipped(move, side, within):
        return sum(len(step.flips) for step in move.turns(side, within))

    def gain(within):
        return pair.gain(lambda move: flipped(move, pair.me, within) - flipped(move, pair.foe, within))

    def counted(case, within):
        own, back = ([flipped(move, side, within) for move in (pair.move, pair.better)] for side in (pair.me, pair.foe))
        return claim(case, (), *own, tuple(back))

    if pair.solved and pair.empties <= 10 and gain(None) > 0:
        if (
            pair.answer
            and pair.better.answer
            and gain(2) >= max(2, gain(None) / 2)
            and not pair.comes_anyway(pair.answer)
        ):
            yield counted("exchange", 2)
        if pair.empties <= 6:
            yield counted("to_the_end", None)
