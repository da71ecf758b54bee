"""A puzzle, and the name that its position gives it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import ClassVar, NamedTuple

from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.rules.position import canonical_form

DIFFICULTIES = range(1, 6)
ID_LENGTH = 8


def puzzle_id(position: Position) -> str:
    """The same for a position and its mirror images. Saved progress holds these, so this must never change."""
    discs = b"".join(side.to_bytes(8, "big") for side in canonical_form(position))
    return hashlib.sha256(discs).hexdigest()[:ID_LENGTH]


class Question(NamedTuple):
    """One move for the player to find."""

    position: Position
    goal: Theme
    answer: Square
    waiting: Square | None = None
    """Where the goal is the order of two moves, the other one."""


@dataclass(frozen=True)
class Puzzle:
    position: Position
    theme: Theme
    line: tuple[Square, ...]
    """The player's moves and Hop's replies. Passes are left out."""
    difficulty: int
    margin: int | None = None
    """In an ending, by how many discs the line wins with perfect play."""
    later: tuple[Theme, ...] = ()
    """The goals of the player's later moves, where those are not just to win an ending or to collect a corner."""
    scoring: ClassVar = Scoring.DISCS

    @cached_property
    def id(self) -> str:
        return puzzle_id(self.position)

    @cached_property
    def steps(self) -> dict[int, Question]:
        """The player's moves, by their places in the line."""
        goals = chain([self.theme], self.later, repeat(Theme.ENDING if self.theme.is_ending else Theme.CORNER))
        positions = Game(self.position, self.line).positions
        steps = {
            place: Question(position, next(goals), move)
            for place, (position, move) in enumerate(zip(positions, self.line, strict=False))
            if position.turn is self.position.turn
        }
        if self.theme is Theme.ORDER:
            steps[0] = steps[0]._replace(waiting=list(steps.values())[1].answer)
        return steps

    @property
    def choices_to_make(self) -> int:
        """The player's moves, leaving out those that are forced."""
        return sum(len(step.position.legal_moves()) > 1 for step in self.steps.values())
