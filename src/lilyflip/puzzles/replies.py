"""What Hop says and plays in a puzzle: the goal, and his reply to each try."""

from enum import StrEnum
from typing import NamedTuple

from lilyflip.coach.board.choices import choices_in
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.coach.facts.merits import ending_merit
from lilyflip.coach.messages import Sentences, about
from lilyflip.language import Message
from lilyflip.puzzles.hints import Clue, clue_to
from lilyflip.puzzles.puzzle import Puzzle, Question
from lilyflip.puzzles.refuting import Refutation, Squares, refute
from lilyflip.puzzles.themes import MERIT_OF, Theme
from lilyflip.rules import Game, Position, Square
from lilyflip.threads import Cancel


class Outcome(StrEnum):
    ILLEGAL = "illegal"
    WRONG = "wrong"
    RIGHT = "right"
    """There is another move to find."""
    SOLVED = "solved"


class Reply(NamedTuple):
    outcome: Outcome
    line: Squares
    """The move that was tried, and Hop's replies."""
    sentences: Sentences
    squares: Squares = ()
    goal: Message | None = None
    clue: Clue | None = None
    """These two are for the next move, if there is one to find."""


def introduce(puzzle: Puzzle) -> tuple[Message, Clue]:
    return about(puzzle.position, f"puzzles.goal.{puzzle.theme}"), clue_to(puzzle.line[0], puzzle.position)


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
    after = puzzle.steps[following]
    if line[1:]:
        why = tuple(fact.message("hint", step.position) for fact in _merits(step))
        answered = Message("puzzles.replied", count=len(line) - 1, move=line[-1])
    else:
        # After a pass, the pass is reason enough.
        why, answered = (), Message("puzzles.passed")
    goal = Message(f"puzzles.next.{'forced' if len(after.position.legal_moves()) == 1 else after.goal}")
    return Reply(Outcome.RIGHT, line, (opener, *why, answered, goal), (), goal, clue_to(after.answer, after.position))


def confirm(position: Position, answer: Square, *, shown: bool) -> Message:
    return about(position, "puzzles.shown" if shown else "study.attempt.right", move=answer)


def wrong(position: Position, refutation: Refutation) -> Reply:
    line, sentences, squares = refutation
    return Reply(Outcome.WRONG, line, (*sentences, about(position, "study.attempt.again")), squares)


def _merits(step: Question) -> list[Fact]:
    """The fact behind the goal. In an ending, the answer's most telling merit, if it has one."""
    choice = choices_in(step.position)[step.answer]
    if step.goal is Theme.ENDING:
        return list(filter(None, [ending_merit(choice)])) if len(choice.choices) > 1 else []
    return list(filter(None, [MERIT_OF[step.goal](choice)]))


def _explain(puzzle: Puzzle, step: Question) -> tuple[Sentences, Squares]:
    end = Game(puzzle.position, puzzle.line).position
    if step.goal is Theme.ENDING and end.is_over:
        low, high = sorted(end.score())
        return (Message("puzzles.ending.over", high=high, low=low, move=puzzle.line[0]),), ()
    reasons = [(fact.message("hint", step.position), fact.squares) for fact in _merits(step)]
    why, squares = reasons[0] if reasons else (Message("puzzles.ending.only", move=step.answer), ())
    if step.goal is not Theme.ENDING:
        return (why,), squares
    return (why, Fact(Kind.SOLVED, value=puzzle.margin, case="win_later").message("hint", step.position)), squares
