"""Corners: taking them, giving them, trading them, and the squares beside them."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, EDGES, alongside, around, empty_squares, region, x_squares
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import LAST_FEW_EMPTIES, SOON, Comparison, Flaw
from lilyflip.coach.facts.drawing import arrow, band
from lilyflip.coach.facts.ideas import edges
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import squares_of

_SMALL_REGION = 6
_NEARNESS = {"now": 1, "forced": 0.8, "later": 0.4}


def corner(choice: Choice) -> Fact | None:
    if not choice.move.bit & CORNERS:
        return None
    return Fact(Kind.CORNER, (choice.move,), proof=showing.reached(choice, choice, Payoff.CORNER))


def wins_corner(choice: Choice) -> Fact | None:
    if playable(choice.before) & CORNERS:
        return None
    corners = [moves & CORNERS for moves in choice.next_moves]
    if not corners or not all(corners):
        return None
    case = "after_reply" if choice.replies else "after_pass"
    return Fact(Kind.WINS_CORNER, squares_of(reduce(or_, corners)), case=case, proof=_taken_next_turn(choice))


def guards_corner(choice: Choice) -> Fact | None:
    at_risk = reduce(or_, (other.replies for other in choice.choices)) & CORNERS
    if choice.replies & CORNERS or not at_risk:
        return None
    return Fact(Kind.GUARDS_CORNER, squares_of(at_risk), proof=showing.barred(choice, at_risk))


def keeps_clear(choice: Choice) -> Fact | None:
    risky = sum(other.move.bit for other in choice.choices if other.empty_corner_beside)
    if choice.empty_corner_beside or not risky:
        return None
    return Fact(Kind.KEEPS_CLEAR, squares_of(risky))


def trade(choice: Choice) -> Fact | None:
    """The move offers a corner, and the player is paid: in the line, or by a wedge if it is taken at once."""
    offered = choice.replies & CORNERS & ~choice.earlier_replies
    lost = choice.taking(offered | choice.empty_corner_beside, choice.opponent, 4)
    if lost and (won := lost.taking(CORNERS, choice.player, SOON)):
        proof = showing.reached(choice, won, Payoff.CORNER)
        return Fact(Kind.TRADE, (lost.move, won.move), case="corner", proof=proof)
    for given in squares_of(offered if lost or choice.before.empties > LAST_FEW_EMPTIES else 0):
        taken = Choice(choice.after, (given,))
        for move in squares_of(taken.replies & EDGES):
            if (row := edges.wedged_row(Choice(taken.after, (move,)))) and given in row:
                proof = Proof(
                    (choice.move, given, move), Payoff.WEDGE, choice.player, move.bit, band(row, choice.player)
                )
                return Fact(Kind.TRADE, (given, move), case="wedge", proof=proof)
    if not lost:
        return None
    hole = region(lost.move.bit, empty_squares(choice.before))
    filled = [step for step in choice.sequel if step.move.bit & hole]
    if len(filled) == hole.bit_count() <= _SMALL_REGION and filled[-1].player is choice.player:
        proof = showing.reached(choice, filled[-1], Payoff.LAST, hole)
        return Fact(Kind.TRADE, (lost.move, filled[-1].move), case="last_move", proof=proof)
    return None


def misses_trade(moves: Comparison) -> Iterator[Flaw]:
    if moves.costs_nothing:
        yield from moves.missed(trade, Fault.TRADE, showing.ahead(moves.played))


def gives_corner(moves: Comparison) -> Iterator[Flaw]:
    played, better, answer = moves.played, moves.better, moves.answer
    lost = played.corners(moves.opponent)
    # In a solved game, a corner that perfect play never takes is no loss.
    at_stake = CORNERS & moves.blamable_corners & (lost if moves.exact else -1)

    horizon = SOON if moves.exact else SOON - 2

    def flaw(squares: int, case: str, proof: Proof, *first: Choice) -> Flaw:
        fact = Fact(Fault.GIVES_CORNER, (*(each.move for each in first), *squares_of(squares)), case=case, proof=proof)
        size = _NEARNESS[case] * (1 if squares & lost and (moves.corner_gain > 0 or not moves.exact) else 0.55)
        # If the better line gives it up too, for a price, then the price is the better reason.
        size *= 1 if squares & ~better.corners(moves.opponent) else 0.4
        return Flaw(fact, showing.barred(better, squares), size)

    if now := played.replies & ~better.replies & at_stake:
        # The search may save a corner for later, but a beginner needs to see it taken.
        taken = squares_of(now & lost or now)[0]
        yield flaw(now, "now", Proof((played.move, taken), Payoff.CORNER, moves.opponent, taken.bit))
    elif better.replies & CORNERS:
        return
    elif answer and (trap := wins_corner(answer)) and trap.proof and not any(map(wins_corner, moves.answers_to_better)):
        prizes = sum(square.bit for square in trap.squares)
        if prizes & at_stake == prizes:
            yield flaw(prizes, "forced", trap.proof._replace(line=(played.move, *trap.proof.line)), answer)
    elif (step := played.taking(at_stake, moves.opponent, horizon)) and not better.corners(moves.opponent):
        # If the player goes beside the corner later on, that move is what gives it.
        later = played.turns(moves.player, SOON)[1:]
        if not any(each.empty_corner_beside & step.move.bit for each in later):
            yield flaw(step.move.bit, "later", showing.reached(played, step, Payoff.CORNER))


def loses_corner(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.corner_gain <= 0:
        return
    size, within = min(moves.corner_gain, 2), 2 * SOON if moves.exact else SOON + 2
    if step := played.taking(CORNERS & ~better.corners(moves.opponent), moves.opponent, within):
        won = better.taking(step.move.bit, moves.player)
        fact = Fact(Fault.LOSES_CORNER, (step.move,), None, "swapped" if won else "given", None, _taken(played, step))
        yield Flaw(fact, _taken(better, won) if won else showing.ahead(better, 2 * SOON), size)
    elif moves.exact and (won := better.taking(CORNERS & ~played.corners(moves.player), moves.player, within)):
        fact = Fact(Fault.LOSES_CORNER, (won.move,), case="not_won", proof=showing.ahead(played))
        yield Flaw(fact, _taken(better, won), size)


def misses_corner(moves: Comparison) -> Iterator[Flaw]:
    for merit, case in ((corner, "now"), (wins_corner, "forced")):
        if (fact := merit(moves.better)) and fact.proof and not merit(moves.played):
            prizes = sum(square.bit for square in fact.squares)
            if moves.exact and not moves.better.taking(prizes, moves.player):
                continue
            lost = moves.played.taking(prizes, moves.opponent)
            proof = _taken(moves.played, lost) if lost else showing.ahead(moves.played, 2)
            missed = Fact(Fault.MISSES_CORNER, fact.squares if case == "now" else (), case=case, proof=proof)
            is_put_off = moves.played.taking(prizes, moves.player, None if moves.exact else SOON)
            yield Flaw(missed, fact.proof, 0.2 if is_put_off else 1, fact)


def loses_way_to_corner(moves: Comparison) -> Iterator[Flaw]:
    """The player could take a corner now, and after the move and its answer cannot."""
    played, better, answer = moves.played, moves.better, moves.answer
    if not answer or not better.answer or played.move.bit & CORNERS or moves.corner_gain <= 0:
        return
    kept = playable(played.before) & CORNERS & better.answer.replies & ~answer.replies
    for square in squares_of(kept & played.corners(moves.opponent))[:1]:
        proof = Proof(played.line[:2], Payoff.BARRED, moves.player, square.bit)
        cure = Proof((*better.line[:2], square), Payoff.CORNER, moves.player, square.bit)
        if answer.move is square:
            proof = _taken(played, answer)
        yield Flaw(Fact(Fault.DROPS_CORNER, (square,), proof=proof), cure)


def beside_corner(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    beside = played.empty_corner_beside
    if not beside or better.empty_corner_beside or beside & better.replies or not beside & moves.blamable_corners:
        return
    lost = played.taking(beside, moves.opponent, None if moves.exact else 2 * SOON - 2)
    if played.move.bit & played.safe_discs[moves.player] or played.taking(beside, moves.player):
        return
    if moves.is_too_soon or (moves.exact and not lost):
        return
    is_x = played.move.bit & x_squares(beside)
    proof = _taken(played, lost) if lost else Proof((played.move,), Payoff.BESIDE, moves.player, beside)
    proof = proof._replace(setting=arrow(played.move, squares_of(beside)[0], moves.opponent))
    fact = Fact(Fault.BESIDE_CORNER, squares_of(beside), case="taken" if lost else "plain", proof=proof)
    is_backed = alongside(played.move.bit) & EDGES & played.after.bitboard(moves.player)
    size = 1.2 if is_x else 0.15 if is_backed else 0.6
    yield Flaw(fact, showing.barred(better, beside), size + (0.5 if lost else 0))


def flips_x_square(moves: Comparison) -> Iterator[Flaw]:
    """The move turns the opponent's disc on an X-square into the player's, and the line loses that corner."""
    played, better = moves.played, moves.better
    for square in squares_of(played.flips & ~better.flips & x_squares(empty_squares(played.after))):
        beside = around(square.bit) & CORNERS & moves.blamable_corners & ~better.replies
        if (lost := played.taking(beside, moves.opponent, 2 * SOON)) and lost.flips & square.bit:
            proof = _taken(played, lost)._replace(setting=arrow(square, lost.move, moves.opponent))
            fact = Fact(Fault.X_SQUARE, (square, lost.move), proof=proof)
            yield Flaw(fact, showing.barred(better, beside))


def early_corner(moves: Comparison) -> Fact | None:
    """Taking a corner is seldom a fault, so this is said only when no other idea accounts for the loss."""
    played, better = moves.played, moves.better
    if not corner(played) or corner(better):
        return None
    waits = better.taking(played.move.bit, moves.player) and better.keeps_open(played.move.bit)
    return Fact(Fault.EARLY_CORNER, (played.move,), case="waits" if waits else "costly", proof=showing.ahead(played))


def _taken(choice: Choice, step: Choice) -> Proof:
    return showing.reached(choice, step, Payoff.CORNER)


def _taken_next_turn(choice: Choice) -> Proof:
    reply = (choice.line[1:2] or squares_of(choice.replies)[:1]) if choice.replies else ()
    turn = choice.after.play(reply[0], auto_pass=False) if reply else choice.after.passed()
    open_corners = playable(turn) & CORNERS
    taken = squares_of(open_corners & choice.corners(choice.player) or open_corners)[0]
    return Proof((choice.move, *reply, taken), Payoff.CORNER, choice.player, taken.bit)
