"""Goals about having moves, and the discs out in the open that give them."""

from functools import reduce
from operator import or_

from lilyflip.coach.board.choices import Choice, choices_in, playable
from lilyflip.coach.board.geometry import CENTRE, CORNERS, around, bits_of
from lilyflip.coach.facts.ideas.frontier import walls
from lilyflip.puzzles.goals.finding import (
    GLANCE,
    MET,
    UNCLEAR,
    Finding,
    Squares,
    handed_over,
    picturing,
    picturing_reply,
)
from lilyflip.rules import Position, squares_of

# A count that is further than this from the least can be told from it without counting.
_CLOSE = 2
# The looks that it takes to go round the board for moves. The more there are, the sooner one is found.
_SEARCH = 6


def forces_pass(choice: Choice, _marked: Squares) -> Finding:
    if choice.after.must_pass:
        return Finding(MET, picturing(choice) + min(choice.after.empties, _SEARCH))
    if not choice.replies:
        return Finding("over", picturing_reply(choice))
    reply = squares_of(choice.safe_replies or choice.replies)[:1]
    return Finding("answered", picturing(choice) + _SEARCH / (1 + choice.replies.bit_count()), replies=reply)


def fewest_replies(choice: Choice, _marked: Squares) -> Finding:
    if not choice.replies:
        return UNCLEAR
    count, least = choice.replies.bit_count(), min(each.replies.bit_count() for each in choice.choices)
    looks = picturing(choice) + (count if count <= least + _CLOSE else 0)
    return Finding(MET if count == least else "more", looks, choice.replies, instead=least)


def quiet(choice: Choice, _marked: Squares) -> Finding:
    count, least = choice.frontier.bit_count(), min(each.frontier.bit_count() for each in choice.choices)
    looks = picturing(choice) + _CLOSE if count < least + _CLOSE else 1.5
    return Finding(MET if count == least else "more", looks, choice.frontier, instead=least)


def middle_squares(_position: Position) -> Squares:
    return squares_of(CENTRE)


def centre(choice: Choice, _marked: Squares) -> Finding:
    if not choice.move.bit & CENTRE:
        return Finding("outside", GLANCE)
    return Finding(MET if choice.flips.bit_count() == 1 else "greedy", picturing(choice), choice.flips)


def wipeout(choice: Choice, _marked: Squares) -> Finding:
    left = choice.after.bitboard(choice.opponent)
    return Finding("survivors" if left else MET, picturing(choice) if left.bit_count() <= _CLOSE else 1, left)


def opponents_walls(position: Position) -> Squares:
    return squares_of(reduce(or_, walls(position, position.turn.opponent), 0))


def wall(choice: Choice, marked: Squares) -> Finding:
    if broken := choice.flips & bits_of(marked):
        return Finding("broken", 1, broken)
    if choice.empty_corner_beside:
        return Finding("risky", GLANCE, choice.empty_corner_beside)
    return Finding(MET, picturing(choice), bits_of(marked))


def opponents_moves(position: Position) -> Squares:
    return handed_over(position).legal_moves()


def tempo(choice: Choice, marked: Squares) -> Finding:
    if opened := choice.replies & ~bits_of(marked):
        return Finding("opens", picturing(choice) + _SEARCH / (1 + opened.bit_count()), opened)
    return Finding(MET, picturing(choice) + _SEARCH, choice.replies) if choice.replies else UNCLEAR


def wanted_square(position: Position) -> Squares:
    """The opponent's quietest move, if they have a quiet one on a square that the player cannot take."""
    theirs = choices_in(handed_over(position)).values()
    wanted = [each for each in theirs if not each.move.bit & (playable(position) | CORNERS) and each.is_quiet]
    return (min(wanted, key=lambda each: each.noise).move,) if wanted else ()


def access(choice: Choice, marked: Squares) -> Finding:
    if not choice.replies & marked[0].bit:
        return Finding(MET, picturing_reply(choice) + 1, marked[0].bit)
    way_in = bits_of(handed_over(choice.before).flips(marked[0]))
    return Finding("open", picturing_reply(choice) if choice.flips & around(way_in) else 1.5, replies=marked)


def poison(choice: Choice, marked: Squares) -> Finding:
    if not choice.replies & marked[0].bit:
        return UNCLEAR
    clean, spoilt = Choice(handed_over(choice.before), marked), Choice(choice.after, marked)
    if not spoilt.flips & ~clean.flips:
        return Finding("harmless", picturing(choice), spoilt.flips, marked)
    is_poisoned = spoilt.outer_flips.bit_count() > clean.outer_flips.bit_count() and not spoilt.is_quiet
    added = spoilt.outer_flips & ~clean.flips
    return Finding(MET, picturing_reply(choice) + 2, added) if is_poisoned and added else UNCLEAR


def spare_move(position: Position) -> Squares:
    """The player's one quiet move on a square that the opponent cannot play."""
    theirs = playable(handed_over(position))
    spare = [move for move, each in choices_in(position).items() if not move.bit & theirs and each.is_quiet]
    return tuple(spare) if len(spare) == 1 else ()


def free_move(choice: Choice, marked: Squares) -> Finding:
    spare = marked[0].bit
    if choice.move.bit & spare:
        return Finding("spent", GLANCE)
    if choice.empty_corner_beside:
        return Finding("risky", GLANCE, choice.empty_corner_beside)
    if not choice.move.bit & choice.earlier_replies:
        return Finding("unwanted", 1.5)
    if choice.replies & spare:
        return Finding("lost", picturing_reply(choice), replies=marked)
    return Finding(MET, picturing_reply(choice) + 2, spare) if choice.keeps_open(spare) else UNCLEAR
