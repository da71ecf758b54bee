"""Two moves side by side, each followed along its line."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.board.geometry import bits_of
from lilyflip.coach.facts.kinds import Fact, Fault
from lilyflip.coach.facts.proof import Proof

SOON = 6
ENDGAME_EMPTIES = 20
LAST_FEW_EMPTIES = 10
# Smaller differences than these are true, but explain nothing.
CLEARLY_MORE = 2
_CLEAR_RATIO = 1.2

Merit = Callable[[Choice], Fact | None]


class Flaw(NamedTuple):
    """A fault of one move, which a better move avoids."""

    fact: Fact
    cure: Proof
    """Shows the better move avoiding it."""
    size: float = 1
    """How much of the fault there is, in the unit that its worth is given for."""
    merit: Fact | None = None
    """The better move's merit, if the fault is only that this was missed."""


class Comparison:
    """A move and a better one. `exact` says that both lines are perfect play to the end."""

    def __init__(self, played: Choice, better: Choice, *, exact: bool = False) -> None:
        self.played = played
        self.better = better
        self.exact = exact
        self.answer = played.answer
        self.player = played.player
        self.opponent = played.opponent
        self.empties = played.before.empties

    @cached_property
    def answers_to_better(self) -> list[Choice]:
        """Every reply to the better move, the expected one with its line."""
        return list(choices_in(self.better.after, filter(None, [self.better.line[1:]])).values())

    @property
    def costs_nothing(self) -> bool:
        """Whether the better move opens up no more than the other, so that a finer point can decide between them."""
        return self.better.noise <= self.played.noise and (self.better.is_safe or not self.played.is_safe)

    @property
    def pays_off(self) -> bool:
        """Whether the better move costs nothing, or its line clearly makes up for that in moves."""
        return self.costs_nothing or self.mobility_gain >= CLEARLY_MORE

    @property
    def is_too_soon(self) -> bool:
        """Whether the better line plays the same move, on the player's next turn."""
        return any(step.move is self.played.move for step in self.better.turns(self.player, 3))

    def comes_anyway(self, step: Choice) -> bool:
        """Whether the better line has the same two moves running: the one before this step, and then the step."""
        before = self.played.until(step)[-2]
        return (before, step.move) in pairwise(self.better.line)

    @cached_property
    def corner_gain(self) -> int:
        """How many corners better off the better line leaves the player. One that changes hands counts twice."""
        return self._gain(lambda each: each.corners(self.player).bit_count() - each.corners(self.opponent).bit_count())

    @cached_property
    def blamable_corners(self) -> int:
        """The corners that the better line keeps from the opponent: all, if it is paid with one more of its own."""
        paid = self._gain(lambda each: each.corners(self.player).bit_count()) > 0
        return -1 if paid else ~self.better.corners(self.opponent)

    @cached_property
    def mobility_gain(self) -> float:
        """How many more safe moves the player has than the opponent over the next turns, for the better move."""

        def lead(choice: Choice) -> float:
            own, other = (
                fmean([step.safe_replies.bit_count() for step in choice.turns(side, SOON)] or [0])
                for side in (self.opponent, self.player)
            )
            return own - other

        return lead(self.better) - lead(self.played)

    @cached_property
    def safe_disc_gain(self) -> int:
        def lead(choice: Choice) -> int:
            safe = choice.sequel[:SOON][-1].safe_discs
            return safe[self.player].bit_count() - safe[self.opponent].bit_count()

        return self._gain(lead)

    def missed(self, merit: Merit, kind: Fault, proof: Proof, size: float = 1) -> Iterator[Flaw]:
        """The flaw of lacking a merit that the better move has."""
        if (fact := merit(self.better)) and fact.proof and not merit(self.played) and self.corner_gain >= 0:
            yield Flaw(Fact(kind, case=_case("missed", fact), proof=proof), fact.proof, size, fact)

    def allowed(self, merit: Merit, kind: Fault, cure: Proof, size: float = 1) -> Iterator[Flaw]:
        """The flaw that the answer has a merit, which no reply to the better move has."""
        fact = self.answer and merit(self.answer)
        if not (self.answer and fact and fact.proof) or bits_of(fact.squares) & self.better.corners(self.opponent):
            return
        if self.corner_gain >= 0 and not any(map(merit, self.answers_to_better)):
            proof = fact.proof._replace(line=(self.played.move, *fact.proof.line))
            squares = tuple(dict.fromkeys((self.answer.move, *fact.squares)))
            yield Flaw(Fact(kind, squares, case=_case("allowed", fact), proof=proof), cure, size)

    def _gain(self, measure: Callable[[Choice], int]) -> int:
        return measure(self.better) - measure(self.played)


def clearly_more(count: int, other: int) -> bool:
    return count >= max(other + CLEARLY_MORE, other * _CLEAR_RATIO)


def _case(how: str, merit: Fact) -> str:
    return how if merit.case == "plain" else f"{how}_{merit.case}"
