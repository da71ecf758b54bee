"""Reads the courses from their files. Their words are in the catalogue, in lessons.ftl."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources

from lilyflip.errors import ReversiError, quoted
from lilyflip.language import Message
from lilyflip.lessons.tasks import LEARNER, PlayedTask, Task, read_task
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position

COURSES = ("first", "second", "third")


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    course: str
    tasks: tuple[Task | PlayedTask, ...]
    theme: Theme | None
    """Of the puzzles that practise it. A lesson on the rules has none."""

    @property
    def title(self) -> Message:
        return Message(f"lessons.{self.id}.title")

    @property
    def moral(self) -> Message:
        return Message(f"lessons.{self.id}.moral", side=LEARNER)

    @property
    def game_to_win(self) -> Position | None:
        """Where the last task leaves a game that is too long to finish in the lesson."""
        task = self.tasks[-1]
        if not isinstance(task, PlayedTask) or task.to_the_end:
            return None
        end = Game(task.puzzle.position, task.puzzle.line).position
        return None if end.is_over else end


@cache
def course() -> Mapping[str, Lesson]:
    """The lessons of all the courses by id, in the order in which they are taught."""
    return {lesson.id: lesson for name in COURSES for lesson in _read(name)}


def find_task(lesson: str, number: int) -> Task | PlayedTask:
    """A lesson's task, counting from 1."""
    if lesson not in course():
        raise ReversiError(Message("errors/requests.no-lesson", text=quoted(lesson), lessons=", ".join(course())))
    tasks = course()[lesson].tasks
    if not 1 <= number <= len(tasks):
        raise ReversiError(
            Message("errors/requests.no-task", lesson=quoted(lesson), count=len(tasks), text=quoted(number))
        )
    return tasks[number - 1]


def _read(name: str) -> Iterator[Lesson]:
    file = resources.files(__package__) / "courses" / f"{name}.toml"
    for lesson, tables in tomllib.loads(file.read_text(encoding="utf-8")).items():
        theme = tables.pop("puzzles", None)
        tasks = tuple(read_task(f"{lesson}.{task}", fields) for task, fields in tables.items())
        yield Lesson(lesson, name, tasks, theme and Theme(theme))
