"""Turns a stream of bytes into lines of text, within the limits that every reader shares."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lilyflip.errors import NotationError
from lilyflip.rules import Game

MAX_CHARACTERS = 1_000_000
MAX_NESTING = 128
CHUNK = 1 << 16

# UTF-32's marks come first because one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BREAK = re.compile("\r\r\n|\r\n|[\r\n\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Line(NamedTuple):
    number: int
    text: str


class Entry(NamedTuple):
    """One game that has been found but not yet read, so that its errors are its own."""

    line: int | None
    read: Callable[[], Game]


def decode(head: bytes, chunks: Iterable[bytes]) -> Iterator[str]:
    """The text of `chunks`, in the encoding that their first bytes, `head`, show."""
    encoding = _encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
    for chunk in chunks:
        yield _UNDECODED.sub(_western, decoder.decode(chunk))
    yield _UNDECODED.sub(_western, decoder.decode(b"", final=True))


def lines_of(chunks: Iterable[str]) -> Iterator[Line]:
    number, rest = 0, ""
    for chunk in chunks:
        text = rest + _INVISIBLE.sub("", chunk)
        # A chunk may end between CR and LF.
        held = "\r" if text.endswith("\r") else ""
        *whole, rest = _BREAK.split(text.removesuffix(held))
        rest += held
        for line in whole:
            number += 1
            check_size(len(line), number)
            yield Line(number, line)
        check_size(len(rest), number + 1)
    if rest:
        yield Line(number + 1, rest.removesuffix("\r"))


def check_size(characters: int, line: int) -> None:
    if characters > MAX_CHARACTERS:
        raise NotationError(f"line {line}: one line or one game may hold at most {MAX_CHARACTERS:,} characters")


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise NotationError(f"line {line}: brackets may be nested at most {MAX_NESTING} deep")


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    for high_bytes, encoding in ((head[1:200:2], "utf-16-le"), (head[:200:2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return "utf-8"


def _western(byte: re.Match[str]) -> str:
    return byte[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")
