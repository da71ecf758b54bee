"""A few thousand games of an index, as named parts. A question needs few of them, so the rest can stay in storage."""

import json
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, islice
from operator import attrgetter
from typing import TypeVar

from lilyflip.errors import ReversiError
from lilyflip.language import Message
from lilyflip.rules import Color
from lilyflip.study.index.rows import Row
from lilyflip.study.index.tables import tables_of

VERSION = 1
ABOUT, PLAYERS, CHOSEN = "about", "players", "chosen"
_ROWS_IN_A_PART = 64

T = TypeVar("T")


class Volume:
    """Its games are numbered in the order of their years."""

    def __init__(self, parts: dict[str, bytes], is_whole: bool = False) -> None:
        self.parts, self.is_whole = parts, is_whole
        about = json.loads(parts[ABOUT])
        if about["version"] != VERSION:
            raise ReversiError(Message("errors/index.other-version"))
        self.years = [int(year) for year, _ in about["years"]]
        self._firsts = [0, *accumulate(int(games) for _, games in about["years"])]

    @staticmethod
    def of(rows: Iterable[Row]) -> "Volume":
        """Of at most `MOST_GAMES`."""
        ordered = sorted(rows, key=attrgetter("year"))
        players: dict[str, tuple[list[int], list[int]]] = {}
        fold = cache(folded)
        for number, row in enumerate(ordered):
            for side, name in enumerate((row.black, row.white)):
                if name:
                    players.setdefault(fold(name), ([], []))[side].append(number)
        about = {"version": VERSION, "years": list(Counter(row.year for row in ordered).items())}
        parts = {ABOUT: as_json(about), PLAYERS: as_json(players), **dict(tables_of(ordered))}
        for first in range(0, len(ordered), _ROWS_IN_A_PART):
            parts[part_with(first)] = as_json(ordered[first : first + _ROWS_IN_A_PART])
        return Volume(parts, is_whole=True)

    def __len__(self) -> int:
        return self._firsts[-1]

    def row(self, number: int) -> Row:
        return Row(*json.loads(self.parts[part_with(number)])[number % _ROWS_IN_A_PART])

    def year_of(self, number: int) -> int:
        return self.years[bisect_right(self._firsts, number) - 1]

    def span(self, since: int | None, until: int | None) -> tuple[int, int]:
        """The range of the numbers of these years' games. Any limit leaves out those that have no year."""
        if since is None and until is None:
            return 0, len(self)
        end = len(self.years) if until is None else bisect_right(self.years, until)
        return self._firsts[bisect_left(self.years, max(since or 1, 1))], self._firsts[end]

    def lacks_players(self, words: list[str], color: Color | None) -> bool:
        return PLAYERS not in self.parts and self._remembered(words, color) is None

    def _remembered(self, words: list[str], color: Color | None) -> set[int] | None:
        """What `played_by` last gave, if it was asked the same."""
        asked, numbers = json.loads(self.parts.get(CHOSEN, b"[0,0]"))
        return set(numbers) if asked == [words, color] else None

    def played_by(self, words: list[str], color: Color | None) -> set[int]:
        """The games of each player who has all the words in their name."""
        if (numbers := self._remembered(words, color)) is not None:
            return numbers
        players = json.loads(self.parts[PLAYERS])
        names = list(players)
        for word in words:
            names = [name for name in names if word in name]
        sides = [side for side, each in enumerate(Color) if color in (None, each)]
        numbers = {number for name in names for side in sides for number in players[name][side]}
        self.parts[CHOSEN] = as_json([[words, color], sorted(numbers)])
        return numbers


class MissingPartsError(Exception):
    """A question needs parts that are still in storage."""

    def __init__(self, wanted: list[tuple[Volume, str]]) -> None:
        super().__init__()
        self.wanted = wanted


def require(parts: Iterable[tuple[Volume, str]]) -> None:
    if missing := [(volume, name) for volume, name in parts if name not in volume.parts]:
        raise MissingPartsError(missing)


def part_with(number: int) -> str:
    return f"games-{number // _ROWS_IN_A_PART}"


def folded(name: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return letters if letters.isascii() else "".join(each for each in letters if not "\u0300" <= each <= "\u036f")


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
