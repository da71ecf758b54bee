"""Set work on paper: its positions, their tasks, and the answers."""

from dataclasses import dataclass, replace

from lilyflip.coach.messages import Sentences
from lilyflip.language import Look, Message, Voice
from lilyflip.lessons.course import course
from lilyflip.lessons.marking import mark
from lilyflip.lessons.tasks import PASS, PlayedTask, Task, TaskBoard
from lilyflip.progress import set_work
from lilyflip.progress.path import stops
from lilyflip.puzzles.collection import known_puzzle
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle
from lilyflip.puzzles.replies import first_reason, prompt_at
from lilyflip.rules import Color
from lilyflip.service.history.set_work import WorkText
from lilyflip.service.requests import SquareName, WordedRequest
from lilyflip.service.views import View, discs_of, names_of
from lilyflip.service.work import Work

_A_PAGE = 6


@dataclass(frozen=True, kw_only=True)
class WorksheetRequest(WordedRequest):
    work: WorkText


@dataclass(frozen=True)
class Exercise(View):
    discs: dict[str, Color]
    turn: Color
    dots: list[SquareName]
    marked: list[SquareName]
    """The squares that the task speaks of."""
    task: str
    answers: list[SquareName]
    """The right squares. There is none if the answer is to pass."""
    answer: str
    reason: str


@dataclass(frozen=True)
class Worksheet(View):
    title: str
    exercises: list[Exercise]


def worksheet(request: WorksheetRequest, _work: Work) -> Worksheet:
    """Its words are those of the classic look, because paper has black and white discs."""
    work = _on_paper(set_work.WorkItem.parse(request.work))
    voice = replace(request.voice_as(None), look=Look.CLASSIC)
    if work.kind == "lesson":
        exercises = [_task(task, voice) for task in course()[work.subjects[0]].tasks]
    else:
        exercises = [_puzzle(puzzle, voice) for puzzle in map(known_puzzle, work.subjects) if puzzle]
    return Worksheet(voice.text(work.title), exercises)


def _on_paper(work: set_work.WorkItem) -> set_work.WorkItem:
    """For an opponent, the last lesson before them on the path, or beyond the lessons the hardest puzzles.

    The first opponent gets the first lesson, since the last of the rules only names squares.
    """
    if work.kind != "opponent":
        return work
    place, stop = next(each for each in enumerate(stops()) if each[1].opponent == work.subjects[0])
    if stop.lessons:
        return set_work.WorkItem("lesson", (stop.lessons[-1 if place else 0],))
    return set_work.puzzles_for(None, DIFFICULTIES[-1], _A_PAGE, seed=place)


def _task(task: Task | PlayedTask, voice: Voice) -> Exercise:
    if isinstance(task, PlayedTask):
        reason = _solution(task.puzzle) if task.has_goal else (Message("worksheet.one-way"),)
        return _exercise(task.board, [task.board.solution], reason, voice)
    right = [move for move, answer in task.answers.items() if answer.right]
    return _exercise(task.board, right or [task.solution], mark(task, right[0]).sentences if right else (), voice)


def _puzzle(puzzle: Puzzle, voice: Voice) -> Exercise:
    prompt = prompt_at(puzzle)
    board = TaskBoard(puzzle.position, (prompt.goal,), str(puzzle.line[0]), prompt.marked)
    return _exercise(board, [board.solution], _solution(puzzle), voice)


def _solution(puzzle: Puzzle) -> Sentences:
    line = [Message("worksheet.line", moves=" ".join(map(str, puzzle.line)))] if puzzle.line[1:] else []
    return (*first_reason(puzzle), *line)


def _exercise(board: TaskBoard, right: list[str], reason: Sentences, voice: Voice) -> Exercise:
    position, squares = board.position, [each for each in right if each != PASS]
    voice = replace(voice, hop=position.turn.opponent)
    return Exercise(
        discs=discs_of(position),
        turn=position.turn,
        dots=names_of(position.legal_moves() if board.dots else ()),
        marked=names_of(board.marked),
        task=voice.say(*board.prompt),
        answers=squares,
        answer=voice.text(
            Message("worksheet.squares", squares=tuple(squares)) if squares else Message("worksheet.pass")
        ),
        reason=voice.say(*reason),
    )
