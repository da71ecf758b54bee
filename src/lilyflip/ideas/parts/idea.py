"""What an idea consists of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.goal import Goal, Moral
from lilyflip.ideas.parts.proof import Proof
from lilyflip.rules import Square


class Fact(NamedTuple):
    """Something true of a move. `kind` and `case` name its sentence, which may quote or count only its squares."""

    kind: str
    proof: Proof
    squares: tuple[Square, ...] = ()
    case: str = "plain"
    value: int | None = None
    """A number behind it, for programs."""


class Aim(Enum):
    """What a sign is good for. Signs with one aim come together, and so share the credit for a move."""

    CORNERS = auto()
    STEPPING_STONES = auto()
    MOVES = auto()
    DISCS = auto()
    LAST_MOVES = auto()


class Sight(IntEnum):
    """Where a learner must look to see a sign, from the plainest."""

    STRIKING = auto()
    """Hardly anywhere: it is the first thing that a teacher would say."""
    MOVE = auto()
    """At what the move does."""
    ELSEWHERE = auto()
    """At another square or another move, or at a count that only goes with what matters."""
    LINE = auto()
    """Along the line that the search expects."""


@dataclass(frozen=True, eq=False)
class Sign:
    """One way in which an idea tells a better move from a worse."""

    name: str
    aim: Aim
    measure: Callable[[Choice], float]
    """More is better. Whoever takes the sign as a rule picks among the moves that measure as much as the one shown."""
    merit: Callable[[Choice], Fact | None] | None = None
    """What to say for a move that measures more than some other. Any promise in it comes true in the move's line."""
    fault: Callable[[Choice, Choice], Fact | None] | None = None
    """What to say against a move, given a better one that measures more."""
    sight: Sight = Sight.MOVE
    reads_line: bool = False
    """Whether the measure needs the search. No learner could take such a sign as a rule, so it has no merit."""
    empties: range = range(65)
    """Where it makes sense."""
    needs_proof: bool = False
    """Whether it counts for a move only if its merit comes true in the lines."""
    joins: bool = False
    """Whether its merit has a short clause, which can share a sentence with another."""


@dataclass(frozen=True, eq=False)
class Idea:
    id: str
    """Names its words in idea.ftl, and its section of the strategy guide. Histories hold it."""
    course: int
    """The first course that teaches it, from 1."""
    lessons: tuple[str, ...]
    """Whoever has done any of these knows it. Hop offers the first."""
    signs: tuple[Sign, ...] = ()
    goals: Mapping[str, Goal | Moral] = field(default_factory=dict)
    """The themes of the puzzles that practise it."""
    terms: tuple[str, ...] = ()
    """Its words in the glossary."""
    is_tip: bool = False
    """Whether it is one of the three tips, which everyone knows."""

    @property
    def lesson(self) -> str:
        return self.lessons[0]
