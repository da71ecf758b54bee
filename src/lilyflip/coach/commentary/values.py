"""What the numbers on the analysis board mean."""

from collections.abc import Sequence

from lilyflip.coach.commentary.turns import announce_pass, passer
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.engine import MoveValue
from lilyflip.rules import Game


def explain_values(game: Game, values: Sequence[MoveValue], is_proved: bool, from_book: bool) -> Sentences:
    position, best = game.position, values[0]
    if is_proved:
        meaning = about(position, f"study.values.{result_of(best.score)}", move=best.move, count=abs(round(best.score)))
    else:
        meaning = about(position, "study.values.book" if from_book else "study.values.estimated")
    passed = passer(game)
    return (announce_pass(position, passed), meaning) if passed else (meaning,)
