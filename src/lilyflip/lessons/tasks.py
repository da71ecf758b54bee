"""The two kinds of task, and how they are read from a course's file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.language import Message
from lilyflip.puzzles.puzzle import Puzzle
from lilyflip.puzzles.replies import prompt_at
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color, Position, Square

PASS = "pass"
LEARNER, HOP = Color.BLACK, Color.WHITE


class TaskBoard(NamedTuple):
    """A board at which the learner has something to do."""

    position: Position
    prompt: Sentences
    solution: str
    """One right choice: a square's name, or `PASS`."""
    marked: tuple[Square, ...] = ()
    dots: bool = True
    offers_pass: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that the learner can do, and the reason that Hop gives for or against it."""

    right: bool
    reason: str
    line: tuple[Square, ...]
    """What is played out, beginning with the learner's move. Empty for a pass."""


@dataclass(frozen=True, slots=True)
class Task:
    """One move, with every answer written out."""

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

    @property
    def board(self) -> TaskBoard:
        marked = (self.target,) if self.target and self.answers else ()
        return TaskBoard(self.position, (self.prompt,), self.solution, marked, self.dots, PASS in self.answers)


@dataclass(frozen=True, slots=True)
class PlayedTask:
    """A position from a game, with goals as a puzzle has them, and Hop answering."""

    key: str
    puzzle: Puzzle
    to_the_end: bool
    """Whether the learner must then go on and win. If so, a line with no goal is just one way to begin."""
    has_goal: bool

    @property
    def board(self) -> TaskBoard:
        position, prompt = self.puzzle.position, prompt_at(self.puzzle)
        words: Sentences = (prompt.goal,)
        if self.key.endswith(".intro"):
            words = (about(position, f"lessons.{self.key}", marked=prompt.marked),)
        elif not self.has_goal:
            words = (about(position, "endgames.start", count=position.empties),)
        return TaskBoard(position, words, str(self.puzzle.line[0]), prompt.marked)


def read_task(key: str, fields: Mapping[str, Any]) -> Task | PlayedTask:
    position = Position.from_string(f"{fields['board']} X") if "board" in fields else Position.start()
    if "line" in fields:
        return PlayedTask(key, read_puzzle(fields), fields.get("to-the-end", False), "goals" in fields)
    answers = {}
    for verdict in ("right", "wrong"):
        for text, reason in fields.get(verdict, {}).items():
            answers[text.split()[0]] = Answer(verdict == "right", reason, () if text == PASS else read_line(text))
    target = Square.parse(fields["target"]) if "target" in fields else None
    return Task(key, position, answers, target, fields.get("dots", bool(answers)))


def read_puzzle(fields: Mapping[str, Any]) -> Puzzle:
    """A board with Black to move, its solution, and the goal of each of Black's moves."""
    theme, *later = map(Theme, fields.get("goals", [Theme.ENDING]))
    position = Position.from_string(f"{fields['board']} X")
    return Puzzle(position, theme, read_line(fields["line"]), 0, fields.get("margin"), tuple(later))


def read_line(text: str) -> tuple[Square, ...]:
    return tuple(map(Square.parse, text.split()))
