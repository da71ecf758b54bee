"""Recognises a format from its content, and reads the games in it one at a time."""

import io
import os
import reprlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from lilyflip.errors import NotationError, ReversiError
from lilyflip.formats import csv, ggf, pgn, properties, quest, sgf, svg, transcript, wthor
from lilyflip.formats.errors import GameError, MiswrittenGameError
from lilyflip.formats.source import CHUNK, Entry, Line, check_size, decode, lines_of
from lilyflip.rules import Game

Source = str | os.PathLike[str] | bytes | BinaryIO

_SNIFFED_CHARACTERS = 1 << 14


def parse_game(text: str | bytes) -> Game:
    """The one game or position in a text, in any format."""
    if not isinstance(text, str | bytes):
        raise NotationError(f"a game is text or bytes, not {reprlib.repr(text)}")
    check_size(len(text), 1)
    entries = _text_entries(lines_of([text])) if isinstance(text, str) else _entries(text)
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


def placed_games(source: Source) -> Iterator[tuple[int | None, Game | GameError]]:
    """Each game or its error, with the line on which it begins."""
    return _outcomes(_entries(source))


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


def _entries(source: Source) -> Iterator[Entry]:
    if isinstance(source, str | os.PathLike):
        if "\0" in os.fspath(source):
            raise ReversiError(f"{reprlib.repr(source)} is not the name of a file")
        try:
            with Path(source).open("rb") as file:
                yield from _stream_entries(file, Path(source))
        except OSError as error:
            raise ReversiError(f"cannot read {os.fspath(source)[:200]}: {error.strerror}") from None
    elif isinstance(source, bytes | bytearray):
        yield from _stream_entries(io.BytesIO(source), None)
    elif hasattr(source, "read") and isinstance(source.read(0), bytes):
        yield from _stream_entries(source, None)
    else:
        raise ReversiError(f"games are read from a path, bytes or a binary stream, not {reprlib.repr(source)}")


def _stream_entries(stream: BinaryIO, path: Path | None) -> Iterator[Entry]:
    head = stream.read(CHUNK)
    rest = iter(partial(stream.read, CHUNK), b"")
    if wthor.is_wthor(head):
        return wthor.entries(head, rest, path)
    return _text_entries(lines_of(decode(head, chain([head], rest))))


def _text_entries(lines: Iterator[Line]) -> Iterator[Entry]:
    head: list[Line] = []
    size = 0
    while size < _SNIFFED_CHARACTERS and (line := next(lines, None)):
        head.append(line)
        size += len(line.text) + 1
    text = "\n".join(line.text for line in head)
    if "\0" in text:
        raise NotationError("this is neither text nor a WTHOR file of games")
    lines = chain(head, lines)
    readers = {pgn.SIGN: pgn.entries, properties.SIGN: _tree_entries, quest.SIGN: quest.entries, svg.SIGN: svg.entries}
    # The earliest sign decides, since a name or a comment may look like another format.
    signs = {found.start(): reader for sign, reader in readers.items() if (found := sign.search(text))}
    if signs:
        return signs[min(signs)](lines)
    layout = csv.layout_of(head)
    return csv.entries(lines, layout) if layout else transcript.entries(lines)


def _tree_entries(lines: Iterator[Line]) -> Iterator[Entry]:
    for tree in properties.trees(lines):
        yield Entry(tree.line, partial(ggf.read if ggf.is_ggf(tree) else sgf.read, tree))
