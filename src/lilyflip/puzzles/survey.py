"""What a theme's goal makes of a position."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from lilyflip.coach.messages import about
from lilyflip.ideas.parts.choices import Choice, choices_in
from lilyflip.ideas.parts.goal import MET, UNCLEAR, Finding, Squares
from lilyflip.language import Message
from lilyflip.puzzles.themes import GOALS, MORALS, Theme
from lilyflip.rules import Position, Square, squares_of

# Mining holds one position against many goals.
_choices_in = lru_cache(maxsize=4)(choices_in)


class Survey(NamedTuple):
    """Every move of a position, held against one goal."""

    position: Position
    theme: Theme
    marked: Squares
    findings: Mapping[Square, Finding]

    @property
    def answer(self) -> Square | None:
        """The move that meets the goal, if every other clearly misses it."""
        met = [move for move, finding in self.findings.items() if finding.case == MET]
        return met[0] if len(met) == 1 and UNCLEAR not in self.findings.values() else None

    def message(self, move: Square) -> Message:
        """How the move meets the goal, or misses it."""
        case, _, squares, replies, instead = self.findings[move]
        return about(
            self.position,
            f"goals.{self.theme}.{case}",
            move=move,
            marked=self.marked,
            squares=squares_of(squares),
            count=squares.bit_count(),
            reply=replies[0] if replies else None,
            instead=instead,
        )


def marked_for(theme: Theme, position: Position) -> Squares:
    marks = GOALS[theme].marks if theme in GOALS else None
    return marks(position) if marks else ()


def survey(theme: Theme, position: Position) -> Survey:
    """Where the goal cannot be set, it has no findings."""
    goal, marked = GOALS[theme], marked_for(theme, position)
    moves = _choices_in(position) if marked or not goal.marks else {}
    return Survey(position, theme, marked, {move: goal.check(choice, marked) for move, choice in moves.items()})


def moral_of(theme: Theme, position: Position, solution: Squares) -> Message | None:
    """What Hop says of an ending's solution, if it shows the theme's idea."""
    found = MORALS[theme].find(Choice(position, solution)) if theme in MORALS else None
    return about(position, f"goals.{theme}.{found[0]}", None, **found[1]) if found else None
