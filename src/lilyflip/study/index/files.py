"""Reads a player's files into rows, a piece at a time, and tells which games an index already has."""

import re
import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from lilyflip.errors import NotationError, ReversiError, message_of, printable
from lilyflip.formats import archives, wthor
from lilyflip.formats.reading import entries_in
from lilyflip.formats.source import UnreadGame
from lilyflip.kernel.bit_sliced import replay
from lilyflip.language import Message
from lilyflip.rules import Position
from lilyflip.rules.symmetry import IMAGES
from lilyflip.study.index.rows import Row
from lilyflip.study.index.tables import MOST_GAMES
from lilyflip.study.index.volume import folded
from lilyflip.threads import Cancel

NAME_SUFFIXES = (".jou", ".trn")
MAY_HOLD_NAMES = re.compile(r"\.(jou|trn)", re.IGNORECASE)
"""Files that are so named should be read first, since WTHOR's games have only numbers for names."""
_MARK = struct.Struct("<QIII")
_NO_NAMES, _ANY_NAMES = 0, -1
_KEEPING_THE_START = [
    bytes(images).ljust(256)
    for images, start in zip(IMAGES, Position.start().symmetries(), strict=True)
    if start == Position.start()
]


class ReadSoFar(NamedTuple):
    """How far a file has been read: so many of an archive's members, and so many games of the next."""

    member: int = 0
    games: int = 0


class Filed(NamedTuple):
    row: Row
    source: int
    """The checksum of its file."""
    number: int

    def mark(self) -> bytes:
        """What `Seen` knows it by."""
        row, squares = self.row, self.row.squares
        moves = squares if row.start else min(map(squares.translate, _KEEPING_THE_START))
        game = int.from_bytes(blake2b(f"{row.start}{row.year} ".encode() + moves, digest_size=8).digest())
        names = zlib.crc32(_plain(row.black) + b"\n" + _plain(row.white)) if row.black or row.white else _NO_NAMES
        return _MARK.pack(game, names, self.source, self.number)


class Piece(NamedTuple):
    games: list[Filed]
    faults: list[Message]
    """One for each game or file that was left out."""
    place: ReadSoFar
    """Where to go on from."""
    share: float
    """Roughly how much of the file lies before that."""
    lacks_names: bool = False


class Seen:
    """The same moves in the same year are one game if they come from two files, unless both name other players.

    Within a file every record counts, since two players may well repeat a game.
    """

    def __init__(self, marks: bytes = b"") -> None:
        self._records: set[bytes] = set()
        self._sources: dict[tuple[int, int], int] = {}
        for mark in _MARK.iter_unpack(marks):
            self._note(*mark)

    def is_new(self, mark: bytes) -> bool:
        """It is not new the next time."""
        game, names, source, number = _MARK.unpack(mark)
        alike = (_ANY_NAMES,) if names == _NO_NAMES else (names, _NO_NAMES)
        if any(self._sources.get((game, each), source) != source for each in alike):
            return False
        return self._note(game, names, source, number)

    def _note(self, game: int, names: int, source: int, number: int) -> bool:
        record = _MARK.pack(game, _NO_NAMES, source, number)
        if record in self._records:
            return False
        self._records.add(record)
        for each in (names, _ANY_NAMES):
            self._sources.setdefault((game, each), source)
        return True


class GameFile:
    """A file in any format, or an archive of them.

    `names` has WTHOR's files of names by their suffixes, and gains any newer ones that this file holds.
    """

    def __init__(self, name: str, data: bytes, names: dict[str, bytes], encoding: str | None = None) -> None:
        self._name, self._data, self._names, self._encoding = name, data, names, encoding

    def pieces(self, place: ReadSoFar, cancel: Cancel | None = None) -> Iterator[Piece]:
        """From a place to the end. Each piece is little work, so that a caller can stop after any."""
        is_packed = archives.is_archive(self._data)
        try:
            members = self._members(is_packed)
        except NotationError as error:
            yield Piece([], [_about(self._name, error)], place, 1)
            return
        for at, (name, read) in islice(enumerate(members), place.member, None):
            faults = []
            try:
                first = place.games if at == place.member else 0
                for piece in self._read(name or self._name, read(), first, is_packed, cancel):
                    yield piece._replace(
                        place=ReadSoFar(at, piece.place.games), share=(at + piece.share) / len(members)
                    )
            except NotationError as error:
                faults.append(_about(name or self._name, error))
                if isinstance(error, archives.TooMuchPackedError):
                    yield Piece([], faults, ReadSoFar(len(members)), 1)
                    return
            yield Piece([], faults, ReadSoFar(at + 1), (at + 1) / len(members))

    def _members(self, is_packed: bool) -> list[archives.ArchivedFile]:
        """Those that may hold games."""
        members = [archives.ArchivedFile(self._name, partial(bytes, self._data))]
        if is_packed:
            members = archives.members([self._data], archives.Allowance())
        for suffix in NAME_SUFFIXES:
            found = set(wthor.name_files((member.name for member in members), suffix))
            for data in (member.read() for member in members if member.name in found):
                learn_names(self._names, suffix, data)
            members = [member for member in members if member.name not in found]
        return members

    def _read(self, name: str, data: bytes, first: int, is_packed: bool, cancel: Cancel | None) -> Iterator[Piece]:
        source, is_wthor, lines = zlib.crc32(data), wthor.is_wthor(data), data.count(b"\n") + 1
        entries = entries_in(data, lambda suffix: self._names.get(suffix, b""), cancel, self._encoding)
        count = first
        for batch in _batches(islice(entries, first, None), MOST_GAMES if is_wthor else 16):
            games, faults = [], []
            for number, (entry, row) in enumerate(zip(batch, _outlined(batch), strict=True), count + 1):
                try:
                    found = row or Row.of(entry.read())
                    if found.moves:
                        games.append(Filed(found, source, number))
                except ReversiError as error:
                    faults.append(_about(name, error, number))
            count += len(batch)
            share = count * wthor.RECORD_BYTES / len(data) if is_wthor else (batch[-1].line or 0) / lines
            yield Piece(games, faults, ReadSoFar(0, count), min(share, 1), is_wthor and not self._names.get(".jou"))
        # An archive may hold anything, but a file that was chosen was meant to hold a game.
        if not (count or is_packed):
            raise NotationError(Message("errors/files.no-game"))


def learn_names(names: dict[str, bytes], suffix: str, data: bytes) -> None:
    """Names are only ever added, so the longer file is the newer."""
    names[suffix] = max(names.get(suffix, b""), data[: wthor.MOST_NAME_BYTES], key=len)


def _batches(entries: Iterator[UnreadGame], size: int) -> Iterator[list[UnreadGame]]:
    """If the file turns out to be damaged, the games before the damage still come."""
    batch = []
    try:
        for entry in entries:
            batch.append(entry)
            if len(batch) == size:
                yield batch
                batch = []
    except NotationError:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def _outlined(entries: list[UnreadGame]) -> list[Row | None]:
    """The rows of the games that need no reading one by one, which in a browser would take minutes."""
    outlines = (entry.outline() if entry.outline else None for entry in entries)
    rows = [
        each and Row.made("", each.moves, each.black, each.white, each.event, year=each.year, result=each.result)
        for each in outlines
    ]
    illegal = 0
    if any(rows):
        for step in replay([row.for_kernel() if row else (0, 0, False, b"") for row in rows]):
            illegal |= step.illegal
    return [None if illegal >> number & 1 else row for number, row in enumerate(rows)]


def _about(name: str, error: ReversiError, number: int | None = None) -> Message:
    cause = message_of(error)
    if number:
        cause = Message("errors/places.game", game=number, cause=cause)
    return Message("errors/places.member", name=printable(name[:200]), cause=cause)


@lru_cache(4096)
def _plain(name: str | None) -> bytes:
    """The same for "Tastet Marc" and "Marc Tastet"."""
    return " ".join(sorted(folded(name or "").replace(",", " ").split())).encode(errors="replace")
