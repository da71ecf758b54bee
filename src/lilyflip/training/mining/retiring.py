"""Retires puzzles. A retired puzzle is never set again, but links and saved progress still open it."""

from collections.abc import Iterable
from pathlib import Path

from lilyflip.jobs.workers import in_order, open_executor
from lilyflip.puzzles.collection import read_puzzles, retired_beside, write_puzzle_file
from lilyflip.puzzles.puzzle import Puzzle
from lilyflip.training.mining.proof import is_sound


def reprove(file: Path, workers: int | None, scheduler: str | None = None) -> str:
    """Prove a file's puzzles again, retire those that fail, and say how many did."""
    seed, puzzles = read_puzzles(file)
    with open_executor(workers, scheduler) as executor:
        sound = [puzzle for puzzle, holds in in_order(executor, is_sound, puzzles) if holds]
    replace_puzzles(file, sound, seed)
    return f"{len(sound)} of {len(puzzles)} puzzles hold; retired: {len(puzzles) - len(sound)}"


def replace_puzzles(file: Path, puzzles: Iterable[Puzzle], seed: int) -> None:
    """Write a file of puzzles, and retire those that it held and no longer does."""
    kept, retired = {puzzle.id: puzzle for puzzle in puzzles}, retired_beside(file)
    earlier = {puzzle.id: puzzle for each in (retired, file) if each.exists() for puzzle in read_puzzles(each)[1]}
    if earlier:
        write_puzzle_file(retired, (puzzle for puzzle in earlier.values() if puzzle.id not in kept), seed)
    write_puzzle_file(file, kept.values(), seed)
