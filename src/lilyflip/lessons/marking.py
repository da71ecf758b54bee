"""Answers a try at a task: plays it out, and says why it is right or wrong. Nothing here searches."""

from dataclasses import dataclass

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.commentary.turns import announce_move, announce_pass
from lilyflip.coach.messages import Sentences, about
from lilyflip.errors import ReversiError
from lilyflip.ideas.parts.geometry import around
from lilyflip.language import Message
from lilyflip.lessons.evidence import evidence
from lilyflip.lessons.tasks import HOP, LEARNER, PASS, Answer, Task, TaskBoard
from lilyflip.rules import Game, Position, Square


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """A move that is played out, and the position after it."""

    move: Square
    position: Position
    sentences: Sentences


@dataclass(frozen=True, slots=True)
class Marking:
    right: bool
    sentences: Sentences
    squares: tuple[Square, ...] = ()
    """Those to point at on the last board."""
    played: tuple[PlayedMove, ...] = ()
    onward: TaskBoard | None = None
    """What is still to do, after a right move that does not end the task."""


def mark(task: Task, choice: str) -> Marking:
    """What Hop makes of a square's name, or of `PASS`."""
    if choice == PASS:
        if PASS not in task.answers:
            raise ReversiError(Message("errors/requests.no-pass"))
        answer = task.answers[PASS]
        return Marking(answer.right, (about(task.position, _key(answer)),))
    square = Square.parse(choice)
    if not task.answers:
        return _found(task, square)
    if str(square) in task.answers:
        return _played(task, task.answers[str(square)])
    return objection(task.position, square)


def _key(answer: Answer) -> str:
    return f"lessons.{'right' if answer.right else 'wrong'}.{answer.reason}"


def _found(task: Task, square: Square) -> Marking:
    column, row = tuple(str(task.target))
    miss = "row" if column in str(square) else "column" if row in str(square) else "both"
    key = "lessons.right.found" if square is task.target else f"lessons.wrong.found-{miss}"
    sentence = about(task.position, key, square=square, target=task.target, column=column, row=row)
    if square is task.target:
        return Marking(True, (sentence,))
    guides = (each for each in Square if column in str(each) or row in str(each))
    return Marking(False, (sentence,), tuple(guides))


def _played(task: Task, answer: Answer) -> Marking:
    game, (move, *replies) = Game(task.position, answer.line), answer.line
    squares = evidence(task, answer)
    reason = about(
        task.position,
        _key(answer),
        squares=squares,
        count=len(squares),
        move=move,
        reply=replies[0] if replies else None,
        target=task.target,
        flipped=len(task.position.flips(move)),
        own=game.position.count(LEARNER),
        other=game.position.count(HOP),
    )
    return Marking(answer.right, (reason,), squares, played_out(task.position, answer.line))


def played_out(position: Position, line: tuple[Square, ...]) -> tuple[PlayedMove, ...]:
    positions, played = Game(position, line).positions, []
    for before, square, after in zip(positions, line, positions[1:], strict=False):
        passes = [announce_pass(after, after.turn.opponent)] if after.turn is before.turn else []
        played.append(PlayedMove(square, after, (announce_move(before, square), *passes)))
    return tuple(played)


def objection(position: Position, square: Square) -> Marking:
    """The game's own explanation, in words that need no square's name."""
    if position[square] is not None:
        return Marking(False, (about(position, "lessons.wrong.occupied", square=square),))
    if not around(square.bit) & position.bitboard(HOP):
        return Marking(False, (about(position, "lessons.wrong.no-neighbour", square=square),))
    line, rule = explain_illegal(position, square)
    if isinstance(gap := line.arguments.get("gap"), Square):
        return Marking(False, (Message("lessons.wrong.open-gap", **line.arguments), rule), (gap,))
    return Marking(False, (Message("lessons.wrong.open-edge", **line.arguments), rule))
