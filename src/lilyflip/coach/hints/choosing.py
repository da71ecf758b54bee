"""Picks a good move that can be explained."""

from collections.abc import Mapping, Sequence

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts.cautions import caution
from lilyflip.coach.facts.merits import corner
from lilyflip.coach.hints.reasons import telling_merits
from lilyflip.engine import MoveValue
from lilyflip.rules import Square

# Discs that a hint may give up, in an unsolved position, to keep to the first tip or to be clear.
CORNER_ALLOWANCE = 2.0
CLARITY_ALLOWANCE = 1.5


def choose(values: Sequence[MoveValue], choices: Mapping[Square, Choice]) -> MoveValue:
    """Of the moves near the best: a corner, else one that keeps the tips and can be explained."""
    best = values[0]

    def within(allowance: float) -> list[MoveValue]:
        if best.exact:
            return [value for value in values if value.exact and value.score == best.score]
        return [value for value in values if best.score - value.score <= allowance]

    for value in within(CORNER_ALLOWANCE):
        if corner(choices[value.move]):
            return value
    # A tip is broken only for a move that nothing beats, which is what its excuse will claim.
    candidates = [
        value for value in within(CLARITY_ALLOWANCE) if value.score == best.score or not caution(choices[value.move])
    ]
    return min(
        candidates,
        key=lambda value: (not telling_merits(choices[value.move]), bool(caution(choices[value.move]))),
    )
