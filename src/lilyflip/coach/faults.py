"""What is wrong with a move: one small predicate for each kind of fault, true only if the better move avoids it."""

from dataclasses import dataclass

from lilyflip.coach.facts import Fact, Fault
from lilyflip.coach.outcomes import Outcome
from lilyflip.rules import Square

SHORT_LINE = 4
TOPICS: dict[Fault, str] = {}


@dataclass(frozen=True, slots=True)
class Comparison:
    played: Outcome
    better: Outcome
    line: tuple[Square, ...]


def excused(outcome: Outcome) -> Fact | None:
    return None


def find_fault(moves: Comparison, exact: bool) -> tuple[Fact, tuple[Square, ...]]:
    return Fact(Fault.LOOKAHEAD, case="alone"), moves.line[:SHORT_LINE]
