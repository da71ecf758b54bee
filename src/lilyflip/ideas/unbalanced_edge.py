"""The unbalanced edge: five in a row between empty corners, where offering one corner wins the other."""

from lilyflip.ideas.parts.choices import Choice, handed_over, playable
from lilyflip.ideas.parts.geometry import EDGE_ROWS, Row, bits_of
from lilyflip.ideas.parts.goal import (
    MET,
    UNCLEAR,
    Finding,
    Goal,
    Squares,
    looks_for_move,
    looks_for_replies,
    looks_for_reply,
)
from lilyflip.ideas.parts.idea import Idea
from lilyflip.rules import Color, Position


def _unbalanced_rows(position: Position, side: Color) -> list[Row]:
    """The side's edges of five, each running from its open end."""
    discs, other = position.bitboard(side), position.bitboard(side.opponent)
    rows = (row[::way] for row in EDGE_ROWS if (discs & bits_of(row)).bit_count() == 5 for way in (1, -1))
    return [row for row in rows if (discs | other) & bits_of(row) == discs & bits_of(row) == bits_of(row[2:7])]


def _marks(position: Position) -> Squares:
    """The opponent's one unbalanced edge, from the corner at its open end, which they cannot take yet."""
    rows = _unbalanced_rows(position, position.turn.opponent)
    return rows[0] if len(rows) == 1 and not rows[0][0].bit & playable(handed_over(position)) else ()


def _goal(choice: Choice, marked: Squares) -> Finding:
    near, gap, *_, far = marked
    if choice.move in marked:
        return UNCLEAR if choice.replies & near.bit else Finding("unoffered", 1)
    if not choice.replies & near.bit:
        return Finding("unoffered", looks_for_reply(choice) if choice.empty_corner_beside else 1)
    taken = Choice(choice.after, (near,))
    looks = looks_for_move(choice) + looks_for_reply(taken)
    if not taken.replies & gap.bit:
        return Finding("barred", looks, gap.bit, (near,))
    wedged = Choice(taken.after, (gap,))
    if wedged.keeps_open(far.bit):
        return Finding(MET, looks + looks_for_replies(wedged) / 2, replies=(near,))
    return UNCLEAR


IDEA = Idea(
    "unbalanced-edge",
    course=3,
    lessons=("unbalanced-edges",),
    goals={"unbalanced-edge": Goal(_goal, _marks)},
    terms=("unbalanced-edge",),
)
