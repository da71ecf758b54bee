"""Recognises a format from its content, and reads the games in it one at a time."""

import io
import os
import re
import reprlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, TypeVar

from lilyflip.errors import CancelledError, NotationError, ReversiError, printable
from lilyflip.formats import archives, csv, ggf, json, pgn, properties, sgf, svg, transcript, wthor
from lilyflip.formats.errors import GameError, MiswrittenGameError
from lilyflip.formats.moves import SURE_OPENING
from lilyflip.formats.paste import games as paste
from lilyflip.formats.source import (
    MAX_CHARACTERS,
    NOT_TEXT,
    Entry,
    Line,
    check_size,
    chunks_of,
    decode,
    lines_of,
    refusal,
    tidied,
)
from lilyflip.rules import Game

Source = str | os.PathLike[str] | bytes | BinaryIO
T = TypeVar("T")
# Gives the WTHOR file of names that has a suffix.
_Names = Callable[[str], bytes]

_SNIFFED_CHARACTERS = 1 << 14
_SIGNS = (json.SIGN, pgn.SIGN, properties.SIGN, svg.SIGN)
_CONTROL = re.compile("[\x01-\x08]")


def parse_game(text: str | bytes) -> Game:
    """The one game or position in a text, in any format."""
    if not isinstance(text, str | bytes):
        raise NotationError(f"a game is text or bytes, not {reprlib.repr(text)}")
    check_size(len(text), 1)
    entries = _Reading().text([text]) if isinstance(text, str) else _Reading().source(text)
    found = _outcomes(entries)
    _, game = next(found)
    second = next(found, None)
    if isinstance(game, GameError):
        game.number = game.number if second else None
        raise game
    if second:
        place = f" on line {second[0]}" if second[0] else ""
        raise MiswrittenGameError(f"one game was expected, but a second begins{place}", game)
    return game


def read_games(source: Source, on_error: Callable[[GameError], object] | None = None) -> Iterator[Game]:
    """Each game in a file, given as a path, as bytes or as an open binary stream.

    A bad game raises a `GameError`, after which the iterator can go on. Or it is passed to `on_error`, and skipped.
    """

    def is_good(outcome: Game | GameError) -> bool:
        if isinstance(outcome, GameError):
            if on_error is None:
                raise outcome
            on_error(outcome)
        return isinstance(outcome, Game)

    # Unlike a generator, `filter` survives an exception.
    return filter(is_good, (outcome for _, outcome in placed_games(source)))  # type: ignore[arg-type]


def placed_games(
    source: Source, cancelled: Callable[[], bool] | None = None
) -> Iterator[tuple[int | None, Game | GameError]]:
    """Each game or its error, with the line on which it begins.

    `cancelled` is asked before every line and every game, and ends the reading with a `CancelledError`.
    """
    reading = _Reading(cancelled)
    return _outcomes(reading.watched(reading.source(source)))


def _outcomes(entries: Iterator[Entry]) -> Iterator[tuple[int | None, Game | GameError]]:
    number = 0
    for number, (line, read) in enumerate(entries, 1):
        outcome: Game | GameError
        try:
            outcome = read()
        except ReversiError as error:
            outcome = error if isinstance(error, GameError) else MiswrittenGameError(str(error))
            outcome.number, outcome.line = number, line
        yield line, outcome
    if not number:
        raise NoGameError("no game or position was found")


class NoGameError(NotationError):
    """Nothing in the input looks like a game or a position."""


class _Reading:
    """Finds the entries of one source, and stops when it is told to."""

    def __init__(self, cancelled: Callable[[], bool] | None = None) -> None:
        self._cancelled = cancelled

    def watched(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if self._cancelled and self._cancelled():
                raise CancelledError("the reading was cancelled")
            yield item

    def source(self, source: Source) -> Iterator[Entry]:
        if isinstance(source, str | os.PathLike):
            if "\0" in os.fspath(source):
                raise ReversiError(f"{reprlib.repr(source)} is not the name of a file")
            try:
                with Path(source).open("rb") as file:
                    yield from self.stream(file, partial(wthor.names_beside, Path(source)))
            except OSError as error:
                raise ReversiError(f"cannot read {os.fspath(source)[:200]}: {error.strerror}") from None
        elif isinstance(source, bytes | bytearray):
            yield from self.stream(io.BytesIO(source))
        elif hasattr(source, "read") and isinstance(source.read(0), bytes):
            yield from self.stream(source)
        else:
            raise ReversiError(f"games are read from a path, bytes or a binary stream, not {reprlib.repr(source)}")

    def stream(self, stream: BinaryIO, names_in: _Names = lambda _: b"", packed: bool = False) -> Iterator[Entry]:
        rest = self.watched(chunks_of(stream))
        head = next(rest, b"")
        archives.refuse_documents(head)
        if archives.is_archive(head):
            if packed:
                raise NotationError("this is an archive inside an archive: unpack it first")
            return self.archive(archives.members(chain([head], rest)), names_in)
        if wthor.is_wthor(head):
            return wthor.entries(head, rest, names_in)
        return self.text(decode(chain([head], rest)))

    def archive(self, members: list[archives.Member], names_beside: _Names) -> Iterator[Entry]:
        names = [member.name for member in members]
        name_files = {suffix: set(wthor.name_files(names, suffix)) for suffix in (".jou", ".trn")}

        @cache
        def names_in(suffix: str) -> bytes:
            packed = (member.read() for member in members if member.name in name_files[suffix])
            return max(packed, key=len, default=b"") or names_beside(suffix)

        for name, read in self.watched(members):
            if any(name in files for files in name_files.values()):
                continue
            try:
                yield from self.stream(io.BytesIO(read()), names_in, packed=True)
            except NotationError as error:
                if not name:
                    raise
                yield refusal(None, f"{printable(name[:200])}: {error}")

    def text(self, chunks: Iterable[str]) -> Iterator[Entry]:
        chunks = tidied(chunks)
        head = ""
        while len(head.lstrip()) < _SNIFFED_CHARACTERS and len(head) < MAX_CHARACTERS:
            if (chunk := next(chunks, None)) is None:
                break
            head += chunk
        chunks = chain([head], chunks)
        head = head[: head.find("\n", len(head) - len(head.lstrip()) + _SNIFFED_CHARACTERS) + 1 or None]
        if "\0" in head or len(_CONTROL.findall(head)) > len(head) / 10:
            raise NotationError(NOT_TEXT)
        if head.lstrip().startswith("{\\rtf"):
            raise NotationError("this is an RTF document: save it as plain text")
        # The earliest sign decides, since a name or a comment may look like another format.
        signs = {found.start(): sign for sign in _SIGNS if (found := sign.search(head))}
        sign = signs[min(signs)] if signs else None
        start = json.list_at(head, len(head) < _SNIFFED_CHARACTERS)
        if start is not None or sign is json.SIGN:
            return _noting_strays(json.entries(chunks, start, self.watched), head)
        lines = self.watched(lines_of(chunks))
        if sign is properties.SIGN:
            return _noting_strays(_tree_entries(lines), head)
        if sign:
            return pgn.entries(lines) if sign is pgn.SIGN else svg.entries(lines)
        layout = csv.layout_of(list(lines_of([head[:MAX_CHARACTERS]])))
        return csv.entries(lines, layout) if layout else paste.entries(lines)


def _tree_entries(lines: Iterator[Line]) -> Iterator[Entry]:
    for tree in properties.trees(lines):
        yield Entry(tree.line, partial(ggf.read if ggf.is_ggf(tree) else sgf.read, tree))


def _noting_strays(entries: Iterator[Entry], head: str) -> Iterator[Entry]:
    """GGF, SGF and JSON skip the text between their records. The first game says so if that holds a transcript."""

    def noted(read: Callable[[], Game]) -> Game:
        game = read()
        game.notes.append("A line of moves outside the records was not read: give it on its own.")
        return game

    if any(len(transcript.moves_of(line) or ()) >= SURE_OPENING for line in head.splitlines()):
        yield from (Entry(line, partial(noted, read)) for line, read in islice(entries, 1))
    yield from entries
