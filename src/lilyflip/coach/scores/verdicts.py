"""How good a move is beside the others: which are near-equal, and how much the rest matter."""

from collections.abc import Iterable
from enum import StrEnum

from lilyflip.engine import MoveValue

# The drops in winning chances from which a move is a mistake, and a blunder.
MISTAKE = 0.1
BLUNDER = 0.2
# Discs that a near-equal move may give up. An estimate is itself uncertain, so it gets more room.
_NEAR_EXACT = 2
_NEAR_ESTIMATE = 3


class Verdict(StrEnum):
    """From nothing to choose, through the best move, to the worst kind."""

    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self is Verdict.SLIP or self.is_serious

    @property
    def is_serious(self) -> bool:
        return self in (Verdict.MISTAKE, Verdict.BLUNDER)


def result_of(margin: float) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"


def near_equal(values: Iterable[MoveValue]) -> list[MoveValue]:
    """Of a position's moves, best first, those that nothing is wrong with."""
    best, *others = values
    least = best.score - (_NEAR_EXACT if best.exact else _NEAR_ESTIMATE)
    return [best, *(value for value in others if value.score >= least and not changes_result(best, value))]


def changes_result(best: MoveValue, value: MoveValue) -> bool:
    """Whether the move is proven to throw away a win or a draw."""
    return best.exact and value.exact and result_of(best.score) != result_of(value.score)


def severity(best: MoveValue, value: MoveValue, drop: float) -> Verdict:
    """The verdict on a move that is not near-equal, from its drop in winning chances."""
    result_changed = changes_result(best, value)
    decided = best.exact and value.exact and not result_changed
    if drop >= BLUNDER and not decided:
        return Verdict.BLUNDER
    return Verdict.MISTAKE if drop >= MISTAKE or result_changed else Verdict.SLIP
