"""Opens zip and gzip files, and names the office documents that cannot be read."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from lilyflip.errors import NotationError
from lilyflip.formats.source import CHUNK
from lilyflip.language import Message

MAX_UNPACKED_BYTES = 64 * 2**20

_ZIP, _GZIP = (b"PK\3\4", b"PK\5\6"), b"\x1f\x8b"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError)


class ArchivedFile(NamedTuple):
    """A file in an archive. A gzip file's one member has no name."""

    name: str
    read: Callable[[], bytes]


class TooMuchPackedError(NotationError):
    """The archives of one reading unpack to more than the limit."""


class Allowance:
    """Counts the bytes that all the archives of one reading unpack to, even those that turn out to be damaged."""

    def __init__(self) -> None:
        self._used = 0

    def take(self, size: int) -> None:
        self._used += size
        _check_size(self._used)


def is_archive(head: bytes) -> bool:
    return head.startswith((*_ZIP, _GZIP))


def refuse_documents(head: bytes) -> None:
    if head.startswith(_OLD_OFFICE):
        raise NotationError(Message("errors/files.office"))
    if head.startswith(b"%PDF-"):
        raise NotationError(Message("errors/files.pdf"))
    if head[257:263] in (b"ustar\0", b"ustar "):
        raise NotationError(Message("errors/files.tar"))


def members(chunks: Iterable[bytes], allowance: Allowance) -> list[ArchivedFile]:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        _check_size(len(data))
    stream = io.BytesIO(data)
    if data.startswith(_GZIP):
        return [ArchivedFile("", partial(_unpacked, partial(gzip.GzipFile, fileobj=stream), allowance))]
    try:
        archive = zipfile.ZipFile(stream)
    except _DAMAGE:
        raise NotationError(Message("errors/files.damaged-zip")) from None
    _refuse_office(archive.namelist(), bytes(data[:200]))
    files = [file for file in archive.infolist() if not file.filename.endswith("/") and not _is_hidden(file.filename)]
    _check_size(sum(file.file_size for file in files))
    return [ArchivedFile(file.filename, partial(_unzipped, archive, file, allowance)) for file in files]


def _refuse_office(names: list[str], head: bytes) -> None:
    """Today's office files are zip files, and OpenDocument's name their kind in their first bytes."""
    if "xl/workbook.xml" in names or "xl/workbook.bin" in names or b"opendocument.spreadsheet" in head:
        raise NotationError(Message("errors/files.workbook"))
    if "word/document.xml" in names or b"opendocument.text" in head:
        raise NotationError(Message("errors/files.document"))
    if "Index/Document.iwa" in names:
        raise NotationError(Message("errors/files.iwork"))


def _is_hidden(name: str) -> bool:
    return PurePosixPath(name).name.startswith(".") or name.startswith("__MACOSX/")


def _unzipped(archive: zipfile.ZipFile, file: zipfile.ZipInfo, allowance: Allowance) -> bytes:
    if file.flag_bits & 1:
        raise NotationError(Message("errors/files.locked"))
    # The zipfile module unpacks the other methods with no bound on memory.
    if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotationError(Message("errors/files.unusual-packing"))
    return _unpacked(partial(archive.open, file), allowance)


def _unpacked(opened: Callable[[], gzip.GzipFile | IO[bytes]], allowance: Allowance) -> bytes:
    chunks = []
    try:
        with opened() as file:
            while chunk := file.read(CHUNK):
                allowance.take(len(chunk))
                chunks.append(chunk)
    except TooMuchPackedError:
        raise
    except _DAMAGE:
        raise NotationError(Message("errors/files.damaged-archive")) from None
    return b"".join(chunks)


def _check_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise TooMuchPackedError(Message("errors/files.archive-too-large", most=MAX_UNPACKED_BYTES >> 20))
