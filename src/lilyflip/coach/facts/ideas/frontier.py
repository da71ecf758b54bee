"""The frontier: outer discs, the walls that they make, and staying inside."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import CENTRE, CORNERS, EDGES, alongside, empty_squares, regions, shifted
from lilyflip.coach.facts.comparison import CLEARLY_MORE, LAST_FEW_EMPTIES, Comparison, Flaw, clearly_more
from lilyflip.coach.facts.drawing import area
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, Position, squares_of

_WALL = 4
_OPENING_EMPTIES = 44


def quiet(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: other.frontier.bit_count()):
        return None
    case, proof = ("plain", _frontier(choice)) if choice.outer_flips else ("inside", _flipped(choice))
    return Fact(Kind.QUIET, squares_of(choice.flips), case=case, proof=proof)


def opens_frontier(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.frontier.bit_count(), better.frontier.bit_count()
    if clearly_more(count, instead) and _opens_more(moves):
        fact = Fact(Fault.OPENS_FRONTIER, squares_of(played.frontier), count, "plain", instead, _frontier(played))
        yield Flaw(fact, _frontier(better), count - instead)


def flips_outside(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.outer_flips.bit_count(), better.outer_flips.bit_count()
    if (count > instead == 0 or clearly_more(count, instead)) and _opens_more(moves):
        case = "more" if instead else "none"
        fact = Fact(Fault.FLIPS_OUTSIDE, squares_of(played.outer_flips), count, case, instead, _flipped(played))
        yield Flaw(fact, _flipped(better), min(count - instead + (0 if instead else 1), 3))


def wall(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.empties <= LAST_FEW_EMPTIES:
        return
    opened = played.new_replies.bit_count() - better.new_replies.bit_count()
    for theirs in _walls(played.before, moves.opponent, _WALL - 1):
        if theirs & played.flips and not theirs & better.flips and opened > 0:
            proof = Proof(
                (played.move,), Payoff.NEW_MOVES, moves.opponent, played.new_replies, area(theirs, moves.opponent)
            )
            cure = Proof((better.move,), Payoff.WALL, moves.opponent, theirs)
            yield Flaw(Fact(Fault.WALL, squares_of(theirs), case="broken", proof=proof), cure, 1 + opened)
    longest = max((each.bit_count() for each in _walls(better.after, moves.player)), default=_WALL - 1)
    for own in _walls(played.after, moves.player):
        if own & played.flips and own.bit_count() >= longest + CLEARLY_MORE:
            fact = Fact(
                Fault.WALL, squares_of(own), case="built", proof=Proof((played.move,), Payoff.WALL, moves.player, own)
            )
            yield Flaw(fact, _frontier(better), min(own.bit_count() - longest, 4))


def leaves_centre(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.empties >= _OPENING_EMPTIES and better.move.bit & CENTRE and not played.move.bit & CENTRE:
        proof, cure = (
            Proof((each.move,), Payoff.CENTRE, moves.player, each.after.bitboard(moves.player) & CENTRE)
            for each in (played, better)
        )
        yield Flaw(Fact(Fault.CENTRE, (played.move,), proof=proof), cure)


def _opens_more(moves: Comparison) -> bool:
    """Whether the move leaves at least as many replies as the better one, a safe one counting twice."""
    played, better = moves.played, moves.better
    more = played.replies.bit_count() - better.replies.bit_count()
    more_safe = played.safe_replies.bit_count() - better.safe_replies.bit_count()
    return moves.empties > LAST_FEW_EMPTIES and not played.move.bit & CORNERS and more + more_safe >= 0


def _walls(position: Position, side: Color, length: int = _WALL) -> Iterator[int]:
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
