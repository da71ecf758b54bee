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

from lilyflip.errors import CancelledError, NotationError, ReversiError, message_of, printable
from lilyflip.formats import archives, csv, ggf, json, pgn, properties, sgf, svg, transcript, wthor, xml
from lilyflip.formats.decoding import Decoder, require_encoding
from lilyflip.formats.errors import GameError, MiswrittenGameError
from lilyflip.formats.moves import SURE_OPENING
from lilyflip.formats.notes import Note
from lilyflip.formats.paste import games as paste
from lilyflip.formats.source import (
    MAX_CHARACTERS,
    TextLine,
    UnreadGame,
    check_size,
    chunks_of,
    lines_of,
    refusal,
    tidied,
)
from lilyflip.language import Message
from lilyflip.rules import Game
from lilyflip.threads import Cancel

Source = str | os.PathLike[str] | bytes | BinaryIO
T = TypeVar("T")
# Gives the WTHOR file of names that has a suffix.
_Names = Callable[[str], bytes]

_SNIFFED_CHARACTERS = 1 << 14
_SIGNS = (json.SIGN, pgn.SIGN, properties.SIGN, svg.SIGN)
_CONTROL = re.compile("[\x01-\x08]")


def parse_game(text: str | bytes, *, encoding: str | None = None) -> Game:
    """The one game or position in a text, in any format. `encoding` is that of bytes, if it should not be judged."""
    if not isinstance(text, str | bytes):
        raise NotationError(f"a game is text or bytes, not {reprlib.repr(text)}")
    check_size(len(text), 1)
    reading = _Reading(encoding=encoding)
    entries = reading.text([text]) if isinstance(text, str) else reading.source(text)
    found = _read_each(entries)
    _, game = next(found)
    second = next(found, None)
    if isinstance(game, GameError):
        game.number = game.number if second else None
        raise game
    if second:
        line, _ = second
        key = "errors/files.second-game-on-line" if line else "errors/files.second-game"
        raise MiswrittenGameError(Message(key, line=line), game)
    return game


def read_games(
    source: Source, on_error: Callable[[GameError], object] | None = None, *, encoding: str | None = None
) -> Iterator[Game]:
    """Each game in a file, given as a path, as bytes or as an open binary stream.

    A bad game raises a `GameError`, after which the iterator can go on. Or it is passed to `on_error`, and skipped.
    `encoding` is that of its text, if it should not be judged from the bytes.
    """

    def is_good(found: Game | GameError) -> bool:
        if isinstance(found, GameError):
            if on_error is None:
                raise found
            on_error(found)
        return isinstance(found, Game)

    # Unlike a generator, `filter` survives an exception.
    return filter(is_good, (found for _, found in placed_games(source, None, encoding)))  # type: ignore[arg-type]


def placed_games(
    source: Source, cancel: Cancel | None = None, encoding: str | None = None
) -> Iterator[tuple[int | None, Game | GameError]]:
    """Each game or its error, with the line on which it begins.

    `cancel` is asked before every line and every game, and ends the reading with a `CancelledError`.
    """
    reading = _Reading(cancel, encoding)
    return _read_each(reading.watched(reading.source(source)))


def games_in_files(
    files: Iterable[tuple[str, bytes]], cancel: Cancel | None = None, encoding: str | None = None
) -> Iterator[Game | GameError]:
    """The games of several files, each with its name. WTHOR's files of names serve the others."""
    reading = _Reading(cancel, encoding)
    members = [archives.ArchivedFile(name, partial(bytes, content)) for name, content in files]
    return (found for _, found in _read_each(reading.watched(reading.archive(members, lambda _: b"", packed=False))))


def entries_in(data: bytes, names_in: _Names, cancel: Cancel | None, encoding: str | None) -> Iterator[UnreadGame]:
    """The games of a file that is no archive, not yet read. `names_in` gives WTHOR's files of names."""
    reading = _Reading(cancel, encoding)
    return reading.watched(reading.stream(io.BytesIO(data), names_in, packed=True))


def _read_each(entries: Iterator[UnreadGame]) -> Iterator[tuple[int | None, Game | GameError]]:
    number = 0
    for number, (line, read, _) in enumerate(entries, 1):
        found: Game | GameError
        try:
            found = read()
        except ReversiError as error:
            found = error if isinstance(error, GameError) else MiswrittenGameError(message_of(error))
            found.number, found.line = number, line
        yield line, found
    if not number:
        raise NoGameError(Message("errors/files.no-game"))


class NoGameError(NotationError):
    """Nothing in the input looks like a game or a position."""


class _Reading:
    """Finds the entries of one source, and stops when it is told to."""

    def __init__(self, cancel: Cancel | None = None, encoding: str | None = None) -> None:
        self._cancel = cancel
        self._encoding = require_encoding(encoding)
        self._allowance = archives.Allowance()

    def watched(self, items: Iterable[T]) -> Iterator[T]:
        return iter(items) if self._cancel is None else _until_cancelled(items, self._cancel)

    def source(self, source: Source) -> Iterator[UnreadGame]:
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

    def stream(self, stream: BinaryIO, names_in: _Names = lambda _: b"", packed: bool = False) -> Iterator[UnreadGame]:
        rest = self.watched(chunks_of(stream))
        head = next(rest, b"")
        archives.refuse_documents(head)
        if archives.is_archive(head):
            if packed:
                raise NotationError(Message("errors/files.nested-archive"))
            return self.archive(archives.members(chain([head], rest), self._allowance), names_in)
        if wthor.is_wthor(head):
            return wthor.entries(head, rest, names_in)
        decoder = Decoder(self._encoding)
        return decoder.noting(self.text(decoder.text(chain([head], rest))))

    def archive(
        self, members: list[archives.ArchivedFile], names_beside: _Names, packed: bool = True
    ) -> Iterator[UnreadGame]:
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
                entries = self.stream(io.BytesIO(read()), names_in, packed)
                # An archive may hold anything, but a file that was chosen was meant to hold a game.
                if (first := next(entries, None)) is not None:
                    yield from chain([first], entries)
                elif not packed:
                    raise NoGameError(Message("errors/files.no-game"))
            except NotationError as error:
                if not name or isinstance(error, archives.TooMuchPackedError):
                    raise
                yield refusal(
                    None, Message("errors/places.member", name=printable(name[:200]), cause=message_of(error))
                )

    def text(self, chunks: Iterable[str]) -> Iterator[UnreadGame]:
        chunks = tidied(chunks)
        head = ""
        while len(head.lstrip()) < _SNIFFED_CHARACTERS and len(head) < MAX_CHARACTERS:
            if (chunk := next(chunks, None)) is None:
                break
            head += chunk
        chunks = chain([head], chunks)
        head = head[: head.find("\n", len(head) - len(head.lstrip()) + _SNIFFED_CHARACTERS) + 1 or None]
        if "\0" in head or len(_CONTROL.findall(head)) > len(head) / 10:
            raise NotationError(Message("errors/files.not-text"))
        if head.lstrip().startswith("{\\rtf"):
            raise NotationError(Message("errors/files.rtf"))
        if xml.is_xml(head):
            return xml.entries(chunks, self.watched)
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


def _until_cancelled(items: Iterable[T], cancel: Cancel) -> Iterator[T]:
    for item in items:
        if cancel.is_set():
            raise CancelledError("the reading was cancelled")
        yield item


def _tree_entries(lines: Iterator[TextLine]) -> Iterator[UnreadGame]:
    for tree in properties.trees(lines):
        yield UnreadGame(tree.line, partial(ggf.read if ggf.is_ggf(tree) else sgf.read, tree))


def _noting_strays(entries: Iterator[UnreadGame], head: str) -> Iterator[UnreadGame]:
    """GGF, SGF and JSON skip the text between their records. The first game says so if that holds a transcript."""

    def noted(read: Callable[[], Game]) -> Game:
        game = read()
        game.notes.append(Note(Message("errors/notes.stray-moves")))
        return game

    if any(len(transcript.moves_of(line) or ()) >= SURE_OPENING for line in head.splitlines()):
        yield from (UnreadGame(line, partial(noted, read)) for line, read, _ in islice(entries, 1))
    yield from entries
