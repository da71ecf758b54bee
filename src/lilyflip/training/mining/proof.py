"""Whether a move is clearly the best one: at a glance, and then beyond doubt."""

from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import near_equal
from lilyflip.engine import Limits
from lilyflip.engine.schedule import plan_iterations
from lilyflip.engine.session import open_session
from lilyflip.kernel.units import DISC
from lilyflip.puzzles.puzzle import Puzzle, Question
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Position, Scoring, Square

GAP = 4
"""The discs by which an answer beats every other move, outside endings."""
DEPTH = 16
EXACT_EMPTIES = 20

# Cheap searches turn down most candidates before the real one: (depth, discs).
_QUICK_CHECK = (6, 2)
_CHEAP_CHECKS = ((8, 3), (10, GAP))


def leads(position: Position, move: Square, depth: int | None, gap: int) -> bool:
    """Whether a move holds at least a draw and beats every other by `gap` discs. With no depth, this is exact."""
    limits = Limits(depth)
    *earlier, last = plan_iterations(limits, position.empties)
    with open_session(position, limits, Scoring.DISCS) as session:
        score = None
        for iteration in (*earlier, last):
            score = session.move_value(position, move, iteration, score).score
        assert score is not None
        rivals = (rival for rival in position.legal_moves() if rival is not move)
        return score >= 0 and not any(session.reaches(position, each, last, score - gap * DISC + 1) for each in rivals)


def looks_best(position: Position, move: Square) -> bool:
    return leads(position, move, *_QUICK_CHECK)


def only_win(position: Position) -> Square | None:
    """The move that wins with perfect play, if no other does."""
    with open_session(position, Limits(), Scoring.DISCS) as session:
        exact = plan_iterations(Limits(), position.empties)[-1]
        wins = (move for move in position.legal_moves() if session.reaches(position, move, exact, DISC))
        first = next(wins, None)
        return first if next(wins, None) is None else None


def is_sound(puzzle: Puzzle) -> bool:
    """Whether every step has one clearly best move, and the coach, who explains wrong tries, sees that too."""
    steps = puzzle.steps.values()
    # An ending was solved as it was found.
    searched = [step for step in steps if step.goal is not Theme.ENDING]
    return (
        all(leads(step.position, step.answer, *check) for check in _CHEAP_CHECKS for step in searched)
        and all(map(_coach_agrees, steps))
        and all(
            leads(position, answer, None if position.empties <= EXACT_EMPTIES else DEPTH, GAP)
            for position, _, answer in searched
        )
    )


def _coach_agrees(step: Question) -> bool:
    values = weigh_moves(step.position, Scoring.DISCS)
    if step.goal is Theme.ENDING and not all(value.exact for value in values):
        return False
    return [value.move for value in near_equal(values, values[0])] == [step.answer]
