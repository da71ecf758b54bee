"""Splits a file into chunks and its text into lines, within the limits that every reader shares."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, BinaryIO, NamedTuple

from lilyflip.errors import NotationError
from lilyflip.language import Message
from lilyflip.rules import Game, Result

MAX_CHARACTERS = 1_000_000
MAX_NESTING = 128
CHUNK = 1 << 16

_MOST_BLANKS = 8
_BREAKS = ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029")
# The last two are the readers' own marks.
_INVISIBLE = "\ufeff\u200b\u2060\x1a\ufdd0\ufdd1"
_DASHES, _UNSEEN = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "\xad\u200c\u200d\u200e\u200f\u202a\u202c"
_TYPOGRAPHY = str.maketrans(_DASHES, "-" * len(_DASHES), _UNSEEN)
# Normalising sorts each run of combining marks in quadratic time, so it is given a few characters at once.
_PIECE = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,32}")

# Gives the items of a long loop, and raises an error if the reading is cancelled meanwhile.
Watched = Callable[[Iterable[Any]], Iterator[Any]]


class TextLine(NamedTuple):
    number: int
    text: str


class Outline(NamedTuple):
    """A game from the usual start, whose moves are squares but may not be legal."""

    moves: bytes
    black: str | None
    white: str | None
    event: str | None
    year: int
    result: Result | None


class UnreadGame(NamedTuple):
    """One game that has been found but not yet read, so that its errors are its own."""

    line: int | None
    read: Callable[[], Game]
    outline: Callable[[], Outline | None] | None = None
    """Far quicker than `read`, for a caller that checks many games at once."""


def refusal(line: int | None, cause: Message) -> UnreadGame:
    """An entry for something that stands where a game should, and cannot be read."""

    def read() -> Game:
        raise NotationError(cause)

    return UnreadGame(line, read)


def chunks_of(stream: BinaryIO) -> Iterator[bytes]:
    return iter(partial(stream.read, CHUNK), b"")


def tidied(chunks: Iterable[str]) -> Iterator[str]:
    """The text with one kind of line break, and without invisible characters."""
    held = ""
    for chunk in chunks:
        text = held + chunk
        for character in _INVISIBLE:
            text = text.replace(character, "")
        # A chunk may end between CR and LF.
        held = "\r" if text.endswith("\r") else ""
        text = text.removesuffix(held)
        for line_break in _BREAKS:
            text = text.replace(line_break, "\n")
        yield text


def lines_of(chunks: Iterable[str]) -> Iterator[TextLine]:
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
                if len(line) > MAX_CHARACTERS:
                    check_size(len(line), number)
                # Twice as quick as `TextLine(number, line)`, and a file of games may have millions.
                yield tuple.__new__(TextLine, (number, line))
        check_size(len(rest), number + 1)
    if rest:
        yield TextLine(number + 1, rest)


def plain(text: str) -> str:
    """The text with full-width characters and typographic dashes made ASCII."""
    return text if text.isascii() else _PIECE.sub(_normalised, text).translate(_TYPOGRAPHY)


def check_size(characters: int, line: int) -> None:
    if characters > MAX_CHARACTERS:
        raise NotationError(Message("errors/files.too-long", line=line, most=MAX_CHARACTERS))


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise NotationError(Message("errors/files.too-deep", line=line, most=MAX_NESTING))


def _normalised(piece: re.Match[str]) -> str:
    text = unicodedata.normalize("NFKC", piece[0])
    # A few ligatures stand for whole phrases, and would make a line many times longer than its limit.
    return text if len(text) <= 4 * len(piece[0]) else piece[0]
