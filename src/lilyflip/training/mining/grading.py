"""Gives a puzzle its stars, by how much a player who has been told the goal must look at to be sure of the answer."""

from bisect import bisect_left

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.board.geometry import CORNERS, empty_squares, region
from lilyflip.engine import Limits, value_moves
from lilyflip.puzzles.goals.finding import GLANCE
from lilyflip.puzzles.goals.table import survey
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle, Question
from lilyflip.puzzles.themes import Theme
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
    likely = [move for move, choice in choices.items() if move is step.answer or _fits(step.goal, choice)]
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


def _fits(goal: Theme, choice: Choice) -> bool:
    """Whether a move looks like what an ending's goal describes."""
    size = region(choice.move.bit, empty_squares(choice.before)).bit_count()
    if goal is Theme.PARITY:
        return size % 2 == 1
    if goal is Theme.SWINDLE:
        return size % 2 == 0
    return goal is not Theme.TRADE or bool(choice.replies & ~choice.earlier_replies & CORNERS)
