"""Goals on the edges."""

from itertools import takewhile

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, EDGE_ROWS, EDGES, alongside, bits_of
from lilyflip.coach.facts.ideas.edges import unbalanced_rows, wedged_row
from lilyflip.coach.facts.ideas.safe_discs import safe_beside
from lilyflip.puzzles.goals.finding import (
    GLANCE,
    MET,
    UNCLEAR,
    Finding,
    Squares,
    handed_over,
    picturing,
    picturing_replies,
    picturing_reply,
)
from lilyflip.rules import Position, squares_of


def own_corners(position: Position) -> Squares:
    return squares_of(position.bitboard(position.turn) & CORNERS)


def safe_row(choice: Choice, marked: Squares) -> Finding:
    rows = [each for row in EDGE_ROWS for each in (row, row[::-1]) if each[0] in marked and choice.move in each]
    if not rows:
        return Finding("elsewhere", GLANCE)
    fact = safe_beside(choice)
    if fact and fact.case != "plain":
        runs = (tuple(takewhile(lambda square: choice.after[square] is choice.player, row)) for row in rows)
        return Finding(MET, picturing(choice), next(bits_of(run) for run in runs if choice.move in run))
    return UNCLEAR if choice.move.bit & choice.safe_discs[choice.player] else Finding("apart", picturing(choice))


def edge(choice: Choice, _marked: Squares) -> Finding:
    if not choice.move.bit & EDGES:
        return Finding("inland", GLANCE)
    if not choice.flips & EDGES:
        return Finding("nothing", 1)
    for reply in squares_of(choice.replies & EDGES):
        if choice.move in choice.after.flips(reply):
            return Finding("recaptured", picturing_reply(choice), replies=(reply,))
    return Finding(MET, picturing_reply(choice), choice.flips & EDGES)


def wedge(choice: Choice, _marked: Squares) -> Finding:
    if not choice.move.bit & EDGES:
        return Finding("inland", GLANCE)
    ends = alongside(choice.move.bit) & EDGES
    if ends & choice.after.bitboard(choice.opponent) == ends and not choice.move.bit & CORNERS:
        return Finding(MET, 1.5, ends)
    if wedged_row(choice) or ends & choice.before.bitboard(choice.opponent) == ends:
        return UNCLEAR
    return Finding("open", 1.5 if ends & choice.before.bitboard(choice.opponent) else 1)


def unbalanced_five(position: Position) -> Squares:
    """The opponent's one unbalanced edge, from the corner at its open end, which they cannot take yet."""
    rows = unbalanced_rows(position, position.turn.opponent)
    return rows[0] if len(rows) == 1 and not rows[0][0].bit & playable(handed_over(position)) else ()


def unbalanced_edge(choice: Choice, marked: Squares) -> Finding:
    near, gap, *_, far = marked
    if choice.move in marked:
        return UNCLEAR if choice.replies & near.bit else Finding("unoffered", 1)
    if not choice.replies & near.bit:
        return Finding("unoffered", picturing_reply(choice) if choice.empty_corner_beside else 1)
    taken = Choice(choice.after, (near,))
    looks = picturing(choice) + picturing_reply(taken)
    if not taken.replies & gap.bit:
        return Finding("barred", looks, gap.bit, (near,))
    wedged = Choice(taken.after, (gap,))
    if wedged.keeps_open(far.bit):
        return Finding(MET, looks + picturing_replies(wedged) / 2, replies=(near,))
    return UNCLEAR
