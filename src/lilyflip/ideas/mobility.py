"""Mobility: leave the other side few moves, flip little to do so, and keep moves of your own."""

from functools import reduce
from math import sqrt
from operator import and_

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import FEW, SOON, Choice
from lilyflip.ideas.parts.drawing import dots
from lilyflip.ideas.parts.geometry import CORNERS, beside_empty_corners
from lilyflip.ideas.parts.goal import CLOSE, MET, UNCLEAR, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Color, squares_of

# With fewer empties than these, both sides are short of moves anyway.
_MOVES_MATTER = range(9, 65)
_FLIPS_MATTER = range(21, 65)
# What a child can count at a glance, and so call few.
_HANDFUL = 5
_SMALL_FLIP = 2


def _replies(choice: Choice) -> int:
    return choice.replies.bit_count()


def _left_by_others(choice: Choice) -> list[int]:
    return [_replies(other) for other in choice.choices if other.move is not choice.move]


def _leaves_few(choice: Choice) -> Fact | None:
    """No careful move leaves fewer, and a third of the others leave clearly more, or all leave more."""
    count, others, is_least = _replies(choice), _left_by_others(choice), choice.has_least(_replies)
    careful = (other for other in choice.choices if other.is_safe and not other.empty_corner_beside)
    is_clear = 3 * sum(each >= count + CLOSE for each in others) >= len(others) or count < min(others)
    if not 0 < count < 2 * _HANDFUL or not is_clear or any(_replies(other) < count for other in careful):
        return None
    kind, case = "fewest-replies" if is_least else "few-replies", "few" if count <= _HANDFUL else "many"
    if case == "many" and not is_least and 2 * sum(each > count for each in others) <= len(others):
        return None
    return Fact(kind, proof.replies(choice), squares_of(choice.replies), case)


def _leaves_many(played: Choice, better: Choice) -> Fact | None:
    more = _replies(played) - _replies(better)
    if (
        not better.replies
        or more * _HANDFUL < _replies(better)
        or played.careful_replies.bit_count() < better.careful_replies.bit_count()
    ):
        return None
    return Fact("many-replies", proof.replies(played), squares_of(played.replies))


def _careful_replies(choice: Choice) -> Proof:
    return Proof((choice.move,), Payoff.SAFE_MOVES, choice.opponent, choice.careful_replies)


def _squeezes(choice: Choice) -> Fact | None:
    if choice.replies & CORNERS or choice.careful_replies == choice.replies or choice.careful_replies.bit_count() > FEW:
        return None
    return Fact("squeeze", _careful_replies(choice), squares_of(choice.careful_replies))


def _lets_off(played: Choice, better: Choice) -> Fact | None:
    if not _squeezes(better):
        return None
    return Fact("squeeze", _careful_replies(played), squares_of(played.careful_replies))


def _flips_little(choice: Choice) -> Fact | None:
    """Half of the other moves open more new squares, and at most half leave fewer replies."""
    others, opened = _left_by_others(choice), choice.new_replies.bit_count()
    opens_less = 2 * sum(other.new_replies.bit_count() > opened for other in choice.choices) >= len(others)
    if (
        choice.flips.bit_count() > _SMALL_FLIP
        or not (opens_less and choice.opens_little)
        or 2 * sum(each < _replies(choice) for each in others) > len(others)
    ):
        return None
    return Fact("small-flip", proof.at_once(choice, Payoff.COUNT, choice.flips), squares_of(choice.flips))


def _flips_much(played: Choice, better: Choice) -> Fact | None:
    if played.flips.bit_count() <= _SMALL_FLIP or not played.opens_more_than(better):
        return None
    return Fact("big-flip", proof.at_once(played, Payoff.COUNT, played.flips), squares_of(played.flips))


def _assured(choice: Choice) -> int:
    """How many moves the player will have next turn, at the least."""
    return min(map(int.bit_count, choice.next_moves), default=0)


def _keeps_most(choice: Choice) -> Fact | None:
    kept = reduce(and_, choice.next_moves, ~beside_empty_corners(choice.empty))
    if not CLOSE <= _assured(choice) <= _HANDFUL or not kept or not choice.has_least(lambda other: -_assured(other)):
        return None
    shown = proof.replies(choice, choice.answer).set_in(dots(kept, choice.player))
    return Fact("most-choices", shown, value=_assured(choice))


def _runs_short(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if not answer or answer.after.is_over or _replies(answer) >= min(_assured(better), _HANDFUL):
        return None
    case = "plain" if answer.replies else "pass"
    return Fact("runs-out", proof.replies(played, answer), (answer.move,), case)


def _lead_later(choice: Choice) -> float:
    """In moves that are not beside an empty corner, over the next turns."""

    def plenty(side: Color) -> float:
        steps = [step for step in choice.sequel[1 : SOON + 1] if step.opponent is side]
        counts = [(step.replies & ~beside_empty_corners(step.empty)).bit_count() for step in steps]
        return sum(map(sqrt, counts)) / max(len(counts), 1)

    return plenty(choice.player) - plenty(choice.opponent)


def _runs_short_later(played: Choice, better: Choice) -> Fact | None:
    for place, (one, other) in enumerate(zip(played.sequel[1 : SOON + 1], better.sequel[1:], strict=False), 1):
        is_own = one.opponent is played.player
        fewer, more = (each.careful_replies.bit_count() for each in ((one, other) if is_own else (other, one)))
        if one.player is other.player and one.replies and fewer < FEW and more >= fewer + CLOSE:
            if not is_own and not all(step.careful_replies for step in played.turns(played.player, place + 1)):
                return None
            shown = Proof(played.until(one), Payoff.SAFE_MOVES, one.opponent, one.careful_replies)
            return Fact("loses-mobility", shown, case="own" if is_own else "theirs")
    return None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if not choice.replies:
        return UNCLEAR
    count, least = _replies(choice), min(map(_replies, choice.choices))
    looks = looks_for_move(choice) + (count if count <= least + CLOSE else 0)
    return Finding(MET if count == least else "more", looks, choice.replies, instead=least)


IDEA = Idea(
    "mobility",
    course=1,
    lessons=("choices", "squeezing"),
    is_tip=True,
    signs=(
        Sign(
            "replies",
            Aim.MOVES,
            lambda choice: -_replies(choice),
            _leaves_few,
            _leaves_many,
            empties=_MOVES_MATTER,
            joins=True,
        ),
        Sign(
            "safe-replies",
            Aim.MOVES,
            lambda choice: -choice.careful_replies.bit_count(),
            _squeezes,
            _lets_off,
            empties=_MOVES_MATTER,
        ),
        Sign(
            "flips",
            Aim.MOVES,
            lambda choice: -choice.flips.bit_count(),
            _flips_little,
            _flips_much,
            Sight.ELSEWHERE,
            empties=_FLIPS_MATTER,
            joins=True,
        ),
        Sign("own-moves", Aim.MOVES, _assured, _keeps_most, _runs_short, Sight.ELSEWHERE, empties=_MOVES_MATTER),
        Sign("moves-later", Aim.MOVES, _lead_later, None, _runs_short_later, Sight.LINE, True, _MOVES_MATTER),
    ),
    goals={"fewest-replies": Goal(_goal)},
    terms=("mobility",),
)
