"""Safe discs: those that can never be flipped again."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import CORNERS, EDGE_ROWS, around
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import Comparison, Flaw
from lilyflip.coach.facts.drawing import arrow
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import squares_of

_HANDFUL = 4
_MANY = 3


def stable(choice: Choice) -> Fact | None:
    discs = _won(choice)
    if not discs:
        return None
    case = "named" if discs.bit_count() <= _HANDFUL else "counted"
    return Fact(
        Kind.STABLE, squares_of(discs), case=case, proof=showing.reached(choice, choice, Payoff.SAFE_DISCS, discs)
    )


def safe_beside(choice: Choice) -> Fact | None:
    """The move lengthens an unbroken row of the player's discs from a corner, or is safe beside one."""
    if choice.move.bit & CORNERS or not choice.move.bit & _won(choice):
        return None
    own = choice.after.bitboard(choice.player)
    for row in (each[::way] for each in EDGE_ROWS if choice.move in each for way in (1, -1)):
        run = row[: row.index(choice.move) + 1]
        if all(square.bit & own for square in run):
            discs = sum(square.bit for square in run)
            proof = Proof(
                (choice.move,), Payoff.SAFE_DISCS, choice.player, discs, arrow(row[0], choice.move, choice.player)
            )
            case = "beside_empty" if choice.empty_corner_beside else "grows"
            return Fact(Kind.SAFE_BESIDE, (row[0],), case=case, proof=proof)
    if corner := around(choice.move.bit) & CORNERS:
        proof = showing.reached(choice, choice, Payoff.SAFE_DISCS)
        return Fact(Kind.SAFE_BESIDE, squares_of(corner), proof=proof)
    return None


def misses_safe_beside(moves: Comparison) -> Iterator[Flaw]:
    if (
        (merit := safe_beside(moves.better))
        and merit.proof
        and not safe_beside(moves.played)
        and not _is_put_off(moves)
    ):
        case = "missed" if merit.case == "plain" else f"missed_{merit.case}"
        size = 0.3 if moves.exact and moves.played.taking(moves.better.move.bit, moves.player) else 1
        yield Flaw(Fact(Fault.SAFE_BESIDE, case=case, proof=showing.ahead(moves.played, 4)), merit.proof, size, merit)


def gives_safe_discs(moves: Comparison) -> Iterator[Flaw]:
    if not moves.answer or (given := _won(moves.answer)).bit_count() < _MANY:
        return
    if moves.better.taking(moves.answer.move.bit, moves.opponent) and moves.answer.move.bit & CORNERS:
        return
    instead = max((_won(each).bit_count() for each in moves.answers_to_better), default=0)
    if given.bit_count() >= instead + _MANY:
        proof = showing.reached(moves.played, moves.answer, Payoff.SAFE_DISCS, given)
        fact = Fact(Fault.GIVES_SAFE_DISCS, (moves.answer.move,), given.bit_count(), "plain", instead, proof)
        yield Flaw(fact, showing.replies(moves.better), given.bit_count() - instead)


def misses_safe_discs(moves: Comparison) -> Iterator[Flaw]:
    merit = stable(moves.better)
    if merit and merit.proof and merit.count >= _MANY and not _won(moves.played) and not _is_put_off(moves):
        fact = Fact(Fault.MISSES_SAFE_DISCS, value=merit.count, proof=showing.ahead(moves.played, 4))
        yield Flaw(fact, merit.proof, merit.count, merit)


def _is_put_off(moves: Comparison) -> bool:
    """Whether the solved line plays the better move later, and so gets the same stable discs."""
    later = moves.played.taking(moves.better.move.bit, moves.player)
    return bool(moves.exact and later and not _won(moves.better) & ~later.safe_discs[moves.player])


def _won(choice: Choice) -> int:
    # Only discs that the move wins: one held already may have been safe in a way we cannot prove.
    return choice.safe_discs[choice.player] & (choice.flips | choice.move.bit)
