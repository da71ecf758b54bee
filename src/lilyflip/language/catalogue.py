"""Reads the Fluent files under locales/. docs/develop/words.md describes how they are written."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from fluent.syntax.ast import Resource

# The entries of this topic can be used in every other.
SHARED_TOPIC = "words"


class Items(FluentType):
    """A list of squares or names, which the catalogue joins with ALL or ANY, or takes one of with NTH."""

    def __init__(self, items: Sequence[str], language: str) -> None:
        self.items, self._language = items, language

    def joined(self, how: str, start: int = 1) -> str:
        *earlier, last = self.items[start - 1 :]
        if not earlier:
            return last
        comma = fill(self._language, "words.list.comma", {})
        return fill(self._language, f"words.list.{how}", {"earlier": comma.join(earlier), "last": last})


_FUNCTIONS: dict[str, Any] = {
    "ALL": lambda items: items.joined("all"),
    "ANY": lambda items, start=1: items.joined("any", start),
    "NTH": lambda items, number: items.items[number - 1],
    "PICK": lambda variety, ways: zlib.crc32(variety.encode()) // 7 % ways + 1,
}


@cache
def topic(language: str, name: str) -> Resource:
    """One file of the catalogue. Each is parsed when it is first needed, since all of them take a while."""
    path = resources.files(__package__) / "locales" / language / f"{name}.ftl"
    return FluentResource(path.read_text(encoding="utf-8"))


@cache
def _bundle(language: str, name: str) -> FluentBundle:
    bundle = FluentBundle([language], _FUNCTIONS, use_isolating=False)
    for each in {name: None, SHARED_TOPIC: None}:
        bundle.add_resource(topic(language, each))
    return bundle


def _pattern(language: str, key: str) -> tuple[FluentBundle, Any]:
    name, entry, *attribute = key.split(".")
    bundle = _bundle(language, name)
    message = bundle.get_message(entry)
    return bundle, message.attributes.get(".".join(attribute)) if attribute else message.value


def has(language: str, key: str) -> bool:
    """Whether an entry that exists has this attribute."""
    return _pattern(language, key)[1] is not None


def fill(language: str, key: str, arguments: Mapping[str, object]) -> str:
    """The text of an entry. A missing entry or argument is a fault in the program or the catalogue."""
    bundle, pattern = _pattern(language, key)
    text, faults = bundle.format_pattern(pattern, dict(arguments)) if pattern else ("", ["there is no such message"])
    if faults:
        raise LookupError(f"{language}/{key}: {faults[0]}")
    return str(text)
