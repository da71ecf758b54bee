"""Gathers candidates from many games, then proves them in turn from every theme and difficulty."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from lilyflip import kernel
from lilyflip.errors import ReversiError
from lilyflip.jobs.workers import as_finished, open_executor
from lilyflip.puzzles.collection import SHIPPED, write_puzzle_file
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle, puzzle_id
from lilyflip.puzzles.themes import Theme
from lilyflip.training.mining.finding import candidates
from lilyflip.training.mining.proof import is_sound
from lilyflip.training.mining.retiring import replace_puzzles

Pile = tuple[int, Theme]
"""A difficulty and a theme."""

_GAMES_PER_PUZZLE = 6
_TRIES_PER_ROUND = 12


def write_puzzles(out: Path, count: int, seed: int, workers: int | None, scheduler: str | None = None) -> str:
    """Mine a file of puzzles, and return a table of what it holds."""
    if not kernel.COMPILED:
        raise ReversiError("mining puzzles needs the compiled kernel")
    with open_executor(workers, scheduler) as executor:
        puzzles = mine(executor, count, seed)
    write = replace_puzzles if out.resolve() == SHIPPED.resolve() else write_puzzle_file
    write(out, puzzles, seed)
    return _table_of_counts(puzzles)


def mine(executor: Executor, count: int, seed: int) -> list[Puzzle]:
    """The same puzzles with any number of workers. No two share a position, or a mirror image of one."""
    piles = _gather(executor, count * _GAMES_PER_PUZZLE, seed)
    puzzles: list[Puzzle] = []
    used: set[str] = set()
    while len(puzzles) < count:
        waiting = [pile for pile in sorted(piles) if piles[pile]][: count - len(puzzles)]
        if not waiting:
            raise ReversiError(f"the games held only {len(puzzles)} of {count} puzzles: try another seed")
        jobs = [(pile, piles[pile][:_TRIES_PER_ROUND]) for pile in waiting]
        for pile, tried, puzzle in sorted(as_finished(executor, _first_sound, jobs), key=lambda found: found[0]):
            del piles[pile][:tried]
            positions = {puzzle_id(step.position) for step in puzzle.steps.values()} if puzzle else set()
            if puzzle and not positions & used:
                used |= positions
                puzzles.append(puzzle)
    return puzzles


def _gather(executor: Executor, games: int, seed: int) -> dict[Pile, list[Puzzle]]:
    """Positions of one game look alike, so it gives one candidate to a theme: the one of the rarest difficulty."""
    found = dict(as_finished(executor, candidates, ((seed, number) for number in range(games))))
    supply = Counter((each.difficulty, each.theme) for batch in found.values() for each in batch)
    piles: dict[Pile, list[Puzzle]] = defaultdict(list)
    for number in range(games):
        for theme in Theme:
            if offers := [each for each in found[number] if each.theme is theme]:
                pick = min(
                    offers, key=lambda each: (len(piles[each.difficulty, theme]), supply[each.difficulty, theme])
                )
                piles[pick.difficulty, theme].append(pick)
    return piles


def _first_sound(job: tuple[Pile, list[Puzzle]]) -> tuple[Pile, int, Puzzle | None]:
    """The pile, how many of its candidates were tried, and the last of those if it is sound."""
    pile, offers = job
    for tried, puzzle in enumerate(offers, 1):
        if is_sound(puzzle):
            return pile, tried, puzzle
    return pile, len(offers), None


def _table_of_counts(puzzles: Sequence[Puzzle]) -> str:
    held = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    rows = {"difficulty": list(DIFFICULTIES)} | {theme: [held[theme, each] for each in DIFFICULTIES] for theme in Theme}
    rows["all"] = [sum(held[theme, each] for theme in Theme) for each in DIFFICULTIES]
    return "\n".join(f"{name:<16}{''.join(f'{number:>5}' for number in row)}" for name, row in rows.items())
