"""Access: the quiet move that a side wants, and the disc that opens it, closes it or spoils it."""

from collections.abc import Iterator

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import Comparison, Flaw
from lilyflip.coach.facts.drawing import arrow
from lilyflip.coach.facts.kinds import Fact, Fault
from lilyflip.coach.facts.proof import Payoff, Proof
from lilyflip.rules import Color, Position, Square, squares_of

_A_TURN_AWAY = 0.6


def leaves_shared_square(moves: Comparison) -> Iterator[Flaw]:
    """The opponent could play the better move's square already, and the answer does."""
    played, better, answer = moves.played, moves.better, moves.answer
    if answer and answer.move is better.move and better.move.bit & played.earlier_replies & ~CORNERS and better.is_safe:
        proof, cure = showing.reached(played, answer, Payoff.TAKEN), showing.reached(better, better, Payoff.TAKEN)
        size = 1.1 + (answer.is_quiet + better.is_quiet) / 3
        yield Flaw(Fact(Fault.ACCESS, (answer.move,), case="shared", proof=proof), cure, size)


def gives_access(moves: Comparison) -> Iterator[Flaw]:
    played, better, answer = moves.played, moves.better, moves.answer
    if not answer or answer.move.bit & (better.replies | better.move.bit | CORNERS):
        return
    if answer.is_quiet and moves.pays_off and not moves.comes_anyway(answer):
        case = "left" if answer.move.bit & played.earlier_replies else "opened"
        fact = Fact(Fault.ACCESS, (answer.move,), case=case, proof=_quiet(played, answer))
        yield Flaw(
            fact, showing.barred(better, answer.move.bit), _quieter(answer, better.answer) + (case == "left") / 3
        )


def loses_access(moves: Comparison) -> Iterator[Flaw]:
    """The better move leads to a quiet move next turn, which the move and its answer put out of reach."""
    better, answer = moves.better, moves.answer
    wanted = better.answer and better.answer.answer
    if not answer or not wanted or not wanted.is_quiet or not answer.replies or not moves.pays_off:
        return
    if wanted.move.bit & (answer.replies | CORNERS) or wanted.move in moves.played.line[:2]:
        return
    if not _is_mostly_open(wanted.move, better):
        return
    case = "lost" if wanted.move.bit & playable(better.before) else "not_gained"
    proof = Proof(moves.played.line[:2], Payoff.BARRED, moves.player, wanted.move.bit)
    yield Flaw(
        Fact(Fault.ACCESS, (wanted.move,), case=case, proof=proof),
        _quiet(better, wanted),
        _quieter(wanted, answer.answer) * _A_TURN_AWAY,
    )


def poison(moves: Comparison) -> Iterator[Flaw]:
    """A quiet move stays legal, but one disc makes it flip outer discs too."""
    played, better, answer = moves.played, moves.better, moves.answer
    if not moves.pays_off:
        return
    if answer and answer.move.bit & better.replies & played.earlier_replies and answer.is_quiet:
        spoilt = Choice(better.after, (answer.move,))
        if _is_poisoned(spoilt, answer):
            before = played.before
            handed_over = Position(before.bitboard(Color.BLACK), before.bitboard(Color.WHITE), moves.opponent)
            was_poisoned = _is_poisoned(Choice(handed_over, (answer.move,)), answer)
            fact = Fact(
                Fault.POISON,
                (answer.move,),
                None,
                "cleared" if was_poisoned else "missed",
                None,
                _quiet(played, answer),
            )
            yield Flaw(fact, _poisoned(better.move, spoilt), _quieter(answer, better.answer))
    wanted = better.answer and better.answer.answer
    if answer and wanted and wanted.move.bit & answer.replies & playable(played.before) and wanted.is_quiet:
        spoilt = Choice(answer.after, (wanted.move,))
        if _is_poisoned(spoilt, wanted):
            proof = _poisoned(answer.move, spoilt)
            fact = Fact(Fault.POISON, (wanted.move,), case="own", proof=proof._replace(line=(played.move, *proof.line)))
            yield Flaw(fact, _quiet(better, wanted), _quieter(wanted, answer.answer) * _A_TURN_AWAY)


def _is_mostly_open(square: Square, choice: Choice) -> bool:
    """Whether the player can go there next turn after two replies in three."""
    return 3 * sum(bool(moves & square.bit) for moves in choice.next_moves) >= 2 * len(choice.next_moves)


def _is_poisoned(spoilt: Choice, clean: Choice) -> bool:
    return spoilt.outer_flips.bit_count() > clean.outer_flips.bit_count() and not spoilt.is_quiet


def _poisoned(first: Square, spoilt: Choice) -> Proof:
    return Proof((first, spoilt.move), Payoff.OUTSIDE, spoilt.player, spoilt.outer_flips)


def _quiet(choice: Choice, step: Choice) -> Proof:
    nearest = min(
        squares_of(step.flips), key=lambda disc: abs(disc.row - step.move.row) + abs(disc.column - step.move.column)
    )
    return showing.reached(choice, step, Payoff.QUIET)._replace(setting=arrow(step.move, nearest, step.player))


def _quieter(wanted: Choice, instead: Choice | None) -> float:
    """A quiet move matters most when what must be played instead is loud."""
    if instead is None or not instead.is_safe:
        return 1.4
    return min(max(0.6 + (instead.noise - wanted.noise) / 4, 0.4), 1.4)
