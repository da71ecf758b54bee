"""Goals about the corners, and the long diagonals that lead to them."""

from functools import reduce
from operator import or_

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, EDGE_ROWS, around, bits_of, empty_squares
from lilyflip.coach.facts.ideas.diagonals import FROM_EACH_CORNER, edge_defences, holds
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
    spoiling_reply,
)
from lilyflip.rules import Position, squares_of


def corner(choice: Choice, _marked: Squares) -> Finding:
    return Finding(MET, 1, choice.move.bit) if choice.move.bit & CORNERS else Finding("elsewhere", GLANCE)


def guards_corner(choice: Choice, _marked: Squares) -> Finding:
    if given := choice.replies & CORNERS:
        taken = squares_of(given & choice.empty_corner_beside or given)[0]
        is_plain = taken.bit & (choice.empty_corner_beside | choice.earlier_replies)
        return Finding("given", 1.5 if is_plain else picturing_reply(choice), taken.bit, (taken,))
    return Finding(MET, picturing_reply(choice), reduce(or_, (each.replies for each in choice.choices)) & CORNERS)


def wins_corner(choice: Choice, _marked: Squares) -> Finding:
    if playable(choice.before) & CORNERS:
        return UNCLEAR
    if choice.keeps_open(CORNERS):
        return Finding(MET, picturing_replies(choice), reduce(or_, choice.next_moves) & CORNERS)
    if not choice.replies:
        return Finding("over" if choice.after.is_over else "passed", picturing_reply(choice))
    is_close = any(moves & CORNERS for moves in choice.next_moves)
    looks = picturing_replies(choice) / 2 + 1 if is_close else picturing(choice)
    return Finding("answered", looks, replies=spoiling_reply(choice, CORNERS))


def keeps_clear(choice: Choice, _marked: Squares) -> Finding:
    if choice.empty_corner_beside:
        return Finding("beside", GLANCE, choice.empty_corner_beside)
    if flipped := choice.flips & around(empty_squares(choice.after) & CORNERS):
        return Finding("flips", picturing(choice), flipped)
    return Finding(MET, picturing(choice))


def holds_diagonal(choice: Choice, _marked: Squares) -> Finding:
    row = next((each for each in FROM_EACH_CORNER if each[1] is choice.move and not choice.after[each[0]]), None)
    if row is None:
        return Finding("elsewhere", GLANCE)
    if choice.replies & row[0].bit:
        return Finding("given", picturing_reply(choice), row[0].bit, row[:1])
    if not holds(choice.after, row, choice.player):
        return UNCLEAR
    return Finding(MET, picturing_reply(choice), row[0].bit)


def held_diagonal(position: Position) -> Squares:
    """The corner behind the opponent's X-square, and then their discs on the diagonal that they hold."""
    held = [row for row in FROM_EACH_CORNER if holds(position, row, position.turn.opponent)]
    return (held[0][0], *(square for square in held[0] if position[square])) if len(held) == 1 else ()


def cuts_diagonal(choice: Choice, marked: Squares) -> Finding:
    prize, cut = marked[0].bit, choice.flips & bits_of(marked)
    if choice.keeps_open(prize):
        return Finding(MET, picturing_replies(choice), cut) if cut else UNCLEAR
    if not cut:
        return Finding("uncut", 1)
    reply = spoiling_reply(choice, prize)
    case = "taken" if reply == marked[:1] else "answered"
    return Finding(case, picturing_reply(choice) + 2, replies=reply) if reply else UNCLEAR


def laid_trap(position: Position) -> Squares:
    """The player's one X-square whose corner the opponent cannot take, and that corner."""
    out_of_reach = empty_squares(position) & ~playable(handed_over(position))
    laid = [row for row in FROM_EACH_CORNER if position[row[1]] is position.turn and row[0].bit & out_of_reach]
    return (laid[0][1], laid[0][0]) if len(laid) == 1 else ()


def stoner_trap(choice: Choice, marked: Squares) -> Finding:
    x_square, prize = marked
    if not any(choice.move in row and prize in row for row in EDGE_ROWS):
        return Finding("elsewhere", GLANCE)
    defences = edge_defences(choice, prize)
    if defences is None:
        return Finding("harmless", picturing_reply(choice))
    if not defences:
        return UNCLEAR
    looks = picturing(choice) + 2 + sum(map(picturing_reply, defences))
    sound = [each.move for each in defences if not (each.flips & x_square.bit and each.replies & prize.bit)]
    if sound:
        return Finding("defended", looks, replies=(sound[0],))
    return Finding(MET, looks, replies=(defences[0].move,))
