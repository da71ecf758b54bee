"""Mobility: how many moves each side has, and who must use them up."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import (
    CLEARLY_MORE,
    ENDGAME_EMPTIES,
    LAST_FEW_EMPTIES,
    SOON,
    Comparison,
    Flaw,
    clearly_more,
)
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, squares_of

_HANDFUL = 4
_FEW_MOVES = 2
_PLENTY = 6
_SQUEEZE_WITHIN = 6
_LATER = 0.6
# Earlier, there are moves to spare anyway.
_SAVING_EMPTIES = range(LAST_FEW_EMPTIES + 1, 45)


def forces_pass(choice: Choice) -> Fact | None:
    return Fact(Kind.FORCES_PASS, proof=showing.replies(choice)) if choice.after.must_pass else None


def fewest_replies(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: other.replies.bit_count()):
        return None
    case = "few" if choice.replies.bit_count() <= _HANDFUL else "many"
    return Fact(Kind.FEWEST_REPLIES, squares_of(choice.replies), case=case, proof=showing.replies(choice))


def few_flips(choice: Choice) -> Fact | None:
    if choice.before.empties <= ENDGAME_EMPTIES:
        return None
    most = max(other.flips.bit_count() for other in choice.choices)
    greedy = [other for other in choice.choices if other.flips.bit_count() == most]
    if any(other.replies.bit_count() <= choice.replies.bit_count() for other in greedy):
        return None
    if not choice.has_least(lambda other: other.flips.bit_count()):
        return None
    return Fact(Kind.FEW_FLIPS, squares_of(choice.flips), proof=showing.replies(choice))


def most_choices(choice: Choice) -> Fact | None:
    if choice.assured_moves < 2 or not choice.has_least(lambda other: -other.assured_moves):
        return None
    return Fact(Kind.MOST_CHOICES, value=choice.assured_moves, proof=_own_moves(choice))


def misses_pass(moves: Comparison) -> Iterator[Flaw]:
    if (merit := forces_pass(moves.better)) and merit.proof and moves.played.replies:
        yield Flaw(Fact(Fault.MISSES_PASS, proof=showing.replies(moves.played)), merit.proof, merit=merit)


def runs_out(moves: Comparison) -> Iterator[Flaw]:
    if not moves.answer or moves.answer.after.is_over:
        return
    left, assured = moves.answer.replies.bit_count(), moves.better.assured_moves
    if left <= _FEW_MOVES and assured >= (left + CLEARLY_MORE if left else 1):
        proof = showing.replies(moves.played, moves.answer)
        fact = Fact(Fault.RUNS_OUT, (moves.answer.move,), left, "few" if left else "pass", assured, proof)
        yield Flaw(fact, _own_moves(moves.better))


def many_replies(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.replies.bit_count(), better.replies.bit_count()
    if instead and clearly_more(count, instead):
        fact = Fact(Fault.MANY_REPLIES, squares_of(played.replies), count, "plain", instead, showing.replies(played))
        safe = played.safe_replies.bit_count() - better.safe_replies.bit_count()
        yield Flaw(fact, showing.replies(better), min(count - instead, max(safe, 0) + 1) * _scarcity(instead))


def fewer_choices(moves: Comparison) -> Iterator[Flaw]:
    if not moves.answer or not moves.answer.replies:
        return
    left, assured = moves.answer.replies.bit_count(), moves.better.assured_moves
    if clearly_more(assured, left):
        proof = showing.replies(moves.played, moves.answer)
        fact = Fact(Fault.FEWER_CHOICES, (moves.answer.move,), left, "plain", assured, proof)
        yield Flaw(fact, _own_moves(moves.better), (assured - left) * _scarcity(2 * left))


def loses_mobility(moves: Comparison) -> Iterator[Flaw]:
    """After each side has moved twice or three times, one side's safe moves are clearly different."""
    for one, other in list(zip(moves.played.sequel, moves.better.sequel, strict=False))[1:SOON]:
        if one.player is not other.player or not (one.replies and other.replies):
            return
        count, instead = one.safe_replies.bit_count(), other.safe_replies.bit_count()
        theirs = one.player is moves.player
        more, less = (count, instead) if theirs else (instead, count)
        if clearly_more(more, less) and moves.mobility_gain >= 1 and less <= (_PLENTY if theirs else _HANDFUL):
            proof = showing.safe_replies(moves.played, one)
            fact = Fact(Fault.LOSES_MOBILITY, (), count, "theirs" if theirs else "own", instead, proof)
            yield Flaw(fact, showing.safe_replies(moves.better, other), min(more - less, moves.mobility_gain))


def tempo(moves: Comparison) -> Iterator[Flaw]:
    played, better = moves.played, moves.better
    count, instead = played.new_replies.bit_count(), better.new_replies.bit_count()
    if better.replies and (count > instead == 0 or clearly_more(count, instead)):
        proof, cure = (
            Proof((each.move,), Payoff.NEW_MOVES, each.opponent, each.new_replies) for each in (played, better)
        )
        fact = Fact(Fault.TEMPO, squares_of(played.new_replies), count, "more" if instead else "none", instead, proof)
        yield Flaw(fact, cure, count - instead + (0 if instead else 1))


def squeeze(moves: Comparison) -> Iterator[Flaw]:
    """One side runs out of safe moves, or nearly, in one of the lines alone."""
    played, better = moves.played, moves.better
    count, instead = played.safe_replies.bit_count(), better.safe_replies.bit_count()
    keeps_corners = moves.corner_gain >= 0 and not better.corners(moves.opponent, SOON)
    if better.replies and (count > instead == 0 or (instead <= _FEW_MOVES and clearly_more(count, instead))):
        fact = Fact(Fault.SQUEEZE, squares_of(played.safe_replies), count, "now", instead, showing.safe_replies(played))
        yield Flaw(fact, showing.safe_replies(better), 1 if instead else 1.4)
    elif (step := _squeezed(better, moves.opponent)) and not _squeezed(played, moves.opponent) and keeps_corners:
        yield Flaw(
            Fact(Fault.SQUEEZE, case="missed", proof=showing.safe_replies(played)),
            showing.safe_replies(better, step),
            _LATER,
        )
    if (step := _squeezed(played, moves.player)) and not _squeezed(better, moves.player) and keeps_corners:
        fact = Fact(Fault.SQUEEZE, case="allowed", proof=showing.safe_replies(played, step))
        yield Flaw(fact, showing.safe_replies(better, better.answer), _LATER)


def spends_free_move(moves: Comparison) -> Iterator[Flaw]:
    """The move would have kept: the better line has the player make it later, and is better off for moves."""
    played, better = moves.played, moves.better
    square = played.move.bit & ~CORNERS & ~better.replies
    later = better.taking(square, moves.player)
    if not later or moves.empties not in _SAVING_EMPTIES or not better.answer or not square & better.answer.replies:
        return
    if played.is_safe and moves.costs_nothing and moves.mobility_gain >= 1:
        is_sure = better.keeps_open(square) and not played.keeps_open(better.move.bit)
        fact = Fact(Fault.FREE_MOVE, (played.move,), proof=showing.ahead(played, 4))
        yield Flaw(fact, showing.reached(better, later, Payoff.SAVED), 1.5 if is_sure else 0.8)


def _scarcity(moves: int) -> float:
    """One move more or less matters less to a side that has plenty."""
    return min(_PLENTY / moves, 1)


def _squeezed(choice: Choice, side: Color) -> Choice | None:
    """The first step that leaves a side with moves, but with no safe one."""
    steps = choice.turns(side.opponent, _SQUEEZE_WITHIN)
    return next((step for step in steps if step.replies and not step.safe_replies), None)


def _own_moves(choice: Choice) -> Proof:
    return showing.replies(choice, choice.answer)
