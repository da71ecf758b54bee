"""The lessons: the whole course, and Hop's answer to a try. Neither searches."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip.coach import Look
from lilyflip.coach.lessons import PASS, Task, course, find_task, mark
from lilyflip.rules import Color, Position
from lilyflip.web.api.requests import SquareName, Strict
from lilyflip.web.api.views import discs_of, flips_by_move, names_of

router = APIRouter(prefix="/lessons", tags=["lessons"])


class CourseRequest(Strict):
    look: Look = Look.POND


class TryRequest(CourseRequest):
    lesson: str = Field(max_length=40, examples=["trapping"])
    task: int = Field(ge=1, le=99, description="Its number in the lesson", examples=[1])
    choice: SquareName = Field(description='A square, or "pass"')


class LessonBoard(BaseModel):
    discs: dict[str, Color]
    score: dict[Color, int]
    last: SquareName | None = Field(description="The square just played")
    text: str


class TaskView(BaseModel):
    board: LessonBoard = Field(description="Its text is what Hop asks. The learner has Black, and is to move")
    legal: dict[str, list[SquareName]] = Field(description="Each move and its flips; empty where the dots are hidden")
    squares: list[SquareName] = Field(description="Those that the task is about")
    offers_pass: bool
    solution: SquareName = Field(description='One right choice: a square, or "pass"')


class LessonView(BaseModel):
    id: str
    title: str
    moral: str
    tasks: list[TaskView]


class CourseView(BaseModel):
    lessons: list[LessonView]


class MarkingView(BaseModel):
    right: bool
    text: str
    squares: list[SquareName] = Field(description="Those that the text is about")
    steps: list[LessonBoard] = Field(description="The move played out; none if the choice was no move")
    reminder: str | None = Field(None, description="The task again, where it stays on the board and the text omits it")


@router.post("")
def lessons(request: CourseRequest) -> CourseView:
    """Every lesson, in the order in which they are taught."""
    look = request.look
    views = [
        LessonView(id=each.id, title=each.title, moral=each.moral(look), tasks=[_task(one, look) for one in each.tasks])
        for each in course().values()
    ]
    return CourseView(lessons=views)


@router.post("/try")
async def try_task(request: TryRequest) -> MarkingView:
    """Whether a choice is right, why, and what follows from it."""
    task = find_task(request.lesson, request.task)
    marking = mark(task, request.choice, request.look)
    steps = [_board(step.position, step.text, str(step.move)) for step in marking.steps]
    # A task with no answers is a square to find, and a miss at it names that square.
    reminder = task.prompt(request.look) if task.answers and not (marking.right or steps) else None
    return MarkingView(
        right=marking.right, text=marking.text, squares=names_of(marking.squares), steps=steps, reminder=reminder
    )


def _board(position: Position, text: str, last: str | None = None) -> LessonBoard:
    score = {color: position.count(color) for color in Color}
    return LessonBoard(discs=discs_of(position), score=score, last=last, text=text)


def _task(task: Task, look: Look) -> TaskView:
    position = task.position
    return TaskView(
        board=_board(position, task.prompt(look)),
        legal=flips_by_move(position) if task.dots else {},
        squares=[str(task.target)] if task.target and task.answers else [],
        offers_pass=PASS in task.answers,
        solution=task.solution,
    )
