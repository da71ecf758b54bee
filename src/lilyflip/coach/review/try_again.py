"""Try again: whether a second try at a move is good enough, without giving the answer away."""

from typing import NamedTuple

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import JudgeMove, gives_away, judge_move
from lilyflip.rules import Position, Scoring, Square
from lilyflip.threads import Cancel


class Attempt(NamedTuple):
    accepted: bool
    sentences: Sentences
    squares: tuple[Square, ...] = ()


def try_again(
    position: Position,
    square: Square,
    scoring: Scoring,
    cancel: Cancel | None = None,
    deep: bool = False,
    judging: JudgeMove = judge_move,
) -> Attempt:
    if objection := explain_illegal(position, square):
        return Attempt(False, objection)
    judged = judging(position, square, scoring, cancel, deep)
    if square in judged.fine:
        return Attempt(True, (about(position, "study.attempt.right"), *judged.sentences), judged.squares)
    again = about(position, "study.attempt.again")
    if gives_away(judged, judged.fine):
        return Attempt(False, (about(position, "study.attempt.wrong", move=square), again))
    return Attempt(False, (*judged.sentences, again), judged.squares)
