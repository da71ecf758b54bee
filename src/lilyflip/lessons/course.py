"""Reads the course from course.toml. Its words are in the catalogue, in lessons.ftl."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

from lilyflip.coach.messages import about
from lilyflip.errors import ReversiError, quoted
from lilyflip.language import Message
from lilyflip.rules import Color, Position, Square

PASS = "pass"
LEARNER, HOP = Color.BLACK, Color.WHITE


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that the learner can do, and the reason that Hop gives for or against it."""

    right: bool
    reason: str
    line: tuple[Square, ...]
    """What is played out, beginning with the learner's move. Empty for a pass."""


@dataclass(frozen=True, slots=True)
class Task:
    key: str
    position: Position
    answers: Mapping[str, Answer]
    """By the name of the move, or `PASS`. Empty if the task is to find a square."""
    target: Square | None
    """The square to find, or the disc to flip."""
    dots: bool

    @property
    def solution(self) -> str:
        return next((move for move, answer in self.answers.items() if answer.right), str(self.target))

    @property
    def prompt(self) -> Message:
        return about(self.position, f"lessons.{self.key}", target=self.target)


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    tasks: tuple[Task, ...]

    @property
    def title(self) -> Message:
        return Message(f"lessons.{self.id}.title")

    @property
    def moral(self) -> Message:
        return Message(f"lessons.{self.id}.moral", side=LEARNER)


@cache
def course() -> Mapping[str, Lesson]:
    """The lessons by id, in the order in which they are taught."""
    data = tomllib.loads((resources.files(__package__) / "course.toml").read_text(encoding="utf-8"))
    return {
        lesson: Lesson(lesson, tuple(_task(f"{lesson}.{name}", fields) for name, fields in tasks.items()))
        for lesson, tasks in data.items()
    }


def find_task(lesson: str, number: int) -> Task:
    """A lesson's task, counting from 1."""
    if lesson not in course():
        raise ReversiError(Message("errors/requests.no-lesson", text=quoted(lesson), lessons=", ".join(course())))
    tasks = course()[lesson].tasks
    if not 1 <= number <= len(tasks):
        raise ReversiError(
            Message("errors/requests.no-task", lesson=quoted(lesson), count=len(tasks), text=quoted(number))
        )
    return tasks[number - 1]


def _task(key: str, fields: dict[str, Any]) -> Task:
    answers = {}
    for verdict in ("right", "wrong"):
        for text, reason in fields.get(verdict, {}).items():
            line = () if text == PASS else tuple(map(Square.parse, text.split()))
            answers[text.split()[0]] = Answer(verdict == "right", reason, line)
    position = Position.from_string(f"{fields['board']} X") if "board" in fields else Position.start()
    target = Square.parse(fields["target"]) if "target" in fields else None
    return Task(key, position, answers, target, fields.get("dots", bool(answers)))
