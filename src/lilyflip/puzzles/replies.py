"""What Hop says and plays in a puzzle: the goal, and his reply to each try."""

from enum import StrEnum
from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about, stating
from lilyflip.ideas.corner import TAKING
from lilyflip.ideas.forcing_pass import FORCING
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.goal import Squares
from lilyflip.language import Message
from lilyflip.puzzles.hints import Clue, clue_to
from lilyflip.puzzles.puzzle import Puzzle, Question
from lilyflip.puzzles.refuting import Refutation, refute
from lilyflip.puzzles.survey import marked_for, moral_of, survey
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Square, squares_of
from lilyflip.threads import Cancel


class Outcome(StrEnum):
    ILLEGAL = "illegal"
    WRONG = "wrong"
    RIGHT = "right"
    """There is another move to find."""
    SOLVED = "solved"


class Prompt(NamedTuple):
    """Sets a move to find."""

    goal: Message
    clue: Clue
    marked: Squares = ()
    """The squares that the goal speaks of."""


class Reply(NamedTuple):
    outcome: Outcome
    line: Squares
    """The move that was tried, and Hop's replies."""
    sentences: Sentences
    squares: Squares = ()
    onward: Prompt | None = None
    """For the next move, if there is one to find."""


def prompt_at(puzzle: Puzzle, place: int = 0) -> Prompt:
    position, goal, answer, waiting = puzzle.steps[place]
    marked = marked_for(goal, position) if waiting is None else tuple(sorted((answer, waiting)))
    key = f"goals.{goal}.ask"
    if len(position.legal_moves()) == 1:
        key = "puzzles.next.forced"
    elif goal is Theme.CORNER and _follows_a_best_reply(puzzle, place):
        key = "puzzles.next.corner-given"
    elif place and goal in (Theme.CORNER, Theme.ENDING):
        key = f"puzzles.next.{goal}"
    return Prompt(about(position, key, marked=marked), clue_to(answer, position), marked)


def _follows_a_best_reply(puzzle: Puzzle, place: int) -> bool:
    """Not a pass, and not the bait of a trap, which Hop takes to show the trap."""
    before = puzzle.steps.get(place - 2)
    return before is not None and place - 1 not in puzzle.steps and before.goal is not Theme.STONER_TRAP


def reply_to_illegal(position: Position, square: Square) -> Reply | None:
    """None if the square is a legal move."""
    if square in position.legal_moves():
        return None
    # Briefly, since the page repeats the goal and the hint after it, and all must fit a small phone.
    return Reply(
        Outcome.ILLEGAL, (), (Message("puzzles.taken" if position[square] else "puzzles.no-trap", move=square),)
    )


def reply_to(puzzle: Puzzle, place: int, move: Square | None, cancel: Cancel | None = None) -> Reply:
    """Hop's reply to a legal move at a place in the line. With no move, he shows the right one."""
    step = puzzle.steps[place]
    if move is not None and move is not step.answer:
        return wrong(step.position, refute(step, move, cancel))
    following = min((later for later in puzzle.steps if later > place), default=None)
    opener, line = confirm(step.position, step.answer, shown=move is None), puzzle.line[place:following]
    if following is None:
        why, squares = _explain(puzzle, step)
        return Reply(Outcome.SOLVED, line, (opener, *why), squares)
    # After a pass, the pass is reason enough.
    why = _reason(step)[0] if line[1:] else ()
    return Reply(Outcome.RIGHT, line, (opener, *why, answered(line)), onward=prompt_at(puzzle, following))


def answered(line: Squares) -> Message:
    """What Hop did after the line's first move."""
    return Message("puzzles.replied", count=len(line) - 1, move=line[-1]) if line[1:] else Message("puzzles.passed")


def confirm(position: Position, answer: Square, *, shown: bool) -> Message:
    return about(position, "puzzles.shown" if shown else "study.attempt.right", move=answer)


def wrong(position: Position, refutation: Refutation) -> Reply:
    line, sentences, squares = refutation
    return Reply(Outcome.WRONG, line, (*sentences, about(position, "study.attempt.again")), squares)


def first_reason(puzzle: Puzzle) -> Sentences:
    """Why the first move is right, for someone who does not play the line out."""
    step = puzzle.steps[0]
    if not step.goal.is_ending:
        return _reason(step)[0]
    return (moral_of(puzzle.theme, puzzle.position, puzzle.line) or Message("puzzles.ending.only", move=step.answer),)


def _reason(step: Question) -> tuple[Sentences, Squares]:
    """How the answer meets its goal. In an ending, that it is a corner or forces a pass, if so."""
    if not step.goal.is_ending:
        found = survey(step.goal, step.position)
        return (found.message(step.answer),), squares_of(found.findings[step.answer].squares)
    choice = Choice(step.position, (step.answer,))
    for sign in (TAKING, FORCING) if step.goal is Theme.ENDING and len(choice.choices) > 1 else ():
        if sign.measure(choice) and sign.merit and (merit := sign.merit(choice)):
            return (stating(merit._replace(case="plain"), "hint", step.position, step.answer),), merit.squares
    return (), ()


def _explain(puzzle: Puzzle, step: Question) -> tuple[Sentences, Squares]:
    if not step.goal.is_ending:
        return _reason(step)
    end = Game(puzzle.position, puzzle.line).position
    moral = moral_of(puzzle.theme, puzzle.position, puzzle.line)
    if end.is_over:
        low, high = sorted(end.score())
        why = moral or Message("puzzles.ending.start", move=puzzle.line[0])
        return (Message("puzzles.ending.over", high=high, low=low), why), ()
    reason, squares = ((moral,), ()) if moral else _reason(step)
    result = about(step.position, "fault.ending.win_later", count=puzzle.margin)
    return (*(reason or [Message("puzzles.ending.only", move=step.answer)]), result), squares
