"""Something to be said, before it has words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """A whole sentence or label of the catalogue, and the facts that go into it.

    The key "hint.corner.plain" is the attribute `plain` of the entry `corner` in hint.ftl. An argument is a number, a
    text, a square, a tuple of those, or another message. Two arguments are for the voice: `side` is the colour that
    the sentence is about, and `variety` picks among wordings that mean the same.
    """

    key: str
    arguments: Mapping[str, object] = field(hash=False)

    def __init__(self, key: str, /, **arguments: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "arguments", {name: each for name, each in arguments.items() if each is not None})
