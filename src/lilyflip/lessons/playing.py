"""Answers a move in a task from real play: by its goals at first, and by the solver once the game is there to win."""

from collections.abc import Sequence

from lilyflip.errors import ReversiError
from lilyflip.language import Message
from lilyflip.lessons.marking import Marking, objection, played_out
from lilyflip.lessons.tasks import LEARNER, PASS, PlayedTask, TaskBoard
from lilyflip.puzzles.endgames import defend
from lilyflip.puzzles.replies import Outcome, Reply, prompt_at, reply_to
from lilyflip.puzzles.solving import perfect_line
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Square
from lilyflip.threads import Cancel


def board_at(task: PlayedTask, moves: Sequence[Square | str], cancel: Cancel | None = None) -> TaskBoard:
    """What the learner has to do after some moves."""
    game = Game(task.puzzle.position, moves)
    played, position = tuple(game.moves), game.position
    if not played:
        return task.board
    goals = task.puzzle.line if task.has_goal else ()
    if played == goals[: len(played)] and len(played) < len(goals) and position.turn is LEARNER:
        prompt = prompt_at(task.puzzle, len(played))
        return TaskBoard(position, (prompt.goal,), str(goals[len(played)]), prompt.marked)
    if not task.to_the_end or played[: len(goals)] != goals or position.is_over or position.turn is not LEARNER:
        raise ReversiError(Message("errors/requests.not-the-solution"))
    is_first = goals and LEARNER not in [each.turn for each in game.positions[len(goals) : -1]]
    prompt_key = "lessons.finishing.first" if is_first else "lessons.finishing.next"
    return TaskBoard(position, (Message(prompt_key),), str(perfect_line(position, cancel)[0]))


def mark_move(task: PlayedTask, moves: Sequence[Square | str], choice: str, cancel: Cancel | None = None) -> Marking:
    """What Hop makes of a square's name, after the moves played so far."""
    position = board_at(task, moves, cancel).position
    if choice == PASS:
        raise ReversiError(Message("errors/requests.no-pass"))
    move = Square.parse(choice)
    if move not in position.legal_moves():
        return objection(position, move)
    reply = _reply(task, position, len(moves), move, cancel)
    onward = board_at(task, (*moves, *reply.line), cancel) if reply.outcome is Outcome.RIGHT else None
    is_right = reply.outcome is not Outcome.WRONG
    return Marking(is_right, reply.sentences, reply.squares, played_out(position, reply.line), onward)


def _reply(task: PlayedTask, position: Position, place: int, move: Square, cancel: Cancel | None) -> Reply:
    if not (task.has_goal and place in task.puzzle.steps):
        reply = defend(position, move, cancel)
        return reply._replace(line=reply.line[:2]) if reply.outcome is Outcome.WRONG else reply
    reply = reply_to(task.puzzle, place, move, cancel)
    if reply.outcome is not Outcome.SOLVED or not task.to_the_end or Game(position, reply.line).is_over:
        return reply
    defence = defend(position, move, cancel)
    # The praise is for the goal. How the game will end is for the learner to find out.
    praise = reply.sentences[: 1 if task.puzzle.steps[place].goal is Theme.FORCES_PASS else 2]
    return defence._replace(sentences=(*praise, defence.sentences[-1]))
