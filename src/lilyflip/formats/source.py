"""Turns a stream of bytes into lines of text, within the limits that every reader shares."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from lilyflip.errors import NotationError
from lilyflip.language import Message
from lilyflip.rules import Game

MAX_CHARACTERS = 1_000_000
MAX_NESTING = 128
CHUNK = 1 << 16

_MOST_BLANKS = 8
# Given every encoding to choose from, charset-normalizer takes short Western names for something else.
# It takes "utf_16" only after a byte order mark. Almost any bytes pass for the last two, so they need a zero byte.
_ENCODINGS, _WITH_ZEROS = ["utf_8", "cp1252", "cp932", "utf_16"], ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# It judges a sample in pieces. These must be short and cover it all, or the moves drown the few names.
_SHORTEST_PIECE, _MOST_PIECES = 4, 1024
# In UTF-8 and Shift-JIS, any of these may be part of a longer character.
_PARTS = bytes(range(0x40, 0x100))
_BREAK = re.compile("\r\r\n|\r\n|[\r\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
_DASHES, _UNSEEN = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "\xad\u200c\u200d\u200e\u200f\u202a\u202c"
_TYPOGRAPHY = str.maketrans(_DASHES, "-" * len(_DASHES), _UNSEEN)
# Normalising sorts each run of combining marks in quadratic time, so it is given a few characters at once.
_PIECE = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,32}")

# Gives the items of a long loop, and raises an error if the reading is cancelled meanwhile.
Watched = Callable[[Iterable[Any]], Iterator[Any]]


class Line(NamedTuple):
    number: int
    text: str


class Entry(NamedTuple):
    """One game that has been found but not yet read, so that its errors are its own."""

    line: int | None
    read: Callable[[], Game]


def refusal(line: int | None, cause: Message) -> Entry:
    """An entry for something that stands where a game should, and cannot be read."""

    def read() -> Game:
        raise NotationError(cause)

    return Entry(line, read)


def chunks_of(stream: BinaryIO) -> Iterator[bytes]:
    return iter(partial(stream.read, CHUNK), b"")


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    """The text of `chunks`. The encoding is judged where they stop being ASCII, which may be far into a file."""
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            yield chunk.decode()
        else:
            sample = chunk + next(chunks, b"")
            yield from codecs.iterdecode(chain([sample], chunks), _encoding(sample), "replace")


def tidied(chunks: Iterable[str]) -> Iterator[str]:
    """The text with one kind of line break, and without invisible characters."""
    held = ""
    for chunk in chunks:
        text = held + _INVISIBLE.sub("", chunk)
        # A chunk may end between CR and LF.
        held = "\r" if text.endswith("\r") else ""
        yield _BREAK.sub("\n", text.removesuffix(held))


def lines_of(chunks: Iterable[str]) -> Iterator[Line]:
    """The lines of tidied text. Of blank lines in a row, only the first few are given."""
    number, blanks, rest = 0, 0, ""
    for chunk in chunks:
        text = rest + chunk
        if blanks >= _MOST_BLANKS and text.isspace():
            number, text = number + text.count("\n"), text[text.rfind("\n") + 1 :]
        *whole, rest = text.split("\n")
        for line in whole:
            number += 1
            blanks = 0 if line.strip() else blanks + 1
            if blanks <= _MOST_BLANKS:
                check_size(len(line), number)
                yield Line(number, line)
        check_size(len(rest), number + 1)
    if rest:
        yield Line(number + 1, rest)


def plain(text: str) -> str:
    """The text with full-width characters and typographic dashes made ASCII."""
    return text if text.isascii() else _PIECE.sub(_normalised, text).translate(_TYPOGRAPHY)


def check_size(characters: int, line: int) -> None:
    if characters > MAX_CHARACTERS:
        raise NotationError(Message("errors/files.too-long", line=line, most=MAX_CHARACTERS))


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise NotationError(Message("errors/files.too-deep", line=line, most=MAX_NESTING))


def _encoding(sample: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and most files are ASCII.

    encodings = _WITH_ZEROS if b"\0" in sample else _ENCODINGS
    if encodings is _ENCODINGS and len(sample) >= 2 * CHUNK:
        sample = sample.rstrip(_PARTS)
    piece = max(_SHORTEST_PIECE, len(sample) // _MOST_PIECES)
    matches = from_bytes(
        sample,
        cp_isolation=encodings,
        chunk_size=piece,
        steps=max(1, (len(sample) - 1) // piece),
        threshold=100,  # No text is turned down for looking like noise, as boards do.
        preemptive_behaviour=False,
    )
    if not matches:
        raise NotationError(Message("errors/files.unknown-encoding"))
    # `matches.best()` reads some valid UTF-8 as Windows-1252, and "Frédéric" as Shift-JIS.
    return min(
        matches, key=lambda m: (m.encoding != "utf_8", m.chaos, not str(m).isascii(), encodings.index(m.encoding))
    ).encoding


def _normalised(piece: re.Match[str]) -> str:
    text = unicodedata.normalize("NFKC", piece[0])
    # A few ligatures stand for whole phrases, and would make a line many times longer than its limit.
    return text if len(text) <= 4 * len(piece[0]) else piece[0]
