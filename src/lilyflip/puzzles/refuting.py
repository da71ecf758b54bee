"""Shows why a wrong try misses a puzzle's goal, without giving the answer away where others are left."""

from collections.abc import Collection
from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement, gives_away, judge_move
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.ideas.counting import flipped_by
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.geometry import empty_squares, region
from lilyflip.ideas.parts.goal import Squares
from lilyflip.language import Message
from lilyflip.puzzles.puzzle import Question
from lilyflip.puzzles.solving import perfect_line
from lilyflip.puzzles.survey import survey
from lilyflip.puzzles.themes import Theme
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
    if step.goal is Theme.COUNTING or move is step.waiting:
        tried = Choice(step.position, (move, *perfect_line(step.position.play(move), cancel)))
        return _counted(tried) if step.goal is Theme.COUNTING else _out_of_order(tried, step.answer)
    if step.goal is Theme.PARITY and (even := region(move.bit, empty_squares(step.position))).bit_count() % 2 == 0:
        sentence = about(step.position, "goals.parity.even", move=move, count=even.bit_count())
        return Refutation((move,), (sentence,), squares_of(even))
    judged = judge_move(step.position, move, Scoring.DISCS, cancel)
    # Without the compiled kernel the coach may not see to the end, but the puzzle was solved when it was mined.
    if not judged.exact:
        return Refutation(_played_out(judged, [step.answer])[:2], (Message("puzzles.miss.no-win", move=move),))
    return refute_by_fault(judged, [step.answer])


def _counted(tried: Choice) -> Refutation:
    own, other = (tried.sequel[-1].after.count(side) for side in (tried.player, tried.opponent))
    key = f"goals.counting.{'drawn' if own == other else 'lost'}"
    count, back = flipped_by(tried, tried.player), flipped_by(tried, tried.opponent)
    sentence = about(tried.before, key, move=tried.move, count=count, back=back, own=own, other=other)
    return Refutation(tuple(step.move for step in tried.sequel), (sentence,))


def _out_of_order(tried: Choice, urgent: Square) -> Refutation:
    """What becomes of the move that could not wait."""
    line = tuple(step.move for step in tried.sequel[: 2 if tried.replies else 1])
    turn = Game(tried.before, line).position
    is_barred = turn.turn is tried.player and urgent not in turn.legal_moves()
    case = "taken" if urgent in line else "barred" if is_barred and tried.replies else "spoilt"
    sentence = about(tried.before, f"goals.order.{case}", move=tried.move, urgent=urgent, reply=line[-1])
    return Refutation(line, (sentence,), (urgent,))


def refute_by_fault(judged: Judgement, answers: Collection[Square]) -> Refutation:
    """The coach's words on a wrong move, unless they would give an answer away."""
    line = _played_out(judged, answers)
    if not gives_away(judged, answers):
        return Refutation(line, judged.sentences, judged.squares)
    if not (judged.exact and judged.score <= 0 < judged.best_score):
        return Refutation(line, (Message("puzzles.miss.worse", move=judged.move),))
    cost = about(judged.position, f"fault.cost.win_to_{result_of(judged.score)}")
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
