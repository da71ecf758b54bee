"""Finds something that a player really did well."""

from collections.abc import Sequence
from typing import NamedTuple

from lilyflip.coach.hints.advice import saying
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.rules import Square

# In one game.
_MOST_NOTICED = 3
# A move mattered if it kept this much more of the winning chances than the middling move would have.
_MATTERED = 0.04
_WITHOUT_AN_IDEA = 0.5


class PraisedMove(NamedTuple):
    number: int
    move: Square
    sentences: Sentences


def mattered(move: Judgement) -> bool:
    """Whether a move was good, where most would have been clearly worse."""
    return move.verdict in (Verdict.BEST, Verdict.GOOD) and move.could_go_wrong and _gain(move) >= _MATTERED


def find_praise(moves: Sequence[Judgement]) -> PraisedMove | None:
    """The good move that did most for the player's chances, if any did much."""
    move = max(
        filter(mattered, moves), key=lambda each: _gain(each) * (1 if each.merit else _WITHOUT_AN_IDEA), default=None
    )
    if move is None:
        return None
    opener = about(
        move.position, f"review.praise.{'because' if move.merit else 'plain'}", number=move.number, move=move.move
    )
    reason = (saying(move.merit, move.position, move.move),) if move.merit else ()
    return PraisedMove(move.number, move.move, (opener, *reason))


def notice(move: Judgement, lately: Sequence[str], times: int) -> Sentences:
    """That a move which mattered used the idea of one of these lessons, unless he has said so often enough already."""
    learned = (idea for lesson in lately for idea in move.used if lesson in idea.lessons)
    idea = next(learned, None) if times < _MOST_NOTICED and mattered(move) else None
    if idea is None:
        return ()
    return (about(move.position, "review.noticed", move=move.move, idea=about(move.position, f"idea.{idea.id}.name")),)


def _gain(move: Judgement) -> float:
    return move.chance_after - winning_chance(move.score - move.lead_over_median, move.position.empties)
