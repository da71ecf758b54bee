"""A bundle is some entries of one shelf, as a text that a browser can store without understanding it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import MISSING, fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from lilyflip.history.coding import BAD_DATA, field_readers, to_json
from lilyflip.history.entries import (
    EndgamesPlayed,
    Entry,
    LessonStep,
    LessonTried,
    LineCounted,
    MixedEndgame,
    OpeningTry,
    PuzzleTried,
    RepertoireChoice,
    SetWork,
    Study,
)
from lilyflip.history.saved_games import (
    CostsDigest,
    GameDigest,
    GameJudged,
    IdeasDigest,
    Leftover,
    MistakesDigest,
    SavedGame,
)

VERSION = 1
LONGEST = 2**21
"""In characters. A longer text was not written by Lilyflip, and is not parsed."""

_ROOMY = 2**17
# So that refusing a table is never dearer than reading one.
_MOST_BAD_ROWS = 100
_KINDS: dict[str, type[Entry]] = {
    each.kind: each
    for each in (
        *(
            SavedGame,
            GameJudged,
            Study,
            LessonStep,
            LessonTried,
            PuzzleTried,
            OpeningTry,
            RepertoireChoice,
            EndgamesPlayed,
            SetWork,
        ),
        *(MixedEndgame, LineCounted),
        *(GameDigest, MistakesDigest, IdeasDigest, CostsDigest, Leftover),
    )
}


class Unpacked(NamedTuple):
    entries: list[Entry]
    is_whole: bool
    """False if any of it is damaged, or from a newer release."""


def unpack(text: str, shelf: str) -> Unpacked:
    with suppress(*BAD_DATA):
        if len(text) <= LONGEST and (bundle := json.loads(text))["version"] == VERSION:
            found = [entry for kind, table in bundle["tables"].items() for entry in _read(kind, table)]
            entries = [entry for entry in found if entry and entry.shelf == shelf]
            return Unpacked(entries, len(entries) == len(found))
    return Unpacked([], False)


def _read(name: str, table: Any) -> Iterator[Entry | None]:
    """None stands for what cannot be read."""
    if name not in _KINDS:
        yield None
        return
    kind: type = _KINDS[name]
    names, *rows = table
    readers, bad = [field_readers(kind)[each] for each in names], 0
    for row in rows:
        try:
            yield kind(**{each: read(value) for each, read, value in zip(names, readers, row, strict=True)})
        except BAD_DATA:
            yield None
            if (bad := bad + 1) == _MOST_BAD_ROWS:
                return


def pack(entries: Sequence[Entry]) -> list[str]:
    """As few bundles as will hold them."""
    if not entries:
        return []
    kinds = dict.fromkeys(type(each) for each in entries)
    tables = {kind.kind: _table([each for each in entries if type(each) is kind]) for kind in kinds}
    text = to_json({"version": VERSION, "tables": tables})
    if len(text) <= _ROOMY or len(entries) == 1:
        return [text]
    size = max(len(entries) // (len(text) // _ROOMY + 2), 1)
    return [part for start in range(0, len(entries), size) for part in pack(entries[start : start + size])]


def _table(entries: Sequence[Entry]) -> list[Sequence[object]]:
    """The fields' names, and then a row for each entry. A field that is at its default in all is left out."""
    defaults = _defaults(entries[0].kind)
    names = [name for name, usual in defaults.items() if any(getattr(each, name) != usual for each in entries)]
    return [names, *map(attrgetter(*names), entries)]


@cache
def _defaults(kind: str) -> dict[str, object]:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(_KINDS[kind])
    }
