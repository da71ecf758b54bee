"""The Stoner trap: hold a diagonal, then attack the edge, so that any defence gives up a corner."""

from lilyflip import kernel
from lilyflip.ideas.parts.choices import Choice, handed_over, playable
from lilyflip.ideas.parts.geometry import CORNERS, EDGE_ROWS, FROM_EACH_CORNER, bits_of, empty_squares
from lilyflip.ideas.parts.goal import GLANCE, MET, UNCLEAR, Finding, Goal, Squares, looks_for_move, looks_for_reply
from lilyflip.ideas.parts.idea import Idea
from lilyflip.rules import Position, Square, squares_of
from lilyflip.rules.position import sides


def _defences(attack: Choice, corner: Square) -> list[Choice] | None:
    """The replies on its edge that flip a move, if it threatens to take the edge's far corner."""
    edge = bits_of(next((each for each in EDGE_ROWS if corner in each and attack.move in each), ()))
    far = edge & CORNERS & ~corner.bit
    own, other = sides(attack.after)[::-1]
    if not far & kernel.moves(own, other) or not kernel.flips(own, other, squares_of(far)[0]) & edge:
        return None
    replies = (Choice(attack.after, (move,)) for move in squares_of(attack.replies & edge))
    return [each for each in replies if each.flips & attack.move.bit]


def _laid_trap(position: Position) -> Squares:
    """The player's one X-square whose corner the opponent cannot take, and that corner."""
    out_of_reach = empty_squares(position) & ~playable(handed_over(position))
    laid = [row for row in FROM_EACH_CORNER if position[row[1]] is position.turn and row[0].bit & out_of_reach]
    return (laid[0][1], laid[0][0]) if len(laid) == 1 else ()


def _goal(choice: Choice, marked: Squares) -> Finding:
    x_square, prize = marked
    if not any(choice.move in row and prize in row for row in EDGE_ROWS):
        return Finding("elsewhere", GLANCE)
    defences = _defences(choice, prize)
    if defences is None:
        return Finding("harmless", looks_for_reply(choice))
    if not defences:
        return UNCLEAR
    looks = looks_for_move(choice) + 2 + sum(map(looks_for_reply, defences))
    sound = [each.move for each in defences if not (each.flips & x_square.bit and each.replies & prize.bit)]
    if sound:
        return Finding("defended", looks, replies=(sound[0],))
    return Finding(MET, looks, replies=(defences[0].move,))


IDEA = Idea(
    "stoner-trap",
    course=3,
    lessons=("stoner-trap",),
    goals={"stoner-trap": Goal(_goal, _laid_trap)},
    terms=("stoner-trap",),
)
