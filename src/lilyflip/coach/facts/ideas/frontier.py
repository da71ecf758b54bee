"""The frontier: outer discs, the walls that they make, and staying inside."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import CENTRE, CORNERS, EDGES, alongside, empty_squares, regions, shifted
from lilyflip.coach.facts.comparison import (
    CLEARLY_MORE,
    ENDGAME_EMPTIES,
    LAST_FEW_EMPTIES,
    Comparison,
    Flaw,
    clearly_more,
)
from lilyflip.coach.facts.drawing import area
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, Position, squares_of

_WALL = 4
_OPENING_EMPTIES = 44
_SECOND_MOVE_EMPTIES = 59
_CUTTING_EMPTIES = 38
_MIDDLE_FOUR = 0x18_1800_0000
_SMALL_FLIP = 2


def quiet(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: other.frontier.bit_count()):
        return None
    case, proof = ("plain", _frontier(choice)) if choice.outer_flips else ("inside", _flipped(choice))
    return Fact(Kind.QUIET, squares_of(choice.flips), case=case, proof=proof)


def opens_little(choice: Choice) -> Fact | None:
    """A safe move that flips one or two discs, or mostly inside, and opens up less than most moves do."""
    flips, outer = choice.flips.bit_count(), choice.outer_flips.bit_count()
    if choice.before.empties <= LAST_FEW_EMPTIES or not choice.is_safe or (flips > _SMALL_FLIP and 2 * outer >= flips):
        return None
    if 2 * sum(other.noise > choice.noise for other in choice.choices) < len(choice.choices):
        return None
    case = "plain" if flips <= _SMALL_FLIP else "inside"
    return Fact(Kind.OPENS_LITTLE, squares_of(choice.flips), case=case, proof=_flipped(choice))


def one_flip(choice: Choice) -> Fact | None:
    if choice.before.empties <= ENDGAME_EMPTIES or choice.flips.bit_count() != 1 or not choice.flips & CENTRE:
        return None
    return Fact(Kind.ONE_FLIP, squares_of(choice.flips), proof=_flipped(choice)) if choice.is_safe else None


def opens_frontier(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.frontier.bit_count(), better.frontier.bit_count()
    if clearly_more(count, instead) and _opens_more(moves):
        fact = Fact(Fault.OPENS_FRONTIER, squares_of(played.frontier), count, "plain", instead, _frontier(played))
        yield Flaw(fact, _frontier(better), count - instead)


def flips_outside(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.outer_flips.bit_count(), better.outer_flips.bit_count()
    opened = played.replies & ~played.earlier_replies
    if opened and (count > instead == 0 or clearly_more(count, instead)) and _opens_more(moves):
        case = "more" if instead else "none"
        fact = Fact(Fault.FLIPS_OUTSIDE, squares_of(played.outer_flips), count, case, instead, _flipped(played))
        yield Flaw(fact, _flipped(better), min(count - instead + (0 if instead else 1), 3))


def wall(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.empties <= LAST_FEW_EMPTIES:
        return
    opened = played.new_replies.bit_count() - better.new_replies.bit_count()
    standing = list(walls(played.before, moves.opponent, _WALL - 1))
    for theirs in () if any(each & better.flips for each in standing) else standing:
        if theirs & played.flips and opened > 0:
            proof = Proof(
                (played.move,), Payoff.NEW_MOVES, moves.opponent, played.new_replies, area(theirs, moves.opponent)
            )
            cure = Proof((better.move,), Payoff.WALL, moves.opponent, theirs)
            yield Flaw(Fact(Fault.WALL, squares_of(theirs), case="broken", proof=proof), cure, 1 + opened)
    longest = max((each.bit_count() for each in walls(better.after, moves.player)), default=_WALL - 1)
    for own in walls(played.after, moves.player):
        if own & played.flips and own.bit_count() >= longest + CLEARLY_MORE:
            fact = Fact(
                Fault.WALL, squares_of(own), case="built", proof=Proof((played.move,), Payoff.WALL, moves.player, own)
            )
            yield Flaw(fact, _frontier(better), min(own.bit_count() - longest, 4))


def leaves_centre(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.empties >= _OPENING_EMPTIES and better.move.bit & CENTRE and not played.move.bit & (CENTRE | CORNERS):
        yield Flaw(Fact(Fault.CENTRE, (played.move,), proof=_in_centre(played)), _in_centre(better))


def stays_whole(moves: Comparison) -> Iterator[Flaw]:
    """In the opening, the better move cuts the opponent's discs into more groups, and the player's into no more."""
    played, better = moves.played, moves.better

    def groups(choice: Choice, side: Color) -> int:
        return len(list(regions(choice.after.bitboard(side), alongside)))

    if moves.empties < _CUTTING_EMPTIES or not better.flips & _MIDDLE_FOUR or not moves.costs_nothing:
        return
    if played.move.bit & CORNERS:
        return
    if groups(better, moves.opponent) > groups(played, moves.opponent) and groups(better, moves.player) <= groups(
        played, moves.player
    ):
        yield Flaw(Fact(Fault.CENTRE, case="uncut", proof=_in_centre(played)), _in_centre(better))


def lines_up(moves: Comparison) -> Iterator[Flaw]:
    """The parallel opening: the game's second move leaves each side one straight row."""

    def is_parallel(choice: Choice) -> bool:
        held = (squares_of(choice.after.bitboard(side)) for side in Color)
        return all(
            len({each.row for each in discs}) == 1 or len({each.column for each in discs}) == 1 for discs in held
        )

    if moves.empties == _SECOND_MOVE_EMPTIES and is_parallel(moves.played) and not is_parallel(moves.better):
        yield Flaw(Fact(Fault.CENTRE, case="parallel", proof=_frontier(moves.played)), _in_centre(moves.better))


def _in_centre(choice: Choice) -> Proof:
    return Proof((choice.move,), Payoff.CENTRE, choice.player, choice.after.bitboard(choice.player) & CENTRE)


def _opens_more(moves: Comparison) -> bool:
    """Whether the move leaves at least as many replies as the better one, a safe one counting twice."""
    played, better = moves.played, moves.better
    more = played.replies.bit_count() - better.replies.bit_count()
    more_safe = played.safe_replies.bit_count() - better.safe_replies.bit_count()
    return moves.empties > LAST_FEW_EMPTIES and not played.move.bit & CORNERS and more + more_safe >= 0


def walls(position: Position, side: Color, length: int = _WALL) -> Iterator[int]:
    """The side's straight runs of discs, off the edges, that each have an empty square on the same hand."""
    discs, empty = position.bitboard(side) & ~EDGES, empty_squares(position)
    for down, right in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        facing = discs & shifted(empty, (down, right))
        yield from (run for run in regions(facing, alongside) if run.bit_count() >= length)


def _frontier(choice: Choice) -> Proof:
    return Proof((choice.move,), Payoff.OUTER, choice.player, choice.frontier)


def _flipped(choice: Choice) -> Proof:
    if choice.outer_flips:
        return Proof((choice.move,), Payoff.OUTSIDE, choice.player, choice.outer_flips)
    return Proof((choice.move,), Payoff.INSIDE, choice.player, choice.flips)
