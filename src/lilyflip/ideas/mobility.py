"""Mobility: leave the other side few moves, flip little to do so, and keep moves of your own."""

from math import sqrt

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice
from lilyflip.ideas.parts.geometry import beside_empty_corners
from lilyflip.ideas.parts.goal import CLOSE, MET, UNCLEAR, Finding, Goal, Squares, picturing
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Color, squares_of

# With fewer empties than these, both sides are short of moves anyway.
_MOVES_MATTER = range(9, 65)
_FLIPS_MATTER = range(17, 65)
# What a child can count at a glance, and so call few.
_HANDFUL = 5
_SMALL_FLIP = 2


def _replies(choice: Choice) -> int:
    return choice.replies.bit_count()


def _leaves_few(choice: Choice) -> Fact | None:
    count, is_least = _replies(choice), choice.has_least(_replies)
    if not count or not (
        is_least or 2 * sum(_replies(other) > count for other in choice.choices) >= len(choice.choices)
    ):
        return None
    kind, case = "fewest-replies" if is_least else "few-replies", "few" if count <= _HANDFUL else "many"
    return Fact(kind, proof.replies(choice), squares_of(choice.replies), case)


def _leaves_many(played: Choice, better: Choice) -> Fact | None:
    if not better.replies or played.safe_replies.bit_count() < better.safe_replies.bit_count():
        return None
    return Fact("many-replies", proof.replies(played), squares_of(played.replies))


def _safe_replies(choice: Choice) -> Proof:
    return Proof((choice.move,), Payoff.SAFE_MOVES, choice.opponent, choice.safe_replies)


def _squeezes(choice: Choice) -> Fact | None:
    if choice.safe_replies == choice.replies or choice.safe_replies.bit_count() > _HANDFUL:
        return None
    return Fact("squeeze", _safe_replies(choice), squares_of(choice.safe_replies))


def _lets_off(played: Choice, better: Choice) -> Fact | None:
    if not _squeezes(better):
        return None
    return Fact("squeeze", _safe_replies(played), squares_of(played.safe_replies))


def _flips_little(choice: Choice) -> Fact | None:
    if choice.flips.bit_count() > _SMALL_FLIP:
        return None
    return Fact("small-flip", proof.at_once(choice, Payoff.COUNT, choice.flips), squares_of(choice.flips))


def _flips_much(played: Choice, better: Choice) -> Fact | None:
    if not played.new_replies & played.safe_replies or not played.outer_flips:
        return None
    return Fact("big-flip", proof.at_once(played, Payoff.COUNT, played.flips), squares_of(played.flips))


def _assured(choice: Choice) -> int:
    """How many moves the player will have next turn, at the least."""
    return min(map(int.bit_count, choice.next_moves), default=0)


def _keeps_most(choice: Choice) -> Fact | None:
    if _assured(choice) < CLOSE or not choice.has_least(lambda other: -_assured(other)):
        return None
    return Fact("most-choices", proof.replies(choice, choice.answer), value=_assured(choice))


def _runs_short(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if not answer or answer.after.is_over or _replies(answer) >= _assured(better):
        return None
    case = "pass" if not answer.replies else "few" if _replies(answer) < _HANDFUL else "fewer"
    return Fact("runs-out", proof.replies(played, answer), (answer.move,), case)


def _lead_later(choice: Choice) -> float:
    """In moves that are not beside an empty corner, over the next turns."""

    def plenty(side: Color) -> float:
        steps = [step for step in choice.sequel[1 : SOON + 1] if step.opponent is side]
        counts = [(step.replies & ~beside_empty_corners(step.empty)).bit_count() for step in steps]
        return sum(map(sqrt, counts)) / max(len(counts), 1)

    return plenty(choice.player) - plenty(choice.opponent)


def _runs_short_later(played: Choice, better: Choice) -> Fact | None:
    for one, other in zip(played.sequel[1 : SOON + 2], better.sequel[1:], strict=False):
        if one.player is other.player is played.opponent and one.replies:
            count, instead = one.safe_replies.bit_count(), other.safe_replies.bit_count()
            if count < _HANDFUL - 1 and instead >= count + CLOSE:
                shown = Proof(played.until(one), Payoff.SAFE_MOVES, played.player, one.safe_replies)
                return Fact("loses-mobility", shown)
    return None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if not choice.replies:
        return UNCLEAR
    count, least = _replies(choice), min(map(_replies, choice.choices))
    looks = picturing(choice) + (count if count <= least + CLOSE else 0)
    return Finding(MET if count == least else "more", looks, choice.replies, instead=least)


IDEA = Idea(
    "mobility",
    course=1,
    lessons=("choices", "squeezing"),
    is_tip=True,
    signs=(
        Sign("replies", Aim.MOVES, lambda choice: -_replies(choice), _leaves_few, _leaves_many, empties=_MOVES_MATTER),
        Sign(
            "safe-replies",
            Aim.MOVES,
            lambda choice: -choice.safe_replies.bit_count(),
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
            empties=_FLIPS_MATTER,
        ),
        Sign("own-moves", Aim.MOVES, _assured, _keeps_most, _runs_short, Sight.ELSEWHERE, empties=_MOVES_MATTER),
        Sign("moves-later", Aim.MOVES, _lead_later, None, _runs_short_later, Sight.LINE, True, _MOVES_MATTER),
    ),
    goals={"fewest-replies": Goal(_goal)},
    terms=("mobility",),
)
