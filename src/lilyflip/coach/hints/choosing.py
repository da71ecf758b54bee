"""Picks a good move that can be explained."""

from lilyflip.coach.facts.cautions import caution
from lilyflip.coach.facts.ideas.corners import corner
from lilyflip.coach.facts.ideas.safe_discs import safe_beside
from lilyflip.coach.hints.options import Options
from lilyflip.engine import MoveValue

# Discs that a hint may give up, in an unsolved position, to keep to the first tip or to the others.
CORNER_ALLOWANCE = 2.0
CLARITY_ALLOWANCE = 0.5


def choose(options: Options) -> MoveValue:
    """Of the moves near the best: a corner, else one that adds to a safe row, else one that keeps the tips."""
    best = options.best

    def within(allowance: float) -> list[MoveValue]:
        if best.exact:
            return [value for value in options.values.values() if value.exact and value.score == best.score]
        return [value for value in options.values.values() if best.score - value.score <= allowance]

    # A tip is broken only for a move that nothing beats, which is what its excuse will claim.
    for value in within(CORNER_ALLOWANCE):
        choice = options.choices[value.move]
        if corner(choice) and (value.score == best.score or not caution(choice)):
            return value
    for value in within(CLARITY_ALLOWANCE):
        if safe_beside(options.choices[value.move]) and not caution(options.choices[value.move]):
            return value
    return next((value for value in within(CLARITY_ALLOWANCE) if not caution(options.choices[value.move])), best)
