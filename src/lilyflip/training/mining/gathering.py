"""Plays games in batches, and keeps their proved puzzles until every theme has its share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import count as counting_up
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.errors import ReversiError
from lilyflip.jobs.workers import in_order, open_executor
from lilyflip.puzzles.collection import read_puzzles, retired_beside
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle, puzzle_id
from lilyflip.puzzles.themes import Theme
from lilyflip.training.mining.finding import candidates, game_of
from lilyflip.training.mining.grading import grade
from lilyflip.training.mining.proof import holds, shows_its_idea
from lilyflip.training.mining.retiring import replace_puzzles

# Endings give most of the longer puzzles, and some traps turn up once in a thousand games. Other themes have 1.
_SHARES = {
    Theme.ENDING: 3,
    **dict.fromkeys((Theme.PARITY, Theme.COUNTING, Theme.TRADE, Theme.ORDER), 2),
    **dict.fromkeys((Theme.SWINDLE, Theme.POISON, Theme.WIPEOUT), 0.7),
    **dict.fromkeys((Theme.UNBALANCED_EDGE, Theme.STONER_TRAP), 0.5),
}
FEWEST, FEWEST_OF_A_THEME = 3000, 40
_BATCH = 60
_GAMES_PER_PUZZLE = 50
_TRIES_PER_THEME = 2
# Once one difficulty has half of a theme's share, only one game in this many may add to it.
_SPARINGLY = 4


class _Job(NamedTuple):
    seed: int
    number: int
    wanted: Mapping[Theme, int]
    """The share of each theme that lacks puzzles."""
    held: Counter[tuple[Theme, int]]
    """By theme and difficulty."""


def write_puzzles(
    out: Path, count: int, seed: int, workers: int | None, scheduler: str | None = None, keep: bool = False
) -> str:
    """Mine a file of puzzles, and return a table of what it holds. `keep` grades its own again, and adds to them."""
    if not kernel.COMPILED:
        raise ReversiError("mining puzzles needs the compiled kernel")
    kept = read_puzzles(out)[1] if keep else []
    barred = read_puzzles(retired_beside(out))[1] if keep and retired_beside(out).exists() else []
    with open_executor(workers, scheduler) as executor:
        graded = [replace(puzzle, difficulty=stars) for puzzle, stars in in_order(executor, grade, kept)]
        for puzzles in _batches(executor, count, seed, graded, barred):
            replace_puzzles(out, puzzles, seed)
    return _table_of_counts(puzzles)


def top_up(file: Path, workers: int | None, scheduler: str | None = None) -> str:
    """Mine with the next seed if the file has too few puzzles, in all or of a theme. Return a table of its counts."""
    seed, puzzles = read_puzzles(file)
    have = Counter(puzzle.theme for puzzle in puzzles)
    tries = (_shares(count, have) for count in counting_up(max(len(puzzles), FEWEST)))
    # With any fewer, the common themes could fill the places of a rare one.
    count = next(sum(shares.values()) for shares in tries if min(shares.values()) >= FEWEST_OF_A_THEME)
    if count == len(puzzles):
        return _table_of_counts(puzzles)
    return write_puzzles(file, count, seed + 1, workers, scheduler, keep=True)


def _batches(
    executor: Executor, count: int, seed: int, kept: Sequence[Puzzle], barred: Sequence[Puzzle]
) -> Iterator[list[Puzzle]]:
    """All the puzzles so far, after each batch, whatever the workers. No two share a position or its mirror image."""
    puzzles, used = list(kept), {name for puzzle in (*kept, *barred) for name in _positions(puzzle)}
    have = Counter(puzzle.theme for puzzle in puzzles)
    shares, batch = _shares(count, have), min(_BATCH, count)
    for first in counting_up(step=batch):
        if puzzles:
            yield puzzles
        if len(puzzles) >= count:
            return
        if first > count * _GAMES_PER_PUZZLE:
            raise ReversiError(f"{first} games held only {len(puzzles)} of {count} puzzles: try another seed")
        wanted = {theme: share for theme, share in shares.items() if have[theme] < share}
        held = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
        jobs = (_Job(seed, number, wanted, held) for number in range(first, first + batch))
        for puzzle in (each for _, found in in_order(executor, _mine_game, jobs) for each in found):
            if len(puzzles) < count and have[puzzle.theme] < shares[puzzle.theme] and not _positions(puzzle) & used:
                used |= _positions(puzzle)
                have[puzzle.theme] += 1
                puzzles.append(puzzle)


def _shares(count: int, have: Counter[Theme]) -> dict[Theme, int]:
    """The least shares that add up to the count. A theme keeps what it has."""
    tries = ({theme: max(ceil(unit * _SHARES.get(theme, 1)), have[theme]) for theme in Theme} for unit in counting_up())
    return next(shares for shares in tries if sum(shares.values()) >= count)


def _positions(puzzle: Puzzle) -> set[str]:
    return {puzzle_id(step.position) for step in puzzle.steps.values()}


def _mine_game(job: _Job) -> list[Puzzle]:
    """Positions of one game look alike, so it gives one puzzle to a theme: a long one, of a rare difficulty."""
    seed, number, wanted, held = job
    offers = [replace(each, difficulty=grade(each)) for each in candidates(game_of(seed, number), wanted)]
    Random(number).shuffle(offers)
    if number // _SPARINGLY % _SPARINGLY:
        offers = [each for each in offers if 2 * held[each.theme, each.difficulty] < wanted[each.theme]]
    offers.sort(key=lambda each: (each.choices_to_make < 2, held[each.theme, each.difficulty]))
    found = []
    # The rarer themes come later, and get the first claim on a position.
    for theme in reversed(list(wanted)):
        tried = [each for each in offers if each.theme is theme][:_TRIES_PER_THEME]
        if puzzle := next(filter(None, map(proved_part, tried)), None):
            found.append(puzzle)
    return found


def proved_part(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle as far as its steps hold. An ending must hold whole, since its idea may lie in its last moves."""
    if not shows_its_idea(puzzle):
        return None
    sound = 0
    for number, (place, step) in enumerate(puzzle.steps.items()):
        if not holds(step, place > 0):
            if not sound or puzzle.theme.is_ending:
                return None
            shorter = replace(puzzle, line=puzzle.line[:sound], later=puzzle.later[: number - 1])
            return replace(shorter, difficulty=grade(shorter))
        sound = place + 1
    return puzzle


def _table_of_counts(puzzles: Sequence[Puzzle]) -> str:
    def row(name: str, some: Sequence[Puzzle]) -> str:
        held = Counter(puzzle.difficulty for puzzle in some)
        counts = [*(held[each] for each in DIFFICULTIES), len(some), sum(each.choices_to_make > 1 for each in some)]
        return f"{name:<16}{''.join(f'{number:>7}' for number in counts)}"

    heading = f"{'difficulty':<16}{''.join(f'{name:>7}' for name in [*DIFFICULTIES, 'all', 'longer'])}"
    rows = [row(theme, [puzzle for puzzle in puzzles if puzzle.theme is theme]) for theme in Theme]
    return "\n".join([heading, *rows, row("all", puzzles)])
