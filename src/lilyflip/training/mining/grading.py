"""Gives a puzzle its stars, by how much a player who has been told the goal must look at to be sure of the answer."""

from bisect import bisect_left

from lilyflip.engine import Limits, value_moves
from lilyflip.ideas.parts.choices import choices_in
from lilyflip.ideas.parts.goal import GLANCE
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle, Question
from lilyflip.puzzles.survey import survey
from lilyflip.puzzles.themes import MORALS
from lilyflip.rules import Scoring

_MOST_LOOKS = (7, 14, 28, 56)
"""For one star, and so on. Each star is twice the work of the one before."""
# What was worked out for one move of a solution helps with the others.
_OTHER_STEPS = 0.5
_SHALLOWEST, _DEEPEST = 3, 8
_EMPTIES_PER_LOOK = 3


def grade(puzzle: Puzzle) -> int:
    hardest, *others = sorted(map(looks_for, puzzle.steps.values()), reverse=True)
    return DIFFICULTIES[bisect_left(_MOST_LOOKS, hardest + _OTHER_STEPS * sum(others))]


def looks_for(step: Question) -> float:
    if not step.goal.is_ending:
        findings = dict(survey(step.goal, step.position).findings)
        answer = findings.pop(step.answer)
        # The answer turns up after half of the other moves, but to know the least of a count takes all of them.
        return answer.looks + sum(each.looks for each in findings.values()) / (2 if answer.instead is None else 1)
    choices = choices_in(step.position)
    fits = MORALS[step.goal].fits if step.goal in MORALS else bool
    likely = [move for move, choice in choices.items() if move is step.answer or fits(choice)]
    if step.waiting is not None:
        likely = [step.answer, step.waiting]
    if len(likely) == 1:
        return GLANCE * len(choices) + (len(choices) > 1)
    # Each likely move is followed until judgement alone would pick the answer, on a board that takes some reading.
    depth = min(step.position.empties, _DEEPEST)
    while depth > _SHALLOWEST:
        values = value_moves(step.position, Limits(depth - 1, rough=True), Scoring.DISCS).values
        if next(value.move for value in values if value.move in likely) is not step.answer:
            break
        depth -= 1
    return len(likely) * (depth + 1) * step.position.empties / _EMPTIES_PER_LOOK
