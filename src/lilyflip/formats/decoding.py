"""Turns a file's bytes into text, and says when its encoding had to be assumed."""

import codecs
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from lilyflip.errors import NotationError, ReversiError, quoted
from lilyflip.formats.errors import GameError
from lilyflip.formats.notes import Note
from lilyflip.formats.source import UnreadGame
from lilyflip.language import Message
from lilyflip.rules import Game

# The notes that concern a whole file.
DOUBTS = ("errors/notes.assumed-encoding", "errors/notes.lost-letters")

# Given every encoding to choose from, a detector takes a short Western name for something else.
_USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp932")


def require_encoding(name: str | None) -> str | None:
    try:
        if name is not None:
            "".encode(name)
    except (LookupError, TypeError, ValueError):
        raise ReversiError(Message("errors/files.unknown-encoding", text=quoted(name))) from None
    return name


class Decoder:
    """Decodes one file, in the encoding that its reader names or else in the one that it seems to have."""

    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._doubts: dict[str, Note] = {}
        self._has_told = False

    def text(self, chunks: Iterator[bytes]) -> Iterator[str]:
        """The encoding is judged where the bytes stop being ASCII, which may be far into a file."""
        for chunk in chunks:
            if self._encoding is None and chunk.isascii() and b"\0" not in chunk:
                yield chunk.decode()
            else:
                sample = chunk + next(chunks, b"")
                yield from self._decoded(chain([sample], chunks), self._encoding or self._detected(sample))

    def noting(self, entries: Iterator[UnreadGame]) -> Iterator[UnreadGame]:
        """Any doubt about the encoding is a note on the next game, and on each later one whose words it touches."""
        return (
            UnreadGame(entry.line, partial(self._noted, entry.read)) if self._doubts else entry for entry in entries
        )

    def _detected(self, sample: bytes) -> str:
        import chardet  # Slow to import, and most files are ASCII.

        encoding = chardet.detect(sample, include_encodings=_USUAL)["encoding"]
        if encoding is None:
            raise NotationError(Message("errors/files.not-text"))
        if not encoding.lower().startswith("utf"):
            name = "Shift-JIS (cp932)" if codecs.lookup(encoding).name == "cp932" else "Windows-1252 (cp1252)"
            self._doubts["assumed"] = Note(Message("errors/notes.assumed-encoding", encoding=quoted(name)))
        return encoding

    def _decoded(self, chunks: Iterator[bytes], encoding: str) -> Iterator[str]:
        try:
            for text in codecs.iterdecode(chunks, encoding, "replace"):
                if "\ufffd" in text:
                    self._doubts["lost"] = Note(Message("errors/notes.lost-letters", encoding=quoted(encoding)))
                yield text
        except UnicodeError:
            raise NotationError(Message("errors/files.other-encoding", encoding=quoted(encoding))) from None

    def _noted(self, read: Callable[[], Game]) -> Game:
        try:
            return self._with_doubts(read())
        except GameError as error:
            error.game = error.game and self._with_doubts(error.game)
            raise

    def _with_doubts(self, game: Game) -> Game:
        words = "".join([game.black or "", game.white or "", *game.tags, *game.tags.values()])
        if not self._has_told or not words.isascii():
            game.notes += self._doubts.values()
        self._has_told = True
        return game
