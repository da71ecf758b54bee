"""The long diagonals: holding one, cutting one, and the Stoner trap."""

from collections.abc import Iterator

from lilyflip import kernel
from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, DIAGONALS, EDGE_ROWS, Row, bits_of
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import SOON, Comparison, Flaw
from lilyflip.coach.facts.drawing import band
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, Position, Square, squares_of
from lilyflip.rules.position import sides

FROM_EACH_CORNER = tuple(row[::way] for row in DIAGONALS for way in (1, -1))


def holds_diagonal(choice: Choice) -> Fact | None:
    """The move leaves the opponent nothing on a diagonal whose X-square the player has just taken, or had already."""
    return next(_newly_held(choice), None)


def cuts_diagonal(choice: Choice) -> Fact | None:
    """The move flips a disc on a diagonal that the opponent holds, and the line soon takes the corner along it."""
    for row in FROM_EACH_CORNER:
        won = choice.taking(row[0].bit & ~playable(choice.before), choice.player, SOON)
        if (
            won
            and holds(choice.before, row, choice.opponent)
            and choice.flips & bits_of(row)
            and won.flips & row[1].bit
        ):
            proof = showing.reached(choice, won, Payoff.CORNER)._replace(setting=band(row, choice.opponent))
            return Fact(Kind.DIAGONAL, (row[0],), case="cut", proof=proof)
    return None


def stoner_trap(choice: Choice) -> Fact | None:
    """The move springs the trap, or lays it for one of the player's next two moves to spring."""
    for step in choice.turns(choice.player, SOON):
        for row in FROM_EACH_CORNER:
            laid = choice.move is row[1] and holds(choice.after, row, choice.player)
            if (step is choice or laid) and (defence := _spoilt_defence(step, row)):
                line = (*choice.until(step), defence.move, row[0])
                proof = Proof(line, Payoff.CORNER, choice.player, row[0].bit, band(row, choice.player))
                case = "sprung" if step is choice else "laid"
                return Fact(Kind.STONER_TRAP, (step.move, row[1], row[0]), case=case, proof=proof)
    return None


def diagonals(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    if moves.corner_gain <= 0:
        return
    if moves.costs_nothing:
        yield from moves.missed(_keeps_corner_shut, Fault.DIAGONAL, showing.ahead(played, 4))
        yield from moves.allowed(_keeps_corner_shut, Fault.DIAGONAL, showing.ahead(better, 4), 0.6)
    if not any(played.flips & bits_of(row) for row in DIAGONALS if _is_held(played.before, row, moves.opponent)):
        yield from moves.missed(cuts_diagonal, Fault.DIAGONAL, showing.ahead(played, 4))
    yield from moves.allowed(cuts_diagonal, Fault.DIAGONAL, showing.ahead(better, 4), 0.6)


def stoner_traps(moves: Comparison) -> Iterator[Flaw]:
    yield from moves.missed(stoner_trap, Fault.STONER_TRAP, showing.ahead(moves.played, 4))
    yield from moves.allowed(_springs_trap, Fault.STONER_TRAP, showing.ahead(moves.better, 4))


def _springs_trap(choice: Choice) -> Fact | None:
    fact = stoner_trap(choice)
    return fact if fact and fact.case == "sprung" else None


def _newly_held(choice: Choice) -> Iterator[Fact]:
    for row in FROM_EACH_CORNER:
        corner, x_square = row[:2]
        is_new = holds(choice.after, row, choice.player) and not holds(choice.before, row, choice.player)
        if is_new and not x_square.bit & choice.flips and not corner.bit & choice.replies:
            proof = Proof((choice.move,), Payoff.DIAGONAL, choice.player, corner.bit | row[-1].bit)
            yield Fact(Kind.DIAGONAL, (corner,), case="held", proof=proof)


def _keeps_corner_shut(choice: Choice) -> Fact | None:
    lost = choice.corners(choice.opponent)
    return next((fact for fact in _newly_held(choice) if not bits_of(fact.squares) & lost), None)


def _is_held(position: Position, row: Row, side: Color) -> bool:
    return holds(position, row, side) or holds(position, row[::-1], side)


def holds(position: Position, row: Row, side: Color) -> bool:
    """Whether a side has the X-square of the row's empty first corner, and the other side no disc on the row."""
    return position[row[1]] is side and position[row[0]] is None and not position.bitboard(side.opponent) & bits_of(row)


def edge_defences(attack: Choice, corner: Square) -> list[Choice] | None:
    """The replies on its edge that flip a move, if it threatens to take the edge's far corner."""
    edge = bits_of(next((each for each in EDGE_ROWS if corner in each and attack.move in each), ()))
    far = edge & CORNERS & ~corner.bit
    own, other = sides(attack.after)[::-1]
    if not far & kernel.moves(own, other) or not kernel.flips(own, other, squares_of(far)[0]) & edge:
        return None
    replies = (Choice(attack.after, (move,)) for move in squares_of(attack.replies & edge))
    return [each for each in replies if each.flips & attack.move.bit]


def _spoilt_defence(attack: Choice, row: Row) -> Choice | None:
    """A defence against a threat to an edge's far corner, if each one flips the X-square and loses its corner."""
    corner, x_square = row[:2]
    if attack.after[x_square] is not attack.player or attack.after[corner] is not None or attack.move.bit & CORNERS:
        return None
    defences = edge_defences(attack, corner)
    if defences and all(each.flips & x_square.bit and each.replies & corner.bit for each in defences):
        return defences[0]
    return None
