"""Looks up Hop's sentences in the files under phrases/ and fills in their blanks."""

import tomllib
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import resources
from typing import Any

from lilyflip.errors import ReversiError
from lilyflip.rules import Color, Position

LANGUAGE = "en"


class Look(StrEnum):
    """How the board is drawn, which decides what the discs and the sides are called."""

    POND = "pond"
    CLASSIC = "classic"


@cache
def _topic(name: str) -> dict[str, Any]:
    path = resources.files(__package__) / "phrases" / LANGUAGE / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def phrase(key: str, *, variety: str = "", count: int | None = None, **blanks: object) -> str:
    """The entry "topic.table.name", filled in.

    `count` picks the plural form. `variety` picks among variants: the same text, the same pick.
    """
    topic, *path = key.split(".")
    entry: Any = _topic(topic)
    for name in path:
        entry = entry[name]
    if isinstance(entry, dict):
        entry = entry["one" if count == 1 else "other"]
    if isinstance(entry, list):
        entry = entry[zlib.crc32(f"{key} {variety}".encode()) // 7 % len(entry)]
    return str(entry).format(count=count, **blanks)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """The items as running text, such as "a1, b2 and c3"."""
    *first, last = map(str, items)
    if not first:
        return last
    return phrase(f"words.list.{joiner}", first=phrase("words.list.comma").join(first), last=last)


def side_name(color: Color, look: Look = Look.POND) -> str:
    """What Hop calls a side, such as "Green" or "Black"."""
    return phrase(f"words.{look}.{color}.side")


def checked_color(name: str, color: Color | None) -> Color | None:
    if color not in (*Color, None):
        raise ReversiError(f"{name} must be black, white or None, not {color!r}")
    return None if color is None else Color(color)


@dataclass(frozen=True, slots=True)
class Voice:
    """Hop speaking about one position. `hop` is his colour, or None when two people play."""

    position: Position
    look: Look = Look.POND
    hop: Color | None = None

    @staticmethod
    def checked(position: Position, look: Look | str, hop: Color | None) -> "Voice":
        """A voice from a caller's arguments."""
        if look not in tuple(Look):
            raise ReversiError(f"the look must be {' or '.join(Look)}, not {look!r}")
        return Voice(position, Look(look), checked_color("Hop's colour", hop))

    def role(self, color: Color) -> str:
        """Who plays `color`: "hop", "you" (his opponent) or "player" (one of two people)."""
        if self.hop is None:
            return "player"
        return "hop" if color is self.hop else "you"

    def say(self, key: str, about: Color | None = None, *, count: int | None = None, **blanks: object) -> str:
        """A sentence about one side, by default the side to move. words.toml lists the blanks."""
        color = about or self.position.turn
        own, other = (f"words.{self.look}.{side}" for side in (color, color.opponent))
        person, rival = ("words.hop", "words.you") if color is self.hop else ("words.you", "words.hop")
        rival_name = side_name(color.opponent, self.look)
        return phrase(
            key,
            variety=str(self.position),
            count=count,
            side=side_name(color, self.look),
            you=phrase(f"{person}.subject"),
            to_you=phrase(f"{person}.object"),
            your=phrase(f"{person}.whose"),
            yours=phrase(f"{person}.owned"),
            they=phrase(f"{rival}.subject") if self.hop else rival_name,
            them=phrase(f"{rival}.object") if self.hop else rival_name,
            own_disc=phrase(f"{own}.disc", count=1),
            own_discs=phrase(f"{own}.disc", count=count),
            own_plural=phrase(f"{own}.disc"),
            points=phrase(f"{own}.points"),
            other_disc=phrase(f"{other}.disc", count=1),
            other_discs=phrase(f"{other}.disc", count=count),
            **blanks,
        )
