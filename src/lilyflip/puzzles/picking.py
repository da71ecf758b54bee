"""Which puzzle comes next: from the player's results, or from the date."""

import zlib
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle
from lilyflip.puzzles.repetition import Miss, next_return
from lilyflip.puzzles.themes import Theme

# Three clean solutions climb one difficulty and a miss undoes two of them, so a player solves about two in three.
_RUNGS_PER_DIFFICULTY = 3
_MISS = 2
_TOP_RUNG = len(DIFFICULTIES) * _RUNGS_PER_DIFFICULTY - 1
# How many other puzzles one of the player's own mistakes waits for.
_OWN_AFTER = 3
_BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 5)


class PastTry(NamedTuple):
    """A go at a puzzle."""

    id: str
    difficulty: int | None
    """None for one of the player's own mistakes."""
    clean: bool
    """Whether it was solved with no wrong try and no help."""


def fair_difficulty(results: Sequence[PastTry]) -> int:
    """The difficulty that suits a player, from results given oldest first."""
    rung = 0
    for _, difficulty, clean in results:
        if difficulty is None:
            continue
        # A puzzle far from the player's own difficulty, as the day's may be, counts only if the result is a surprise.
        above = difficulty - _difficulty_at(rung)
        if clean and above >= 0:
            rung = min(rung + 1 + above, _TOP_RUNG)
        elif not clean and above <= 0:
            rung = max(rung - _MISS, 0)
    return _difficulty_at(rung)


def _difficulty_at(rung: int) -> int:
    return DIFFICULTIES[rung // _RUNGS_PER_DIFFICULTY]


def own_mistake_is_due(results: Sequence[PastTry]) -> bool:
    latest = results[-_OWN_AFTER:]
    return len(latest) == _OWN_AFTER and all(result.difficulty is not None for result in latest)


def chosen(puzzles: Collection[Puzzle], theme: Theme | None, difficulty: int | None) -> list[Puzzle]:
    """Those of a theme and a difficulty, or of the nearest difficulty that the theme has."""
    themed = [puzzle for puzzle in puzzles if theme in (None, puzzle.theme)]
    if difficulty is None:
        return themed
    nearest = min(abs(puzzle.difficulty - difficulty) for puzzle in themed)
    return [puzzle for puzzle in themed if abs(puzzle.difficulty - difficulty) == nearest]


def fair_puzzle(
    puzzles: Collection[Puzzle],
    results: Sequence[PastTry],
    misses: Sequence[Miss],
    today: date,
    earlier: Sequence[str] = (),
    learned: Collection[Theme] = (),
) -> Puzzle:
    """A miss whose day has come, or else a new one."""
    return next_return(puzzles, misses, today, results[-1].id if results else None) or next_puzzle(
        puzzles, results, earlier, learned
    )


def next_puzzle(
    puzzles: Collection[Puzzle],
    results: Sequence[PastTry],
    earlier: Sequence[str] = (),
    learned: Collection[Theme] = (),
) -> Puzzle:
    """A new puzzle of a fair difficulty, in the theme that has waited longest. The `learned` themes come first.

    `earlier` names the puzzles tried before these results. Both are oldest first.
    """
    fair = fair_difficulty(results)
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    tried_at = {name: when for when, name in enumerate([*earlier, *(result.id for result in results)])}
    theme_at = {by_id[name].theme: when for name, when in tried_at.items() if name in by_id}
    theme_order = {theme: place for place, theme in enumerate(Theme)}
    # Most of the collection is ruled out by these two, which is quicker than ranking all of it.
    ranks = [(tried_at.get(puzzle.id, -1), abs(puzzle.difficulty - fair)) for puzzle in puzzles]
    best = min(ranks)
    return min(
        (puzzle for puzzle, rank in zip(puzzles, ranks, strict=True) if rank == best),
        key=lambda puzzle: (
            puzzle.theme not in learned,
            theme_at.get(puzzle.theme, -1),
            theme_order[puzzle.theme],
            len(puzzle.line) if fair == DIFFICULTIES[0] else 0,
            puzzle.id,
        ),
    )


def daily_puzzle(puzzles: Collection[Puzzle], day: date) -> Puzzle:
    """The same for everyone, from gentle on Monday to hardest on Sunday."""
    wanted = _BY_WEEKDAY[day.weekday()]
    # Not in the order of `next_puzzle`, or a regular player would have met each one already.
    pool = sorted(chosen(puzzles, None, wanted), key=lambda puzzle: (zlib.crc32(puzzle.id.encode()), puzzle.id))
    weeks = (day.toordinal() - 1) // len(_BY_WEEKDAY)
    turn = weeks * _BY_WEEKDAY.count(wanted) + _BY_WEEKDAY[: day.weekday()].count(wanted)
    return pool[turn % len(pool)]
