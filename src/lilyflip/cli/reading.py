"""Reads the positions that a command is given: as an argument, in a file, or on standard input."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lilyflip.cli.arguments import looks_like_board
from lilyflip.errors import NotationError, ReversiError
from lilyflip.rules import Game, Position

_COMMENT = re.compile(r"[;%#].*")
_TRANSCRIPT = re.compile(r"\s*[a-z]\d[a-z\d\s]*", re.IGNORECASE)


class Entry(NamedTuple):
    """A position and where it was found; `place` is empty for an argument."""

    position: Position
    place: str


def read_positions(source: str) -> list[Entry]:
    """Every position in the source. All are read at once, so that a bad line is found before any long search."""
    if source == "-":
        if sys.stdin is None:
            raise ReversiError("standard input is closed")
        return _entries(sys.stdin.buffer.read(), "standard input")
    # Path.exists raises on a name that is too long, as a pasted text can be.
    if os.path.exists(source):  # noqa: PTH110
        try:
            return _entries(Path(source).read_bytes(), source)
        except OSError as error:
            raise ReversiError(f"cannot read {source}: {error.strerror}") from None
    text = _COMMENT.sub("", source)
    if not (looks_like_board(text) or _TRANSCRIPT.fullmatch(text)):
        raise NotationError(f"{source!r} is not a file, a position or a transcript")
    return [Entry(_parse(text), "")]


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Put the place in front of any error's message."""
    try:
        yield
    except ReversiError as error:
        raise type(error)(f"{place}: {error}" if place else str(error)) from None


def _entries(data: bytes, name: str) -> list[Entry]:
    # Windows PowerShell writes UTF-16.
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    entries = []
    for number, line in enumerate(data.decode(encoding, errors="replace").splitlines(), 1):
        if text := _COMMENT.sub("", line).strip():
            place = f"{name}, line {number}"
            with errors_at(place):
                entries.append(Entry(_parse(text), place))
    if not entries:
        raise NotationError(f"{name} holds no position")
    return entries


def _parse(text: str) -> Position:
    if looks_like_board(text):
        return Position.from_string(text)
    if not _TRANSCRIPT.fullmatch(text):
        raise NotationError("this is not a position or a transcript")
    moves = re.findall(r"\S\d*", text)
    victorian = Position.empty()
    is_victorian = moves[0].lower() in map(str, victorian.legal_moves())
    return Game(victorian if is_victorian else None, moves).position
