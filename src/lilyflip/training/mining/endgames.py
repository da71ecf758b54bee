"""Finds the won positions of endgame practice, in the same games as the puzzles."""

from itertools import count, islice
from pathlib import Path

from lilyflip.engine import Limits, value_moves
from lilyflip.jobs.workers import in_order, open_executor
from lilyflip.puzzles.endgames import EMPTIES, write_boards
from lilyflip.puzzles.puzzle import puzzle_id
from lilyflip.puzzles.solving import margin_of
from lilyflip.rules import Color, Position, Scoring
from lilyflip.rules.position import sides
from lilyflip.training.mining.finding import game_of
from lilyflip.training.mining.proof import winning_moves

_MARGINS = range(2, 25)
_FEWEST_CHOICES = 3
_BATCH = 20


def write_endgames(out: Path, each: int, seed: int, workers: int | None, scheduler: str | None = None) -> str:
    """Write so many positions for each number of empty squares, the widest wins first. A game gives at most one."""
    boards, games = {}, count()
    with open_executor(workers, scheduler) as executor:
        for empties in EMPTIES:
            found: dict[str, tuple[int, str]] = {}
            while len(found) < each:
                jobs = [(seed, number, empties) for number in islice(games, _BATCH)]
                for margin, position in filter(None, (won for _, won in in_order(executor, _won_position, jobs))):
                    found[puzzle_id(position)] = margin, str(position)[:64]
            boards[empties] = [board for _, board in sorted(islice(found.values(), each), reverse=True)]
    write_boards(out, seed, boards)
    return f"{each} positions for each number of empty squares from {EMPTIES[0]} to {EMPTIES[-1]}"


def _won_position(job: tuple[int, int, int]) -> tuple[int, Position] | None:
    """The margin and the position, with Black to move, if it holds a win that half of the moves throw away."""
    seed, number, empties = job
    reached = next((each for each in game_of(seed, number).positions if each.empties == empties), None)
    if reached is None or len(reached.legal_moves()) < _FEWEST_CHOICES:
        return None
    position = Position(*sides(reached), Color.BLACK)
    # A glance turns down most positions, which a solve would take far longer to do.
    guesses = [value.score for value in value_moves(position, Limits(depth=4), Scoring.DISCS).values]
    if not 0 < guesses[0] <= _MARGINS[-1] or guesses[len(guesses) // 2] > 0:
        return None
    margin = margin_of(position, Color.BLACK)
    if margin not in _MARGINS or 2 * len(winning_moves(position)) > len(guesses):
        return None
    return margin, position
