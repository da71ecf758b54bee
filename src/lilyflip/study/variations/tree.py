"""A start and the lines from it, and the part of a link to the analysis board that holds them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl

from lilyflip.errors import ReversiError
from lilyflip.rules import Game, Position, Square
from lilyflip.rules.starts import start_named

MOST_LINES = 200
"""As many as the analysis board holds."""

Line = tuple[Square, ...]
Branches = dict[Square, "Branches"]
"""Each move with all that follows it, the main one first."""

_PART = re.compile(r"(\d{1,2})((?:[a-h][1-8]){1,64})")


class Variations(NamedTuple):
    start: Position
    lines: tuple[Line, ...]
    """From the start to each tip, without passes. The main line is first, and relatives stand together."""


def variations_of(start: Position, lines: Iterable[Sequence[Square]]) -> Variations:
    """A line that another repeats or carries on is left out."""
    return Variations(start, tuple(_tips(branches_of(lines), ())))


def branches_of(lines: Iterable[Sequence[Square]]) -> Branches:
    root: Branches = {}
    for line in lines:
        branches = root
        for move in line:
            branches = branches.setdefault(move, {})
    return root


def _tips(branches: Branches, before: Line) -> Iterator[Line]:
    for move, later in branches.items():
        yield from _tips(later, (*before, move)) if later else [(*before, move)]


def in_link(fragment: str) -> Variations:
    """The board checks a link's line only when it is reached, so each is taken as far as it is legal."""
    fields = dict(parse_qsl(fragment))
    start = start_named(fields.get("start", "diagonal"))
    lines, line = [], ""
    for part in fields.get("tree", "").lower().split(".")[:MOST_LINES]:
        if not (found := _PART.fullmatch(part)):
            break
        lines.append(line := line[: 2 * int(found[1])] + found[2])
    return variations_of(start, (_legal_part(start, each) for each in [*lines, fields.get("moves", "")]))


def _legal_part(start: Position, line: str) -> Sequence[Square]:
    game = Game(start)
    with suppress(ReversiError):
        for name in re.findall("..", line):
            game.play(name)
    return game.moves
