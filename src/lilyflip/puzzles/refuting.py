"""Shows why a wrong try misses a puzzle's goal, without giving the answer away."""

from collections.abc import Collection
from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement, gives_away, judge_move
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.language import Message
from lilyflip.puzzles.goals.finding import Squares
from lilyflip.puzzles.goals.table import survey
from lilyflip.puzzles.puzzle import Question
from lilyflip.rules import Game, Scoring, Square, squares_of
from lilyflip.threads import Cancel


class Refutation(NamedTuple):
    line: Squares
    sentences: Sentences
    squares: Squares = ()
    """Those that the sentences are about."""


def refute(step: Question, move: Square, cancel: Cancel | None) -> Refutation:
    if not step.goal.is_ending:
        found = survey(step.goal, step.position)
        finding = found.findings[move]
        squares = squares_of(finding.squares) or finding.replies[:1]
        return Refutation((move, *finding.replies), (found.message(move),), squares)
    judged = judge_move(step.position, move, Scoring.DISCS, cancel)
    # Without the compiled kernel the coach may not see to the end, but the puzzle was solved when it was mined.
    if not judged.exact:
        return Refutation(_played_out(judged, [step.answer])[:2], (Message("puzzles.miss.no-win", move=move),))
    return refute_by_fault(judged, [step.answer])


def refute_by_fault(judged: Judgement, answers: Collection[Square]) -> Refutation:
    """The coach's words on a wrong move, unless they would give an answer away."""
    line = _played_out(judged, answers)
    if not gives_away(judged, answers):
        return Refutation(line, judged.sentences, judged.squares)
    if not (judged.exact and judged.score <= 0 < judged.best_score):
        return Refutation(line, (Message("puzzles.miss.worse", move=judged.move),))
    best, score = round(judged.best_score), round(judged.score)
    cost = about(judged.position, f"fault.cost.win_to_{result_of(score)}", best=best, score=-score)
    return Refutation(line, (Message("puzzles.miss.no-win", move=judged.move), cost))


def _played_out(judged: Judgement, answers: Collection[Square]) -> Squares:
    """The move, its reply and whatever more shows the fault, stopping before the player would play an answer."""
    line, reply = judged.line, judged.showing.reply
    if reply is not None and not line[1:]:
        return judged.move, reply
    for place, (position, move) in enumerate(zip(Game(judged.position, line).positions, line, strict=False)):
        if place and move in answers and position.turn is judged.color:
            return line[:place]
    return line
