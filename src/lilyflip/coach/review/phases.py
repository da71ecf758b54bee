"""A game by its phases: its opening, where it left the book, and the discs lost in the midgame and the endgame."""

from collections.abc import Iterable
from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement
from lilyflip.engine.book import is_in_book
from lilyflip.language import Message
from lilyflip.openings.names import last_opening
from lilyflip.rules import Color, Game

ENDGAME_EMPTIES = 20


class Losses(NamedTuple):
    """In discs."""

    midgame: float
    endgame: float


def left_book(game: Game) -> int | None:
    """The number of the move that left the book for good. None if the game never did, or its opening was dealt."""
    last = max((index for index, position in enumerate(game.positions) if is_in_book(position)), default=None)
    return None if last is None or last == len(game.moves) or game.is_xot else last + 1


def tell_opening(game: Game) -> Sentences:
    opening, number = last_opening(game), left_book(game)
    sentences = (Message("review.opening", name=opening.name),) if opening else ()
    if number is None:
        return sentences
    return *sentences, about(game.positions[number - 1], "review.left-book", number=number, move=game.moves[number - 1])


def losses_of(moves: Iterable[Judgement], color: Color) -> Losses:
    own = [move for move in moves if move.color is color]
    return Losses(
        sum(move.loss for move in own if move.position.empties > ENDGAME_EMPTIES),
        sum(move.loss for move in own if move.position.empties <= ENDGAME_EMPTIES),
    )
