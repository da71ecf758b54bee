"""Access: the quiet move that the other side wants, which can be taken first or shut off."""

from functools import lru_cache

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice, choices_in, handed_over, playable
from lilyflip.ideas.parts.geometry import (
    CORNERS,
    around,
    bits_of,
)
from lilyflip.ideas.parts.goal import MET, Finding, Goal, Squares, picturing_reply
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Position, Square

_EMPTIES = range(11, 65)


@lru_cache(maxsize=4)
def _quiet_moves(position: Position) -> tuple[Choice, ...]:
    """Those that the opponent would have, if it were their turn. A corner is more than quiet."""
    return tuple(
        each for each in choices_in(handed_over(position)).values() if each.is_quiet and not each.bit & CORNERS
    )


@lru_cache(maxsize=4)
def wanted_square(position: Position) -> Squares:
    """The opponent's quietest move, if they have a quiet one on a square that the player cannot take."""
    wanted = [each for each in _quiet_moves(position) if not each.bit & playable(position)]
    return (min(wanted, key=lambda each: each.opened).move,) if wanted else ()


def _is_shared(choice: Choice) -> bool:
    return any(each.move is choice.move for each in _quiet_moves(choice.before))


def _is_snatched(square: Square, choice: Choice) -> bool:
    return bool(choice.answer and choice.answer.move is square)


def _takes_first(choice: Choice) -> Fact | None:
    if not any(_is_snatched(choice.move, other) for other in choice.choices):
        return None
    return Fact("shared", proof.at_once(choice, Payoff.TAKEN), (choice.move,))


def _leaves_shared(played: Choice, better: Choice) -> Fact | None:
    if not played.answer or not _is_snatched(better.move, played) or not better.bit & played.earlier_replies:
        return None
    return Fact("access", proof.reached(played, played.answer, Payoff.TAKEN), (better.move,), "shared")


def _shuts_out(choice: Choice) -> bool:
    return not choice.replies & bits_of(wanted_square(choice.before))


def _bars(choice: Choice) -> Fact | None:
    wanted = wanted_square(choice.before)
    if not any(_is_snatched(wanted[0], other) for other in choice.choices):
        return None
    return Fact("access", proof.barred(choice, wanted[0].bit), wanted)


def _gives_quiet(choice: Choice) -> bool:
    return bool(choice.answer and not choice.answer.bit & CORNERS and choice.answer.is_quiet)


def _lets_in(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if not answer or not _gives_quiet(played) or answer.bit & (better.replies | better.bit):
        return None
    case = "left" if answer.bit & played.earlier_replies else "opened"
    return Fact("access", proof.reached(played, answer, Payoff.QUIET), (answer.move,), case)


def _goal(choice: Choice, marked: Squares) -> Finding:
    if not choice.replies & marked[0].bit:
        return Finding(MET, picturing_reply(choice) + 1, marked[0].bit)
    way_in = bits_of(handed_over(choice.before).flips(marked[0]))
    return Finding("open", picturing_reply(choice) if choice.flips & around(way_in) else 1.5, replies=marked)


IDEA = Idea(
    "access",
    course=3,
    lessons=("access",),
    signs=(
        Sign("shared", Aim.MOVES, _is_shared, _takes_first, _leaves_shared, empties=_EMPTIES),
        Sign("shuts-out", Aim.MOVES, _shuts_out, _bars, _lets_in, Sight.ELSEWHERE, empties=_EMPTIES),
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
