"""Finds something that a player really did well."""

from collections.abc import Sequence
from typing import NamedTuple

from lilyflip.coach.facts.kinds import Kind
from lilyflip.coach.messages import about
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.language import Message
from lilyflip.rules import Color, Square

# Discs added to a move's lead over the other choices, for being the kind of thing that a beginner is proud of.
_PRIDE: dict[str, int] = {Kind.WINS_CORNER: 12, Kind.FORCES_PASS: 10, Kind.CORNER: 8, Kind.GUARDS_CORNER: 6}
_PRIDE_IN_ANY_MERIT = 4


class PraisedMove(NamedTuple):
    number: int
    move: Square
    sentence: Message


def find_praise(moves: Sequence[Judgement], player: Color | None) -> PraisedMove | None:
    """The most striking good move among those where it was possible to go wrong."""
    good = [move for move in moves if move.move in move.fine and move.could_go_wrong]
    move = max(good, key=_pride, default=None)
    if move is None:
        return None
    key = move.merit.kind if move.merit else "best" if move.verdict is Verdict.BEST else "good"
    sentence = about(
        move.position,
        f"review.praise.{key}",
        whose="player" if player else "anyone",
        number=move.number,
        move=move.move,
        count=move.merit and move.merit.count,
    )
    return PraisedMove(move.number, move.move, sentence)


def _pride(move: Judgement) -> float:
    return move.lead_over_median + (_PRIDE.get(move.merit.kind, _PRIDE_IN_ANY_MERIT) if move.merit else 0)
