"""Endings: who gets the last move in each region, the order of moves, and plain counting."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import empty_squares, region, regions
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import ENDGAME_EMPTIES, LAST_FEW_EMPTIES, SOON, Comparison, Flaw
from lilyflip.coach.facts.drawing import area
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, squares_of

_ODD_REGIONS = (1, 3, 5, 7)
_SMALL_REGION = 4
_COUNTABLE_EMPTIES = 6


def parity(choice: Choice) -> Fact | None:
    if choice.before.empties > ENDGAME_EMPTIES:
        return None
    hole = _region_of(choice)
    if hole == empty_squares(choice.before) or hole.bit_count() not in _ODD_REGIONS:
        return None
    last = _finisher(choice, hole)
    proof = showing.reached(choice, last, Payoff.LAST, hole) if last and last.player is choice.player else None
    return Fact(Kind.PARITY, squares_of(hole), proof=proof)


def swindle(choice: Choice) -> Fact | None:
    """The player makes the last two moves of a small even region, and the opponent cannot get in between."""
    hole = _region_of(choice)
    filled = [step for step in choice.sequel if step.move.bit & hole]
    if len(filled) != hole.bit_count() or len(filled) not in (2, _SMALL_REGION):
        return None
    first, last = filled[-2:]
    if not (first.player is last.player is choice.player) or first.replies & last.move.bit:
        return None
    if first.move not in choice.line[:SOON]:
        return None
    return Fact(Kind.SWINDLE, (first.move, last.move), proof=showing.reached(choice, last, Payoff.LAST, hole))


def wipeout(moves: Comparison) -> Iterator[Flaw]:
    def takes_all(choice: Choice) -> bool:
        return not choice.after.count(choice.opponent)

    proof, cure = showing.ahead(moves.played), showing.ahead(moves.better)
    if takes_all(moves.better) and not takes_all(moves.played):
        yield Flaw(Fact(Fault.WIPEOUT, case="missed", proof=proof), cure)
    elif moves.answer and takes_all(moves.answer) and not any(map(takes_all, moves.answers_to_better)):
        yield Flaw(Fact(Fault.WIPEOUT, (moves.answer.move,), case="given", proof=proof), cure)


def swindles(moves: Comparison) -> Iterator[Flaw]:
    """A swindle counts only if the other line does not get it as well."""
    played, better = moves.played, moves.better
    if _turns_in(better, _region_of(better), moves.player) > _turns_in(played, _region_of(better), moves.player):
        yield from moves.missed(swindle, Fault.SWINDLE, showing.ahead(played))
    hole = _region_of(moves.answer) if moves.answer else 0
    if _turns_in(played, hole, moves.opponent) > _turns_in(better, hole, moves.opponent):
        yield from moves.allowed(swindle, Fault.SWINDLE, showing.ahead(better))


def gives_last_move(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    hole, other = _region_of(played), _region_of(better)
    if moves.empties > ENDGAME_EMPTIES or hole.bit_count() not in (2, 4) or other.bit_count() % 2 == 0:
        return
    last = _finisher(played, hole)
    if last and last.player is moves.opponent and last.move in played.line[:SOON] and not moves.comes_anyway(last):
        squares, case = ((last.move,), "pair") if hole.bit_count() == 2 else (squares_of(hole), "even")
        fact = Fact(Fault.GIVES_LAST_MOVE, squares, case=case, proof=showing.reached(played, last, Payoff.LAST, hole))
        cure = showing.ahead(better)._replace(setting=area(hole, moves.player))
        yield Flaw(fact, cure, 1 if _last_moves(better) > _last_moves(played) else 0.3)


def loses_last_move(moves: Comparison) -> Iterator[Flaw]:
    """The better line finishes more regions, and this one in particular. Or the answer takes its lone square."""
    played, better = moves.played, moves.better
    is_snatched = _region_of(better) == better.move.bit and moves.answer and moves.answer.move is better.move
    if moves.empties > ENDGAME_EMPTIES + SOON or not (is_snatched or _last_moves(better) > _last_moves(played)):
        return
    for hole in dict.fromkeys((_region_of(better), _region_of(played))):
        lost, won = _finisher(played, hole), _finisher(better, hole)
        if (
            hole.bit_count() <= _ODD_REGIONS[-1]
            and lost
            and won
            and lost.player is moves.opponent
            and won.player is moves.player
        ):
            proof, cure = (
                showing.reached(played, lost, Payoff.LAST, hole),
                showing.reached(better, won, Payoff.LAST, hole),
            )
            case = "single" if hole.bit_count() == 1 else "plain"
            yield Flaw(Fact(Fault.LAST_MOVE, (lost.move,), hole.bit_count(), case, proof=proof), cure)


def wrong_order(moves: Comparison) -> Iterator[Flaw]:
    """The move keeps until after the better one, whose line plays it next. The better move does not keep."""
    played, better, answer = moves.played, moves.better, moves.answer
    if not moves.is_too_soon or not answer or not moves.costs_nothing:
        return
    if not better.keeps_open(played.move.bit):
        return
    cure = showing.reached(better, better.turns(moves.player)[1], Payoff.SAVED)
    if answer.move is better.move and better.move.bit & played.earlier_replies:
        proof = showing.reached(played, answer, Payoff.TAKEN)
        yield Flaw(Fact(Fault.ORDER, (better.move,), case="taken", proof=proof), cure)
    elif answer.move is not better.move and answer.replies and not better.move.bit & answer.replies:
        proof = Proof(played.line[:2], Payoff.BARRED, moves.player, better.move.bit)
        yield Flaw(Fact(Fault.ORDER, (better.move,), case="barred", proof=proof), cure)


def miscounts(moves: Comparison) -> Iterator[Flaw]:
    """With a few squares left, what the player flips and what is flipped back: at once, or to the end."""
    played, better = moves.played, moves.better
    if not moves.exact or moves.empties > LAST_FEW_EMPTIES:
        return

    def gain(within: int | None) -> int:
        (own, back), (more, less) = _flipped(played, within), _flipped(better, within)
        return (more - less) - (own - back)

    def flaw(case: str, within: int | None, size: float, proof: Proof, cure: Proof) -> Flaw:
        (own, back), (more, less) = _flipped(played, within), _flipped(better, within)
        return Flaw(Fact(Fault.COUNTING, (), own, case, more, proof, (back, less)), cure, size)

    differs = played.answer and better.answer and not moves.comes_anyway(played.answer)
    if differs and 2 * gain(2) >= gain(None) > 0 and gain(2) >= 2:
        proof, cure = (showing.reached(c, c.sequel[1], Payoff.COUNT, c.sequel[1].flips) for c in (played, better))
        yield flaw("exchange", 2, gain(2), proof, cure)
    if moves.empties <= _COUNTABLE_EMPTIES and gain(None) > 0:
        yield flaw("to_the_end", None, 6 / moves.empties, showing.ahead(played), showing.ahead(better))


def _region_of(choice: Choice) -> int:
    return region(choice.move.bit, empty_squares(choice.before))


def _finisher(choice: Choice, hole: int) -> Choice | None:
    """The move of the line that fills a region's last square."""
    filled = [step for step in choice.sequel if step.move.bit & hole]
    return filled[-1] if len(filled) == hole.bit_count() else None


def _turns_in(choice: Choice, hole: int, side: Color) -> int:
    return sum(bool(step.move.bit & hole) for step in choice.turns(side))


def _last_moves(choice: Choice) -> int:
    """How many more of today's regions the player finishes than the opponent."""
    finishers = filter(None, (_finisher(choice, hole) for hole in regions(empty_squares(choice.before))))
    return sum(1 if step.player is choice.player else -1 for step in finishers)


def _flipped(choice: Choice, within: int | None) -> list[int]:
    """What the player flips in the line's first moves, and what the opponent does."""
    sides = choice.player, choice.opponent
    return [sum(step.flips.bit_count() for step in choice.turns(side, within)) for side in sides]
