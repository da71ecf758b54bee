"""Finds something that a player really did well."""

from collections.abc import Sequence
from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.rules import Square

# A move mattered if it kept this much more of the winning chances than the middling move would have.
_MATTERED = 0.04
_WITHOUT_AN_IDEA = 0.5


class PraisedMove(NamedTuple):
    number: int
    move: Square
    sentences: Sentences


def find_praise(moves: Sequence[Judgement]) -> PraisedMove | None:
    """The good move that did most for the player's chances, if any did much."""
    good = [move for move in moves if move.move in move.fine and move.could_go_wrong and _gain(move) >= _MATTERED]
    move = max(good, key=lambda each: _gain(each) * (1 if each.merit else _WITHOUT_AN_IDEA), default=None)
    if move is None:
        return None
    key = "because" if move.merit else "plain"
    opener = about(move.position, f"review.praise.{key}", number=move.number, move=move.move)
    return PraisedMove(move.number, move.move, (opener, move.merit.message(move.position)) if move.merit else (opener,))


def _gain(move: Judgement) -> float:
    return move.chance_after - winning_chance(move.score - move.lead_over_median, move.position.empties)
