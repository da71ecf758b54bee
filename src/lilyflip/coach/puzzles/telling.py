"""What Hop says and plays in a puzzle: the goal, a hint, the solution, and why a wrong try fails."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from lilyflip.coach.facts import Fact, Kind
from lilyflip.coach.geometry import CORNERS
from lilyflip.coach.hints import telling_merits
from lilyflip.coach.judging import MoveReview, gives_away, judge_move
from lilyflip.coach.outcomes import outcomes, playable
from lilyflip.coach.phrasebook import Voice
from lilyflip.coach.puzzles.puzzle import Puzzle, Step
from lilyflip.coach.puzzles.themes import MERIT_OF, Theme
from lilyflip.coach.verdicts import result_of
from lilyflip.coach.wording import sentence, word_fact
from lilyflip.rules import Game, Square, squares_of
from lilyflip.threads import Cancel

Squares = tuple[Square, ...]


class Outcome(StrEnum):
    ILLEGAL = "illegal"
    WRONG = "wrong"
    RIGHT = "right"
    """There is another move to find."""
    SOLVED = "solved"


class Hint(NamedTuple):
    text: str
    squares: Squares


class Answer(NamedTuple):
    outcome: Outcome
    line: Squares
    """The move that was tried, and Hop's replies."""
    text: str
    squares: Squares = ()
    goal: str | None = None
    hint: Hint | None = None
    """These two are for the next move, if there is one to find."""


def introduce(puzzle: Puzzle, voice: Voice) -> tuple[str, Hint]:
    return voice.say(f"puzzles.goal.{puzzle.theme}"), hint_at(puzzle.line[0], voice)


def hint_at(move: Square, voice: Voice) -> Hint:
    """Points to the move's half of the board, else its row, else its column: the first that rules a move out."""
    legal, half = voice.position.legal_moves(), move.column // 4
    regions = {
        ("left", "right")[half]: tuple(each for each in legal if each.column // 4 == half),
        "row": tuple(each for each in legal if each.row == move.row),
        "column": tuple(each for each in legal if each.column == move.column),
    }
    for name, squares in regions.items():
        if len(squares) < len(legal):
            return Hint(voice.say(f"puzzles.hint.{name}", row=move.row + 1, column=str(move)[0]), squares)
    return Hint(voice.say("puzzles.hint.only"), (move,))


def answer(puzzle: Puzzle, place: int, move: Square | None, voice: Voice, cancel: Cancel | None = None) -> Answer:
    """Hop's answer to a legal move at a place in the line. With no move, he shows the right one."""
    step = puzzle.steps[place]
    if move is not None and move is not step.answer:
        line, text, squares = _refute(step, move, voice, cancel)
        return Answer(Outcome.WRONG, line, f"{text} {voice.say('study.attempt.again')}", squares)
    following = min((later for later in puzzle.steps if later > place), default=None)
    opener = voice.say("puzzles.shown" if move is None else "study.attempt.right", move=step.answer)
    line = puzzle.line[place:following]
    if following is None:
        text, squares = _explain(puzzle, step, voice)
        return Answer(Outcome.SOLVED, line, f"{opener} {text}", squares)
    # After a pass, the pass is reason enough.
    why = [sentence(word_fact(fact, voice)) for fact in _merits(step) if line[1:]]
    after = puzzle.steps[following]
    voice = Voice(after.position, voice.look, voice.hop)
    reply = (
        voice.say("puzzles.replied", count=len(line) - 1, move=line[-1]) if line[1:] else voice.say("puzzles.passed")
    )
    goal = voice.say(f"puzzles.next.{'forced' if len(after.position.legal_moves()) == 1 else after.goal}")
    return Answer(Outcome.RIGHT, line, " ".join([opener, *why, reply, goal]), (), goal, hint_at(after.answer, voice))


def _merits(step: Step) -> list[Fact]:
    """The fact behind the goal. In an ending, the answer's most telling merit, if it has one."""
    outcome = outcomes(step.position)[step.answer]
    if step.goal is Theme.ENDING:
        return telling_merits(outcome)[:1] if len(outcome.choices) > 1 else []
    return list(filter(None, [MERIT_OF[step.goal](outcome)]))


def _explain(puzzle: Puzzle, step: Step, voice: Voice) -> tuple[str, Squares]:
    why = [(sentence(word_fact(fact, voice)), fact.squares) for fact in _merits(step)]
    if step.goal is not Theme.ENDING:
        return why[0]
    end = Game(puzzle.position, puzzle.line).position
    if not end.is_over:
        won = sentence(word_fact(Fact(Kind.SOLVED, value=puzzle.margin, case="win_later"), voice))
        text, squares = why[0] if why else (voice.say("puzzles.ending.only", move=step.answer), ())
        return f"{text} {won}", squares
    low, high = sorted(end.score())
    return voice.say("puzzles.ending.over", high=high, low=low, move=puzzle.line[0]), ()


def _refute(step: Step, move: Square, voice: Voice, cancel: Cancel | None) -> tuple[Squares, str, Squares]:
    """The line that shows a move missing the goal, the words for it, and the squares that they are about."""
    choices = outcomes(step.position)
    tried, right = choices[move], choices[step.answer]

    def say(case: str, *, count: int | None = None, instead: int | None = None, reply: Square | None = None) -> str:
        return voice.say(f"puzzles.miss.{case}", count=count, move=move, instead=instead, reply=reply)

    if step.goal is Theme.CORNER:
        return (move,), say("corner"), ()
    if step.goal is Theme.GUARDS_CORNER:
        corner = squares_of(tried.replies & CORNERS)[0]
        return (move, corner), say("guards-corner", reply=corner), (corner,)
    if step.goal is Theme.QUIET:
        exposed = squares_of(tried.frontier)
        return (move,), say("quiet", count=len(exposed), instead=right.frontier.bit_count()), exposed
    if tried.after.is_over and step.goal is not Theme.ENDING:
        return (move,), say("over"), ()
    replies = squares_of(tried.replies)
    if step.goal is Theme.FEWEST_REPLIES:
        return (move,), say("fewest-replies", count=len(replies), instead=right.replies.bit_count()), replies
    judged = judge_move(step.position, move, tournament=False, look=voice.look, hop=voice.hop, cancel=cancel)
    if step.goal is Theme.ENDING:
        # Without the compiled kernel the coach may not see to the end, but the puzzle was solved when it was mined.
        if not judged.exact:
            return judged.line[:2], say("no-win"), ()
        return judged.line, *fault_without_answer(judged, [step.answer], voice)
    if not replies:
        return (move,), say("no-corner-after-pass"), ()
    if step.goal is Theme.WINS_CORNER:
        replies = tuple(each for each in replies if not playable(tried.after.play(each, auto_pass=False)) & CORNERS)
    reply = next((each for each in judged.line[1:2] if each in replies), replies[0])
    return (move, reply), say(step.goal, reply=reply), (reply,)


def fault_without_answer(judged: MoveReview, answers: Collection[Square], voice: Voice) -> tuple[str, Squares]:
    """The coach's words on a wrong move, unless they would give an answer away."""
    if not gives_away(judged, answers):
        return judged.text, judged.squares
    if not (judged.exact and judged.score <= 0 < judged.best_score):
        return voice.say("puzzles.miss.worse", move=judged.move), ()
    best, score = round(judged.best_score), round(judged.score)
    cost = voice.say(f"fault.cost.win_to_{result_of(score)}", best=best, score=-score)
    return f"{voice.say('puzzles.miss.no-win', move=judged.move)} {cost}", ()
