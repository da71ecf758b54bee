"""The pond's creatures. Each knows some ideas, or looks some moves ahead, and has one bad habit."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from random import Random

from lilyflip.engine import Limits, value_moves
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.geometry import CORNERS, EDGES, alongside
from lilyflip.ideas.parts.readings import Readings
from lilyflip.ideas.syllabus import IDEAS, LAST_COURSE, SIGNS
from lilyflip.opponents.learner import appeal
from lilyflip.rules import Position, Scoring, Square
from lilyflip.threads import Cancel

VERSION = 1
SHIPPED = Path(__file__).with_name("habits.json")

Habit = Callable[[Readings, Square], float]
"""How much a move draws a creature."""

# What the learner's model calls one step of log odds, in discs.
_DISCS_A_STEP = 4
# So that games vary, a creature misjudges each move by about this many discs.
_BLUR = 1.5
_LAST_FEW = 14


def _against(name: str) -> Habit:
    sign = next(each for each in SIGNS if each.name == name)
    return lambda readings, move: -readings.size(sign, move)


def _for(test: Callable[[Choice], float]) -> Habit:
    return lambda readings, move: test(readings.choices[move])


def _grabs_edge(choice: Choice) -> bool:
    return bool(choice.bit & EDGES & ~CORNERS)


def _leaves_gap(choice: Choice) -> bool:
    """On an edge, with one empty square between the move and another disc of its own."""
    gaps = alongside(choice.bit) & EDGES & ~CORNERS & choice.empty
    return _grabs_edge(choice) and bool(alongside(gaps) & EDGES & choice.own & ~choice.bit)


def _starts_even(choice: Choice) -> bool:
    return choice.before.empties <= 2 * _LAST_FEW and choice.region.bit_count() in (2, 4, 6)


def _greedy_at_the_end(choice: Choice) -> int:
    return choice.flips.bit_count() * (choice.before.empties <= _LAST_FEW)


class Creature(StrEnum):
    """From weakest to strongest."""

    TADPOLE = "tadpole"
    MINNOW = "minnow"
    CARP = "carp"
    SKATER = "skater"
    SHRIMP = "shrimp"
    MOORHEN = "moorhen"
    VOLE = "vole"
    FIREFLY = "firefly"
    CRAYFISH = "crayfish"
    BEAVER = "beaver"
    MAYFLY = "mayfly"
    TOAD = "toad"
    KINGFISHER = "kingfisher"
    HERON = "heron"
    OWL = "owl"


@dataclass(frozen=True)
class Mind:
    lesson: str
    """The one that teaches how to beat its habit."""
    habit: Habit
    knows: tuple[str, ...] = ()
    """The ids of ideas."""
    depth: int = 0
    """How many moves it looks ahead, judging as the levels up to Hard do."""
    solves_from: int = 0

    def move(
        self, position: Position, pull: float, scoring: Scoring, chance: Random, cancel: Cancel | None = None
    ) -> Square:
        """`pull` is the strength of its habit, in discs."""
        readings = Readings(position)
        signs = (sign for idea in self.knows for sign in IDEAS[idea].signs if not sign.reads_line)
        worth = {move: _DISCS_A_STEP * each for move, each in appeal(readings, LAST_COURSE, signs).items()}
        if self.depth and not position.is_placing:
            limits = Limits(None if position.empties <= self.solves_from else self.depth, rough=True)
            for value in value_moves(position, limits, scoring, cancel=cancel).values:
                worth[value.move] += value.score
        return max(worth, key=lambda move: chance.gauss(worth[move] + pull * self.habit(readings, move), _BLUR))


_TIPS = ("corner", "beside-corner", "mobility")

BELOW_MEDIUM = {
    Creature.TADPOLE: Mind("corners", _against("guards-corner"), _TIPS[:1]),
    Creature.MINNOW: Mind("beside-corners", _against("keeps-clear"), _TIPS[:1]),
    Creature.CARP: Mind("choices", _against("flips"), _TIPS[:2]),
    Creature.SKATER: Mind("safe-discs", _against("safe-discs"), _TIPS),
    Creature.SHRIMP: Mind("last-move", _for(_starts_even), _TIPS),
}
ABOVE_MEDIUM = {
    Creature.MOORHEN: Mind("quiet-moves", _against("outer-flips"), depth=1),
    Creature.VOLE: Mind("squeezing", _against("replies"), depth=1),
    Creature.FIREFLY: Mind("x-squares", _against("flips-x"), depth=1),
    Creature.CRAYFISH: Mind("edges", _for(_grabs_edge), depth=2),
    Creature.BEAVER: Mind("walls", _against("frontier"), depth=3),
    Creature.MAYFLY: Mind("waiting-moves", _against("new-replies"), depth=3),
    Creature.TOAD: Mind("counting", _for(_greedy_at_the_end), depth=4),
    Creature.KINGFISHER: Mind("spare-moves", _against("urgent"), depth=4, solves_from=8),
    Creature.HERON: Mind("wedges", _for(_leaves_gap), depth=5, solves_from=8),
    Creature.OWL: Mind("parity", _for(_starts_even), depth=6, solves_from=12),
}
MINDS = BELOW_MEDIUM | ABOVE_MEDIUM


@cache
def pulls() -> Mapping[str, float]:
    return dict(json.loads(SHIPPED.read_text(encoding="utf-8"))["pulls"])
