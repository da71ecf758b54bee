"""Faults about edges and stable discs."""

from support.naive import merits
from support.naive.moves import claim
from support.naive.rules import owned
from support.naive.shapes import EDGES, ordered


def gives_safe_discs(pair):
    if (
        pair.answer
        and pair.answer.square not in pair.better.corners(pair.foe)
        and (count := len(pair.answer.wins)) >= 3
    ):
        instead = max((len(reply.wins) for reply in pair.better.every_reply), default=0)
        if count - instead >= 3:
            yield claim("plain", [pair.answer.square], count, instead)


def misses_safe_discs(pair):
    if len(pair.better.wins) >= 3 and not pair.move.wins and not pair.is_put_off:
        yield claim(count=len(pair.better.wins))


def safe_beside(pair):
    if not any(merits.safe_beside(pair.move)) and not pair.is_put_off:
        yield from (claim(f"missed_{each.case}".removesuffix("_plain")) for each in merits.safe_beside(pair.better))


def wedge(pair):
    move, better = pair.move, pair.better
    if better.square not in move.taken(pair.me, 6):
        yield from pair.missed(merits.wedge)
    if any(step.is_wedge for step in better.turns(pair.foe, 4)):
        return
    for step in move.turns(pair.foe, 4):
        if step.edge & set(move.line[1 : move.line.index(step.square)]) or pair.comes_anyway(step):
            continue
        for merit in merits.wedge(step):
            if merit.case == "plain" and move.square in step.edge:
                yield claim("allowed", [step.square])
            if merit.case == "corner" and merit.squares[0] not in better.corners(pair.foe):
                yield claim("allowed_corner", [step.square, *merit.squares])


def unbalanced_edge(pair):
    yield from pair.missed(merits.unbalanced_edge)


def edge(pair):
    move, better, answer = pair.move, pair.better, pair.answer
    if answer and (taken := answer.flips & answer.edge) and not answer.free_replies & answer.edge:
        is_kept = taken <= owned(answer.steps[:4][-1].after, pair.foe)
        is_avoided = not any(reply.flips & answer.edge for reply in better.every_reply)
        if (
            is_kept
            and is_avoided
            and not pair.comes_anyway(answer)
            and (pair.costs_nothing or move.square not in taken)
        ):
            yield claim("captured" if move.square in taken else "taken", [answer.square], len(taken))
    for row in map(set, EDGES) if pair.solved else ():
        # Only a move on an edge can flip along it, so the end of the line shows what its last move there left.
        count, instead = (len(owned(each.steps[-1].after, pair.me) & row) for each in (move, better))
        if row & {move.square, better.square} and instead - count >= 3:
            yield claim("lost", ordered(row)[::7], count, instead)
