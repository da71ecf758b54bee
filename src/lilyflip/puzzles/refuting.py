"""Shows why a wrong try misses a puzzle's goal, without giving the answer away."""

from collections.abc import Collection
from typing import NamedTuple

from lilyflip.coach.board.choices import choices_in, playable
from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement, gives_away, judge_move
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.language import Message
from lilyflip.puzzles.puzzle import Question
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Scoring, Square, squares_of
from lilyflip.threads import Cancel

Squares = tuple[Square, ...]


class Refutation(NamedTuple):
    line: Squares
    sentences: Sentences
    squares: Squares = ()
    """Those that the sentences are about."""


def refute(step: Question, move: Square, cancel: Cancel | None) -> Refutation:
    choices = choices_in(step.position)
    tried, right = choices[move], choices[step.answer]

    def miss(case: str, **facts: object) -> Sentences:
        return (about(step.position, f"puzzles.miss.{case}", None, move=move, **facts),)

    if step.goal is Theme.CORNER:
        return Refutation((move,), miss("corner"))
    if step.goal is Theme.GUARDS_CORNER:
        corner = squares_of(tried.replies & CORNERS)[0]
        return Refutation((move, corner), miss("guards-corner", reply=corner), (corner,))
    if step.goal is Theme.QUIET:
        exposed = squares_of(tried.frontier)
        return Refutation((move,), miss("quiet", count=len(exposed), instead=right.frontier.bit_count()), exposed)
    if tried.after.is_over and step.goal is not Theme.ENDING:
        return Refutation((move,), miss("over"))
    replies = squares_of(tried.replies)
    if step.goal is Theme.FEWEST_REPLIES:
        return Refutation((move,), miss(step.goal, count=len(replies), instead=right.replies.bit_count()), replies)
    judged = judge_move(step.position, move, Scoring.DISCS, cancel)
    if step.goal is Theme.ENDING:
        # Without the compiled kernel the coach may not see to the end, but the puzzle was solved when it was mined.
        if not judged.exact:
            return Refutation(_played_out(judged, [step.answer])[:2], miss("no-win"))
        return refute_by_fault(judged, [step.answer])
    if not replies:
        return Refutation((move,), miss("no-corner-after-pass"))
    if step.goal is Theme.WINS_CORNER:
        replies = tuple(each for each in replies if not playable(tried.after.play(each, auto_pass=False)) & CORNERS)
    reply = next((each for each in replies if each is judged.showing.reply), replies[0])
    return Refutation((move, reply), miss(step.goal, reply=reply), (reply,))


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
