"""The lessons: all the courses, and Hop's answer to a try."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from lilyflip.errors import ReversiError
from lilyflip.language import Message, Voice
from lilyflip.lessons.course import COURSES, Lesson, course, find_task
from lilyflip.lessons.marking import mark
from lilyflip.lessons.playing import board_at, mark_move
from lilyflip.lessons.tasks import HOP, PlayedTask, TaskBoard
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color, Position
from lilyflip.service.requests import Moves, SquareName, Within, WordedRequest
from lilyflip.service.views import View, discs_of, flips_by_move, names_of
from lilyflip.service.work import Effort, Work


@dataclass(frozen=True, kw_only=True)
class LessonTry(WordedRequest):
    lesson: Annotated[str, Within(max_length=40)]
    task: Annotated[int, Within(ge=1, le=99)]
    """Its number in the lesson."""
    choice: SquareName
    """A square, or the word "pass"."""
    moves: Moves = ()
    """In a task of several moves, the steps of the right tries so far."""


@dataclass(frozen=True)
class LessonBoard(View):
    discs: dict[str, Color]
    score: dict[Color, int]
    last: SquareName | None
    """The square just played."""
    text: str


@dataclass(frozen=True)
class TaskView(View):
    board: LessonBoard
    """Its text is what Hop asks. The learner has Black, and is to move."""
    legal: dict[str, list[SquareName]]
    """Each move and its flips. Empty where the dots are hidden."""
    squares: list[SquareName]
    """Those that the task is about."""
    offers_pass: bool
    solution: SquareName
    """One right choice: a square, or the word "pass"."""


@dataclass(frozen=True)
class LessonView(View):
    id: str
    title: str
    moral: str
    tasks: list[TaskView]
    theme: Theme | None
    """Of the puzzles that practise it. Null for a lesson on the rules."""
    idea: str | None
    """Its section of the strategy guide."""
    game_to_win: str | None
    """The position, as text, from which the learner can play on with Hop after the last task."""


@dataclass(frozen=True)
class CourseView(View):
    lessons: list[LessonView]


@dataclass(frozen=True)
class MarkingView(View):
    right: bool
    text: str
    squares: list[SquareName]
    """Those that the text is about."""
    steps: list[LessonBoard]
    """The move played out. There are none if the choice was no move."""
    reminder: str | None
    """The task again, where it stays on the board and the text omits it."""
    onward: TaskView | None
    """What is still to do, after a right move that does not end the task."""


def lessons(request: WordedRequest, _work: Work) -> CourseView:
    """Every lesson, in the order in which they are taught."""
    return _course(request.voice_as(HOP))


@cache
def _course(voice: Voice) -> CourseView:
    return CourseView([_lesson(each, voice) for each in course().values()])


def try_task(request: LessonTry, work: Work) -> MarkingView:
    """Whether a choice is right, why, and what follows from it."""
    task, voice = find_task(request.lesson, request.task), request.voice_as(HOP)
    if isinstance(task, PlayedTask):
        marking = mark_move(task, request.moves, request.choice, work.cancel)
    elif request.moves:
        raise ReversiError(Message("errors/requests.not-the-solution"))
    else:
        marking = mark(task, request.choice)
    steps = [_board(each.position, voice.say(*each.sentences), str(each.move)) for each in marking.played]
    reminder = None
    # After a longer explanation a small phone has no room, and Try again brings the task back.
    if not (marking.right or steps) and len(marking.sentences) == 1:
        if isinstance(task, PlayedTask):
            reminder = voice.say(*board_at(task, request.moves, work.cancel).prompt)
        # A task with no answers is a square to find, and a miss at it names that square.
        elif task.answers:
            reminder = voice.say(task.prompt)
    onward = marking.onward and _task(marking.onward, voice)
    return MarkingView(marking.right, voice.say(*marking.sentences), names_of(marking.squares), steps, reminder, onward)


def try_effort(request: LessonTry) -> Effort:
    """Only the later courses search."""
    lesson = course().get(request.lesson)
    return Effort.COACHING if lesson and lesson.course != COURSES[0] else Effort.INSTANT


def _board(position: Position, text: str, last: str | None = None) -> LessonBoard:
    return LessonBoard(discs_of(position), {color: position.count(color) for color in Color}, last, text)


def _lesson(lesson: Lesson, voice: Voice) -> LessonView:
    return LessonView(
        id=lesson.id,
        title=voice.text(lesson.title),
        moral=voice.say(lesson.moral),
        tasks=[_task(task.board, voice) for task in lesson.tasks],
        theme=lesson.theme,
        idea=lesson.theme.idea.id if lesson.theme and lesson.theme.idea else None,
        game_to_win=lesson.game_to_win and str(lesson.game_to_win),
    )


def _task(board: TaskBoard, voice: Voice) -> TaskView:
    return TaskView(
        board=_board(board.position, voice.say(*board.prompt)),
        legal=flips_by_move(board.position) if board.dots else {},
        squares=names_of(board.marked),
        offers_pass=board.offers_pass,
        solution=board.solution,
    )
