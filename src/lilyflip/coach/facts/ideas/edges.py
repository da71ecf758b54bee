"""Edges: who gets them, wedges, and the edge of five that invites an attack."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, EDGE_ROWS, EDGES, Row, bits_of
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import SOON, Comparison, Flaw
from lilyflip.coach.facts.drawing import band
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, Position, squares_of

_MUCH_OF_AN_EDGE = 3


def safe_edge(choice: Choice) -> Fact | None:
    if not choice.move.bit & EDGES & ~CORNERS or choice.empty_corner_beside:
        return None
    if not choice.replies or any(position[choice.move] is not choice.player for position in choice.next_turns):
        return None
    return Fact(Kind.SAFE_EDGE, (choice.move,), proof=_held(choice, choice, _row_of(choice), choice.player))


def wedged_row(choice: Choice) -> Row | None:
    """The edge on which the move's run of discs has one of the opponent's at each end."""
    if not choice.move.bit & EDGES & ~CORNERS:
        return None
    row = _row_of(choice)
    place = row.index(choice.move)
    ends = (
        next((choice.after[square] for square in way if choice.after[square] is not choice.player), None)
        for way in (row[place::-1], row[place:])
    )
    return row if all(end is choice.opponent for end in ends) else None


def wedge(choice: Choice) -> Fact | None:
    row = wedged_row(choice)
    if not row:
        return None
    setting = band(row, choice.player)
    won = choice.taking(row[0].bit | row[-1].bit, choice.player, 2 * SOON)
    if won and won.flips & bits_of(row) and not won.move.bit & playable(choice.before):
        proof = showing.reached(choice, won, Payoff.CORNER)._replace(setting=setting)
        return Fact(Kind.WEDGE, (won.move,), case="corner", proof=proof)
    return Fact(
        Kind.WEDGE, (choice.move,), proof=showing.reached(choice, choice, Payoff.WEDGE)._replace(setting=setting)
    )


def attacks_unbalanced(choice: Choice) -> Fact | None:
    """The move offers the corner at the open end of an unbalanced edge, and taking it would lose the other."""
    for row in unbalanced_rows(choice.after, choice.opponent):
        near, gap, far = row[0], row[1], row[-1]
        if not near.bit & choice.replies & ~choice.earlier_replies:
            continue
        taken = Choice(choice.after, (near,))
        if not gap.bit & taken.replies:
            continue
        wedged = Choice(taken.after, (gap,))
        if wedged.keeps_open(far.bit):
            expected = choice.line[3:4] if choice.line[1:3] == (near, gap) else ()
            reply = (expected or squares_of(wedged.replies)[:1]) if wedged.replies else ()
            line = (choice.move, near, gap, *reply, far)
            proof = Proof(line, Payoff.CORNER, choice.player, far.bit, band(row[2:7], choice.opponent))
            return Fact(Kind.UNBALANCED_EDGE, (near, gap, far), proof=proof)
    return None


def wedges(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if (merit := wedge(better)) and not played.taking(better.move.bit, moves.player, SOON):
        yield from moves.missed(wedge, Fault.WEDGE, showing.ahead(played, 4), _wedge_size(merit))
    if any(map(wedged_row, better.turns(moves.opponent, 4))):
        return
    for step in played.turns(moves.opponent, 4):
        merit = wedge(step)
        if not merit or moves.comes_anyway(step) or any(move in _row_of(step) for move in played.until(step)[1:-1]):
            continue
        if merit.proof and not bits_of(merit.squares) & better.corners(moves.opponent):
            proof = merit.proof._replace(line=(*played.until(step)[:-1], *merit.proof.line))
            squares, case = (step.move, *merit.squares), "allowed_corner"
            if merit.case != "corner":
                squares, case = (step.move,), "allowed"
            fact = Fact(Fault.WEDGE, squares, case=case, proof=proof)
            if (caused := played.move in _row_of(step)) or merit.case == "corner":
                yield Flaw(fact, showing.ahead(better, 4), _wedge_size(merit) * (1 if caused else 0.6))


def unbalanced_edge(moves: Comparison) -> Iterator[Flaw]:
    yield from moves.missed(attacks_unbalanced, Fault.UNBALANCED_EDGE, showing.ahead(moves.played, 4))


def loses_edge(moves: Comparison) -> Iterator[Flaw]:
    """In a solved game, the fight for an edge starts now, and the better line leaves the player much more of it."""
    played, better = moves.played, moves.better
    for row in EDGE_ROWS if moves.exact else ():
        edge = bits_of(row)
        if not (played.move.bit | better.move.bit) & edge:
            continue
        proof, cure = (_held(each, _settling(each, edge), row, moves.player) for each in (played, better))
        count, instead = proof.squares.bit_count(), cure.squares.bit_count()
        if instead - count >= _MUCH_OF_AN_EDGE:
            fact = Fact(Fault.EDGE, (row[0], row[-1]), count, "lost", instead, proof)
            yield Flaw(fact, cure, (instead - count) * 0.8)


def gives_edge(moves: Comparison) -> Iterator[Flaw]:
    """The answer takes the player's discs along an edge and has the last word there. The better move prevents it."""
    answer = moves.answer
    if not answer or not answer.move.bit & EDGES & ~CORNERS or moves.comes_anyway(answer):
        return
    row = _row_of(answer)
    edge = bits_of(row)
    taken = answer.flips & edge
    if not taken or answer.safe_replies & edge or any(each.flips & edge for each in moves.answers_to_better):
        return
    if moves.played.move.bit & taken and not moves.costs_nothing:
        return
    if all(answer.sequel[:4][-1].after[square] is moves.opponent for square in squares_of(taken)):
        case, size = ("captured", 7) if moves.played.move.bit & taken else ("taken", 2 + taken.bit_count() / 2)
        proof = _held(moves.played, answer, row, moves.opponent)
        fact = Fact(Fault.EDGE, (answer.move,), taken.bit_count(), case, proof=proof)
        yield Flaw(fact, _held(moves.better, moves.better, row, moves.player), size)


def _row_of(choice: Choice) -> Row:
    return next(row for row in EDGE_ROWS if choice.move in row)


def _wedge_size(merit: Fact) -> float:
    return 1 if merit.case == "corner" else 0.45


def unbalanced_rows(position: Position, side: Color) -> list[Row]:
    """The side's edges of five, each running from its open end."""
    discs, other = position.bitboard(side), position.bitboard(side.opponent)
    rows = (row[::way] for row in EDGE_ROWS if (discs & bits_of(row)).bit_count() == 5 for way in (1, -1))
    return [row for row in rows if (discs | other) & bits_of(row) == discs & bits_of(row) == bits_of(row[2:7])]


def _settling(choice: Choice, edge: int) -> Choice:
    """The last move of the line on an edge."""
    return next((step for step in reversed(choice.sequel) if step.move.bit & edge), choice)


def _held(choice: Choice, step: Choice, row: Row, side: Color) -> Proof:
    return Proof(choice.until(step), Payoff.EDGE, side, step.after.bitboard(side) & bits_of(row), band(row, side))
