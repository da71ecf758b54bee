"""Faults about the moves that each side has."""

from support.naive import merits
from support.naive.moves import Move, claim
from support.naive.pairs import clearly_more
from support.naive.rules import OTHER
from support.naive.shapes import ordered


def misses_pass(pair):
    if any(merits.forces_pass(pair.better)) and pair.move.replies:
        yield claim()


def runs_out(pair):
    if pair.answer and not pair.answer.ends_game and (left := len(pair.answer.replies)) <= 2:
        assured = pair.better.assured
        if assured >= left + 2 or assured > left == 0:
            yield claim("few" if left else "pass", [pair.answer.square], left, assured)


def many_replies(pair):
    if pair.better.replies and clearly_more(len(pair.move.replies), len(pair.better.replies)):
        yield claim("plain", ordered(pair.move.replies), instead=len(pair.better.replies))


def fewer_choices(pair):
    if pair.answer and pair.answer.replies and clearly_more(pair.better.assured, len(pair.answer.replies)):
        yield claim("plain", [pair.answer.square], len(pair.answer.replies), pair.better.assured)


def _is_squeezed(move, side):
    return any(step.replies and not step.free_replies for step in move.turns(OTHER[side], 6))


def squeeze(pair):
    move, better = pair.move, pair.better
    count, instead = len(move.free_replies), len(better.free_replies)
    if better.replies and ((count and not instead) or (instead <= 2 and clearly_more(count, instead))):
        yield claim("now", ordered(move.free_replies), instead=instead)
    if pair.corner_gain < 0 or better.corners(pair.foe, 6):
        return
    if _is_squeezed(better, pair.foe) and not _is_squeezed(move, pair.foe):
        yield claim("missed")
    if _is_squeezed(move, pair.me) and not _is_squeezed(better, pair.me):
        yield claim("allowed")


def loses_mobility(pair):
    here, there = pair.answer, pair.better.answer
    for _ in range(5):
        if not (here and there and here.replies and there.replies) or pair.mobility_gain < 1:
            return
        count, instead = len(here.free_replies), len(there.free_replies)
        if here.side == pair.me and clearly_more(count, instead) and instead <= 6:
            yield claim("theirs", (), count, instead)
        if here.side == pair.foe and clearly_more(instead, count) and count <= 4:
            yield claim("own", (), count, instead)
        here, there = here.answer, there.answer


def tempo(pair):
    new, instead = pair.move.new_replies, len(pair.better.new_replies)
    if pair.better.replies and ((new and not instead) or clearly_more(len(new), instead)):
        yield claim("more" if instead else "none", ordered(new), instead=instead)


def free_move(pair):
    move, better = pair.move, pair.better
    keeps = better.answer and move.square in better.taken(pair.me) & better.answer.replies - better.replies
    is_spare = keeps and 10 < pair.empties <= 44 and move.is_risk_free and not move.is_corner
    if is_spare and pair.costs_nothing and pair.mobility_gain >= 1:
        yield claim("plain", [move.square])


def access(pair):
    move, better, answer, wanted = pair.move, pair.better, pair.answer, pair.better.follow_up
    if not answer:
        return
    was_open = answer.square in move.old_replies
    if answer.square == better.square:
        if was_open and better.is_risk_free and not better.is_corner:
            yield claim("shared", [answer.square])
    elif answer.square not in better.replies and _is_worth_having(pair, answer) and not pair.comes_anyway(answer):
        yield claim("left" if was_open else "opened", [answer.square])
    is_barred = wanted and answer.replies and answer.after[wanted.square] == "-" and wanted.square not in answer.replies
    if is_barred and _is_worth_having(pair, wanted):
        open_after = [wanted.square in moves for moves in better.next_moves]
        if 3 * sum(open_after) >= 2 * len(open_after):
            yield claim("lost" if wanted.square in move.legal else "not_gained", [wanted.square])


def _is_worth_having(pair, step):
    return step.is_quiet and not step.is_corner and pair.pays_off


def _is_poisoned(clean, board):
    there = Move(board, clean.side, [clean.square])
    return clean.is_quiet and not there.is_quiet and len(there.outer_flips) > len(clean.outer_flips)


def poison(pair):
    move, better, answer, wanted = pair.move, pair.better, pair.answer, pair.better.follow_up
    if not answer or not pair.pays_off:
        return
    if answer.square in move.old_replies & better.replies and _is_poisoned(answer, better.after):
        yield claim("cleared" if _is_poisoned(answer, move.before) else "missed", [answer.square])
    if wanted and wanted.square in move.legal & answer.replies and _is_poisoned(wanted, answer.after):
        yield claim("own", [wanted.square])
