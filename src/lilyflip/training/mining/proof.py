"""Whether a move is clearly the best one: at a glance, and then beyond doubt."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from lilyflip.coach.hints.options import Options
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import near_equal
from lilyflip.engine import Limits, MoveValue
from lilyflip.engine.search.schedule import plan_iterations
from lilyflip.engine.search.session import open_session
from lilyflip.ideas.syllabus import EVERYTHING
from lilyflip.kernel.units import DISC
from lilyflip.puzzles.puzzle import Puzzle, Question
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Position, Scoring, Square

GAP = 4
"""The discs by which an answer beats every other move, outside endings."""
DEPTH = 16
EXACT_EMPTIES = 20
_NEAR = 2
_WHOLE_BOARD = 64 * DISC

# Cheap searches turn down most candidates before the real one: (depth, discs).
_QUICK_CHECK = (6, 2)
_CHEAP_CHECKS = ((8, 3), (10, GAP))


def leads(position: Position, move: Square, depth: int | None, gap: int) -> bool:
    """Whether a move holds at least a draw and beats every other by `gap` discs. With no depth, this is exact."""
    limits = Limits(depth)
    *earlier, last = plan_iterations(limits, position.empties)
    with open_session(position, limits, Scoring.DISCS) as session:
        found = None
        for iteration in (*earlier, last):
            found = session.move_value(position, move, iteration, found.score if found else None)
        assert found is not None
        score = round(session.calibrated(position, found, last).score * DISC)
        rivals = (rival for rival in position.legal_moves() if rival is not move)
        bar = min(score - gap * DISC, _WHOLE_BOARD) + 1
        return score >= 0 and not any(session.reaches(position, each, last, bar) for each in rivals)


def looks_best(step: Question, collects: bool = False) -> bool:
    """`collects` says that the step is not the puzzle's first."""
    depth, gap = _QUICK_CHECK
    return step.goal is Theme.WIPEOUT or leads(step.position, step.answer, depth, _gap(step, collects, gap))


def winning_moves(position: Position, most: int | None = None) -> list[Square]:
    """The moves that win with perfect play, or the first so many."""
    with open_session(position, Limits(), Scoring.DISCS) as session:
        exact = plan_iterations(Limits(), position.empties)[-1]
        return list(
            islice((move for move in position.legal_moves() if session.reaches(position, move, exact, DISC)), most)
        )


def only_win(position: Position) -> Square | None:
    wins = winning_moves(position, 2)
    return wins[0] if len(wins) == 1 else None


def is_sound(puzzle: Puzzle) -> bool:
    return all(holds(step, place > 0) for place, step in puzzle.steps.items())


def holds(step: Question, collects: bool = False) -> bool:
    """Whether the answer is clearly best, and the coach, who explains wrong tries, sees that too."""
    position, goal, answer, _ = step
    if goal is Theme.WIPEOUT:
        return True
    # An ending was solved as it was found.
    if goal.is_ending:
        return all(value.exact for value in _weighed(position)) and _fine(position) == [answer]
    if not all(leads(position, answer, depth, _gap(step, collects, gap)) for depth, gap in _CHEAP_CHECKS):
        return False
    gap, fine = _gap(step, collects, GAP), _fine(position)
    if answer not in fine or (gap > 0 and fine != [answer]):
        return False
    return leads(position, answer, None if position.empties <= EXACT_EMPTIES else DEPTH, gap)


def shows_its_idea(puzzle: Puzzle) -> bool:
    """Whether a sign of the theme's idea accounts for some wrong first move's loss. An idea with no signs at this
    stage has only its goal to go by, and an ending has its solution."""
    idea, answer = puzzle.theme.idea, puzzle.line[0]
    if idea is None or puzzle.theme.is_ending:
        return True
    options = Options(puzzle.position, _weighed(puzzle.position), EVERYTHING)
    signs = [sign for sign in idea.signs if sign in options.signs]
    return not signs or any(options.accounts_for(sign, move, answer) for sign in signs for move in options.values)


def _gap(step: Question, collects: bool, gap: int) -> int:
    """What an earlier move has won can often wait a turn, so collecting it need only be about as good as anything."""
    return -_NEAR if collects and step.goal in (Theme.CORNER, Theme.WEDGE) else gap


@lru_cache(maxsize=8)
def _weighed(position: Position) -> Sequence[MoveValue]:
    return weigh_moves(position, Scoring.DISCS)


def _fine(position: Position) -> list[Square]:
    return [value.move for value in near_equal(_weighed(position))]
