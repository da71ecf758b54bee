"""Access: the quiet move that the other side wants, which can be taken first or shut off."""

from functools import lru_cache

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import FEW, SOON, Choice, choices_in, handed_over, playable
from lilyflip.ideas.parts.geometry import CORNERS, around, bits_of
from lilyflip.ideas.parts.goal import MET, Finding, Goal, Squares, looks_for_reply
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Position, Square

_EMPTIES = range(11, 65)
# A move that flips more outer discs than this is not one to want.
_LOUDEST = 3


@lru_cache(maxsize=4)
def _theirs(position: Position) -> dict[Square, Choice]:
    """The moves that the opponent would have, if it were their turn. A corner is wanted for other reasons."""
    return {move: each for move, each in choices_in(handed_over(position)).items() if not each.bit & CORNERS}


@lru_cache(maxsize=4)
def wanted_square(position: Position) -> Squares:
    """The opponent's quietest move, if they have a quiet one on a square that the player cannot take."""
    wanted = [each for each in _theirs(position).values() if not each.bit & playable(position) and each.is_quiet]
    return (min(wanted, key=lambda each: each.opened).move,) if wanted else ()


def _wanted_too(choice: Choice) -> int:
    """How good the same square would be for the opponent: the fewer outer discs it flips for them, the better."""
    theirs = _theirs(choice.before).get(choice.move)
    return max(_LOUDEST + 1 - theirs.outer_flips.bit_count(), 0) if theirs and theirs.is_safe else 0


def _is_snatched(square: Square, choice: Choice) -> bool:
    return choice.line[1:2] == (square,) and bool(choice.replies)


def _is_their_answer(square: Square, choice: Choice) -> bool:
    """Whether the opponent is expected there after a third of the other moves."""
    return 3 * sum(_is_snatched(square, other) for other in choice.choices) >= len(choice.choices) - 1


def _takes_first(choice: Choice) -> Fact | None:
    if not _is_their_answer(choice.move, choice):
        return None
    return Fact("shared", proof.at_once(choice, Payoff.TAKEN), (choice.move,))


def _leaves_shared(played: Choice, better: Choice) -> Fact | None:
    step = played.taking(better.bit, played.opponent, SOON - 2)
    return Fact("access", proof.reached(played, step, Payoff.TAKEN), (better.move,), "shared") if step else None


def _shuts_out(choice: Choice) -> bool:
    return bool(bits_of(wanted_square(choice.before)) & ~choice.replies)


def _bars(choice: Choice) -> Fact | None:
    wanted = wanted_square(choice.before)
    if not _is_their_answer(wanted[0], choice):
        return None
    return Fact("access", proof.barred(choice, wanted[0].bit), wanted)


def _gives_quiet(choice: Choice) -> bool:
    return bool(choice.answer and not choice.answer.bit & CORNERS and choice.answer.is_quiet)


def _lets_in(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if not answer or not _gives_quiet(played) or answer.opened > FEW or answer.bit & (better.replies | better.bit):
        return None
    case = "left" if answer.bit & played.earlier_replies else "opened"
    return Fact("access", proof.reached(played, answer, Payoff.QUIET), (answer.move,), case)


def _goal(choice: Choice, marked: Squares) -> Finding:
    if not choice.replies & marked[0].bit:
        return Finding(MET, looks_for_reply(choice) + 1, marked[0].bit)
    way_in = bits_of(handed_over(choice.before).flips(marked[0]))
    return Finding("open", looks_for_reply(choice) if choice.flips & around(way_in) else 1.5, replies=marked)


IDEA = Idea(
    "access",
    course=3,
    lessons=("access",),
    signs=(
        Sign(
            "shared",
            Aim.MOVES,
            _wanted_too,
            _takes_first,
            _leaves_shared,
            empties=_EMPTIES,
            needs_proof=True,
            joins=True,
        ),
        Sign("shuts-out", Aim.MOVES, _shuts_out, _bars, _lets_in, Sight.ELSEWHERE, empties=_EMPTIES, needs_proof=True),
        Sign(
            "quiet-answer",
            Aim.MOVES,
            lambda choice: not _gives_quiet(choice),
            None,
            _lets_in,
            Sight.ELSEWHERE,
            True,
            _EMPTIES,
        ),
    ),
    goals={"access": Goal(_goal, wanted_square)},
    terms=("access",),
)
