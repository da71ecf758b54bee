"""Reads the Fluent files under locales/. docs/develop/words.md describes how they are written."""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from fluent.syntax.ast import BaseNode, MessageReference, Resource, TermReference
from fluent.syntax.visitor import Visitor

# The entries of this topic can be used in every other.
SHARED_TOPIC = "words"
# An entry runs until the next entry or comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)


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


class _References(Visitor):
    def __init__(self, resource: Resource) -> None:
        self.names: list[str] = []
        self.visit(resource)

    def generic_visit(self, node: BaseNode) -> None:
        if isinstance(node, MessageReference | TermReference):
            self.names.append("-" * isinstance(node, TermReference) + node.id.name)
        super().generic_visit(node)


def _text(language: str, name: str) -> str:
    return (resources.files(__package__) / "locales" / language / f"{name}.ftl").read_text(encoding="utf-8")


@cache
def _parsed(text: str) -> Resource:
    return FluentResource(text)


def topic(language: str, name: str) -> Resource:
    """One whole file of the catalogue."""
    return _parsed(_text(language, name))


@cache
def _entries(language: str, name: str) -> dict[str, str]:
    return {found[1]: found[0] for found in _ENTRY.finditer(_text(language, name))}


@cache
def _bundle(language: str, name: str) -> FluentBundle:
    return FluentBundle([language], _FUNCTIONS, use_isolating=False)


@cache
def _bundle_with(language: str, name: str, entry: str) -> FluentBundle:
    """Only the entry and those that it uses are parsed, since a whole topic takes longer than a hint's search."""
    bundle, texts = _bundle(language, name), _entries(language, SHARED_TOPIC) | _entries(language, name)
    needed = [entry]
    for each in needed:
        resource = _parsed(texts[each])
        bundle.add_resource(resource)
        needed += {*_References(resource).names}.difference(needed)
    return bundle


def preload(language: str, name: str) -> None:
    """Parse every entry of a topic now."""
    for entry in _entries(language, name):
        _bundle_with(language, name, entry)


def _pattern(language: str, key: str) -> tuple[FluentBundle, Any]:
    name, entry, *attribute = key.split(".")
    bundle = _bundle_with(language, name, entry)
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
