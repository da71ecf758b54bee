"""Reads the names in whatever a teacher types or pastes, and says which of them are new to a class."""
# ruff: noqa: RUF001 - the full-width marks are meant

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import Literal

from lilyflip.history.players import LONGEST_NAME
from lilyflip.language import Message, Voice
from lilyflip.language.languages import languages
from lilyflip.service.views import View

Fate = Literal["added", "known", "heading", "repeated", "long", "full"]
EVERY_COLUMN = -1

# Lines above a heading, such as the name of the class.
_MOST_TITLES = 3
_SEPARATOR = re.compile(r" *[,;\t、，；､] *")
_LETTER = r"(?=[^\W\d]|\")"
_NUMBER = r"(?:[(（]?\d{1,3} ?[.)．）]|[①-⑳㉑-㉟㊱-㊿])"
_MARKER = re.compile(rf"^(?:{_NUMBER}\s*|\d{{1,3}}(?:番|\s*[-–:：])?\s+|[-–—*•◦▪●○・·]\s*){_LETTER}|^{_NUMBER} ")
_NEXT_NUMBER = re.compile(rf" (?={_NUMBER} ?{_LETTER})")
# What comes along unseen from a web page or a word processor. Joiners stay, since some scripts need them.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ue000-\uf8ff]")


@dataclass(frozen=True)
class ListedName(View):
    name: str
    fate: Fate
    """`known` is in the class already, `repeated` is higher up the list, and `full` found no room."""


def columns_of(text: str) -> list[list[str]]:
    """One list of names, or several if the text looks like a table, where only the teacher knows which is meant."""
    rows = [row for row in map(_cells, text.splitlines()) if any(row)]
    widths = [len(row) for row in rows if len(row) > 1]
    if not widths or max(map(widths.count, widths)) < max(len(rows) * 2 / 3, 2):
        return [[cell for row in rows for cell in row if cell]]
    columns = [[cell for cell in column if cell] for column in zip_longest(*rows) if any(column)]
    # The others hold register numbers, dates or marks.
    return [column for column in columns if _has_words(column[1:] or column)] or columns


def sort_out(names: Sequence[str], present: Iterable[str], room: int) -> list[ListedName]:
    """A name that comes twice is added once, so that a list which is pasted twice does not double the class."""
    known, listed = set(map(plain, present)), set[str]()
    found: dict[tuple[str, Fate], ListedName] = {}
    top = enumerate(names[: _MOST_TITLES + 1])
    titles = next((place for place, name in top if _is_heading(name)), 0)
    for place, name in enumerate(names):
        key = plain(name)
        fate: Fate = "full"
        if place < titles or _is_heading(name):
            fate = "heading"
        elif len(name) > LONGEST_NAME:
            fate = "long"
        elif key in known:
            fate = "known"
        elif key in listed:
            fate = "repeated"
        elif len(listed) < room:
            fate = "added"
            listed.add(key)
        found.setdefault((key, fate), ListedName(name, fate))
    return list(found.values())


def plain(name: str) -> str:
    """The same for two ways of typing one name."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")


def _cells(line: str) -> list[str]:
    line = re.sub(r"[^\S\t]+", " ", unicodedata.normalize("NFC", _UNSEEN.sub("", line))).strip(" ")
    if _MARKER.match(line):
        line = _NEXT_NUMBER.sub("\t", line)
    line = _SEPARATOR.sub("\t", line)
    cells = line.split("\t") if line.count('"') % 2 else next(csv.reader([line], delimiter="\t"))
    return [_MARKER.sub("", " ".join(cell.split())) for cell in cells]


def _has_words(cells: Sequence[str]) -> bool:
    return any(map(str.isalpha, "".join(cells)))


def _is_heading(name: str) -> bool:
    return plain(name).rstrip(" :") in _headings()


@cache
def _headings() -> set[str]:
    lists = (Voice(language=each).text(Message("class.name-headings")) for each in languages())
    return {plain(heading.strip()) for each in lists for heading in each.split(",")}
