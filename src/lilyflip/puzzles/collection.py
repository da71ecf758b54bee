"""The shipped puzzles, and the file that holds them. docs/develop/mining.md describes the format."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from lilyflip.errors import ReversiError, whole_number
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position

VERSION = 1
SHIPPED = Path(__file__).with_name("puzzles.jsonl")


@cache
def shipped() -> Mapping[str, Puzzle]:
    """Every puzzle that may be set, by its id."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED)[1]}


@cache
def retired() -> Mapping[str, Puzzle]:
    """The puzzles that are no longer set, and open only by their ids."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(retired_beside(SHIPPED))[1]}


def known_puzzle(name: str) -> Puzzle | None:
    return shipped().get(name) or retired().get(name)


def retired_beside(file: Path) -> Path:
    return file.with_stem(f"{file.stem}-retired")


def read_puzzles(file: Path) -> tuple[int, list[Puzzle]]:
    """The seed that a file was mined with, and its puzzles."""
    text = file.read_text(encoding="utf-8")
    puzzles = parse_puzzles(text)
    return json.loads(text.splitlines()[0]).get("seed", 0), puzzles


def write_puzzle_file(file: Path, puzzles: Iterable[Puzzle], seed: int) -> None:
    file.write_text(format_puzzles(puzzles, seed), encoding="utf-8", newline="\n")


def format_puzzles(puzzles: Iterable[Puzzle], seed: int) -> str:
    rows = [
        [str(each.position), each.theme, "".join(map(str, each.line)), each.difficulty, each.margin, *each.later]
        for each in sorted(puzzles, key=lambda each: each.id)
    ]
    return "".join(f"{json.dumps(row)}\n" for row in [{"version": VERSION, "seed": seed}, *rows])


def parse_puzzles(text: str) -> list[Puzzle]:
    puzzles = []
    for number, line in enumerate(text.rstrip().splitlines() or [""], 1):
        try:
            row = json.loads(line)
            if number > 1:
                puzzles.append(_puzzle(*row))
            elif not isinstance(row, dict) or row.get("version") != VERSION:
                raise ReversiError(f"this is not a puzzle file of version {VERSION}")
        except (TypeError, ValueError) as error:
            raise ReversiError(f"puzzles, line {number}: {error}") from None
    return puzzles


def _puzzle(position: str, theme: str, line: str, difficulty: int, margin: int | None, *later: str) -> Puzzle:
    game = Game(Position.from_string(position), re.findall("..?", line))
    whole_number("the difficulty", difficulty, DIFFICULTIES[0], DIFFICULTIES[-1])
    return Puzzle(game.start, Theme(theme), tuple(game.moves), difficulty, margin, tuple(map(Theme, later)))
