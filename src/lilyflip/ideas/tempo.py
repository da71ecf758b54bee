"""The waiting move, which opens no new square for the other side."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice, handed_over
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.ideas.parts.goal import MET, SEARCH, UNCLEAR, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Position, squares_of

_EMPTIES = range(11, 65)
_HARDLY_ANY = 2


def _new_moves(choice: Choice) -> Proof:
    return Proof((choice.move,), Payoff.NEW_MOVES, choice.opponent, choice.new_replies)


def _waits(choice: Choice) -> Fact | None:
    if not choice.replies or choice.new_replies.bit_count() > _HARDLY_ANY:
        return None
    shown = _new_moves(choice) if choice.new_replies else proof.replies(choice)
    return Fact("tempo", shown, squares_of(choice.new_replies))


def _opens(played: Choice, better: Choice) -> Fact | None:
    if _new_safe(played).bit_count() <= _new_safe(better).bit_count():
        return None
    return Fact("tempo", _new_moves(played), squares_of(played.new_replies))


def _new_safe(choice: Choice) -> int:
    return choice.new_replies & choice.careful_replies


def _opens_only_risks(choice: Choice) -> Fact | None:
    # A corner is never a mere risk, and nor is the reply that the search likes best.
    good = choice.careful_replies | CORNERS | (choice.answer.bit if choice.answer else 0)
    if choice.new_replies & good or not choice.new_replies:
        return None
    return Fact("opens-only-risks", _new_moves(choice), squares_of(choice.new_replies))


def _opponents_moves(position: Position) -> Squares:
    return handed_over(position).legal_moves()


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if opened := choice.new_replies:
        return Finding("opens", looks_for_move(choice) + SEARCH / (1 + opened.bit_count()), opened)
    return Finding(MET, looks_for_move(choice) + SEARCH, choice.replies) if choice.replies else UNCLEAR


IDEA = Idea(
    "tempo",
    course=2,
    lessons=("waiting-moves",),
    signs=(
        Sign(
            "new-replies",
            Aim.MOVES,
            lambda choice: -choice.new_replies.bit_count(),
            _waits,
            _opens,
            empties=_EMPTIES,
            joins=True,
        ),
        Sign(
            "new-safe-replies",
            Aim.MOVES,
            lambda choice: -_new_safe(choice).bit_count(),
            _opens_only_risks,
            empties=_EMPTIES,
            joins=True,
        ),
    ),
    goals={"tempo": Goal(_goal, _opponents_moves)},
    terms=("tempo",),
)
