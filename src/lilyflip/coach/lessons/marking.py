"""Answers a try at a task: plays it out, and says why it is right or wrong. Nothing here searches."""

from dataclasses import dataclass

from lilyflip.coach import commentary
from lilyflip.coach.geometry import around
from lilyflip.coach.lessons.course import HOP, LEARNER, PASS, Answer, Task
from lilyflip.coach.lessons.evidence import evidence
from lilyflip.coach.phrasebook import Look, listed
from lilyflip.errors import ReversiError
from lilyflip.rules import Game, Position, Square


@dataclass(frozen=True, slots=True)
class Step:
    """A move that is played out, and the position after it."""

    move: Square
    position: Position
    text: str


@dataclass(frozen=True, slots=True)
class Marking:
    right: bool
    text: str
    squares: tuple[Square, ...] = ()
    """Those to point at on the last board."""
    steps: tuple[Step, ...] = ()


def mark(task: Task, choice: str, look: Look = Look.POND) -> Marking:
    """What Hop makes of a square's name, or of `PASS`."""
    if choice == PASS:
        if PASS not in task.answers:
            raise ReversiError("this task does not offer a pass")
        answer = task.answers[PASS]
        return Marking(answer.right, task.voice(look).say(_entry(answer)))
    square = Square.parse(choice)
    if not task.answers:
        return _found(task, square, look)
    if str(square) in task.answers:
        return _played(task, task.answers[str(square)], look)
    return Marking(False, _illegal(task, square, look))


def _entry(answer: Answer) -> str:
    return f"lessons.{'right' if answer.right else 'wrong'}.{answer.reason}"


def _found(task: Task, square: Square, look: Look) -> Marking:
    column, row = tuple(str(task.target))
    say = task.voice(look).say
    if square is task.target:
        return Marking(True, say("lessons.right.found", target=square, column=column, row=row))
    miss = "row" if column in str(square) else "column" if row in str(square) else "both"
    text = say(f"lessons.wrong.found.{miss}", square=square, target=task.target, column=column, row=row)
    guides = (each for each in Square if column in str(each) or row in str(each))
    return Marking(False, text, tuple(guides))


def _played(task: Task, answer: Answer, look: Look) -> Marking:
    game, move = Game(task.position, answer.line), answer.line[0]
    squares = evidence(task, answer)
    text = task.voice(look).say(
        _entry(answer),
        count=len(squares),
        all=squares and listed(squares),
        any=squares and listed(squares, "or"),
        move=move,
        line=answer.line,
        target=task.target,
        flipped=len(task.position.flips(move)),
        own=game.position.count(LEARNER),
        other=game.position.count(HOP),
    )
    steps = []
    for before, played, after in zip(game.positions, answer.line, game.positions[1:], strict=False):
        news = commentary.announce_move(before, played, look, HOP)
        if after.turn is before.turn:
            news += f" {commentary.announce_pass(after, after.turn.opponent, look, HOP)}"
        steps.append(Step(played, after, news))
    return Marking(answer.right, text, squares, tuple(steps))


def _illegal(task: Task, square: Square, look: Look) -> str:
    """The game's own explanation, except where that would speak of dots that a task may hide."""
    if task.position[square] is not None:
        return task.voice(look).say("lessons.wrong.occupied", square=square)
    if not around(square.bit) & task.position.bitboard(HOP):
        return task.voice(look).say("lessons.wrong.no-neighbour", square=square)
    return commentary.explain_illegal(task.position, square, look, HOP)
