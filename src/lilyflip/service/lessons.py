"""The lessons: the whole course, and Hop's answer to a try. Neither searches."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.language import Voice
from lilyflip.lessons.course import HOP, PASS, Lesson, Task, course, find_task
from lilyflip.lessons.marking import mark
from lilyflip.rules import Color, Position
from lilyflip.service.requests import SquareName, Within, WordedRequest
from lilyflip.service.views import View, discs_of, flips_by_move, names_of
from lilyflip.service.work import Work


@dataclass(frozen=True, kw_only=True)
class LessonTry(WordedRequest):
    lesson: Annotated[str, Within(max_length=40)]
    task: Annotated[int, Within(ge=1, le=99)]
    """Its number in the lesson."""
    choice: SquareName
    """A square, or the word "pass"."""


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


def lessons(request: WordedRequest, _work: Work) -> CourseView:
    """Every lesson, in the order in which they are taught."""
    return CourseView([_lesson(each, request.voice_as(HOP)) for each in course().values()])


def try_task(request: LessonTry, _work: Work) -> MarkingView:
    """Whether a choice is right, why, and what follows from it."""
    task, voice = find_task(request.lesson, request.task), request.voice_as(HOP)
    marking = mark(task, request.choice)
    steps = [_board(each.position, voice.say(*each.sentences), str(each.move)) for each in marking.played]
    # A task with no answers is a square to find, and a miss at it names that square. After a longer explanation
    # a small phone has no room, and Try again brings the task back.
    is_repeated = task.answers and not (marking.right or steps) and len(marking.sentences) == 1
    reminder = voice.say(task.prompt) if is_repeated else None
    return MarkingView(marking.right, voice.say(*marking.sentences), names_of(marking.squares), steps, reminder)


def _board(position: Position, text: str, last: str | None = None) -> LessonBoard:
    return LessonBoard(discs_of(position), {color: position.count(color) for color in Color}, last, text)


def _lesson(lesson: Lesson, voice: Voice) -> LessonView:
    tasks = [_task(task, voice) for task in lesson.tasks]
    return LessonView(lesson.id, voice.text(lesson.title), voice.say(lesson.moral), tasks)


def _task(task: Task, voice: Voice) -> TaskView:
    return TaskView(
        board=_board(task.position, voice.say(task.prompt)),
        legal=flips_by_move(task.position) if task.dots else {},
        squares=[str(task.target)] if task.target and task.answers else [],
        offers_pass=PASS in task.answers,
        solution=task.solution,
    )
