"""The standard openings. A name belongs to a position, so orientation and move order do not matter."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources

from lilyflip.language import Message, Voice
from lilyflip.rules import Game, Position, Square
from lilyflip.rules.game import require_game
from lilyflip.rules.position import images_of, sides

# The trunks that most other names grow from, each after any that it grows from itself.
_FIRST_TO_LEARN = ("tiger", "cow", "buffalo", "heath", "rabbit", "rose")


@dataclass(frozen=True, slots=True)
class Opening:
    id: str
    moves: tuple[Square, ...]
    """The usual way to it, from f5."""

    @property
    def name(self) -> Message:
        return Message(f"openings.name.{self.id}")

    @property
    def game(self) -> Game:
        return Game(None, self.moves)


@cache
def openings() -> Mapping[str, Opening]:
    """By id. Each comes after those that lead to it."""
    lines = tomllib.loads((resources.files(__package__) / "lines.toml").read_text(encoding="utf-8"))
    return {name: Opening(name, tuple(map(Square.parse, re.findall("..", line)))) for name, line in lines.items()}


def first_to_learn() -> list[Opening]:
    return [openings()[name] for name in _FIRST_TO_LEARN]


def families() -> dict[Opening | None, list[Opening]]:
    """The others, each under the last of those that it grows from, or under None. The shorter come first."""
    heads = first_to_learn()
    found: dict[Opening | None, list[Opening]] = {head: [] for head in (*heads, None)}
    for each in sorted(openings().values(), key=lambda each: len(each.moves)):
        if each not in heads:
            found[next((head for head in reversed(heads) if each.moves[: len(head.moves)] == head.moves), None)].append(
                each
            )
    return found


def opening(game: Game) -> str | None:
    """The name of the last named opening that a game passed through, in any orientation and move order."""
    found = last_opening(require_game(game))
    return Voice().text(found.name) if found else None


def last_opening(game: Game) -> Opening | None:
    return next(filter(None, map(opening_at, reversed(game.positions))), None)


def opening_at(position: Position) -> Opening | None:
    return _by_discs().get(sides(position))


@cache
def _by_discs() -> Mapping[tuple[int, ...], Opening]:
    return {image: each for each in openings().values() for image in images_of(each.game.position)}
