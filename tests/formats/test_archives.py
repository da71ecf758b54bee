"""Zip and gzip files are opened within a limit, and office files are told how to be saved."""

import gzip
import io
import zipfile

import pytest

from lilyflip import NotationError, parse_game, read_games
from lilyflip.formats import archives
from support.games import DRAW
from support.wthor import name_file, wthor


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def test_a_gzip_file():
    assert parse_game(gzip.compress('[Black "Zoé"]\nf5d6'.encode("utf-16"))).black == "Zoé"


def test_every_file_of_a_zip_is_read_and_one_that_cannot_be_is_named():
    files = {"a/": "", "a/one.txt": "f5d6", "README": "Games", "__MACOSX/a/._one.txt": "\0\5", "logo.png": b"\0\1\0\0"}
    errors = []
    games = read_games(zipped(files | {"in.zip": zipped({}), "two.sgf": "(;GM[2];B[d3])"}), errors.append)
    assert [game.transcript() for game in games] == ["f5d6", "d3"]
    assert [error.cause.partition(":")[0] for error in errors] == ["logo.png", "in.zip"]


def test_a_packed_wthor_file_finds_its_names_inside_or_beside(tmp_path):
    games, names = wthor((DRAW, 32)), name_file(20, "???", "Al", "Zoé")
    assert parse_game(zipped({"base/WTH_2024.wtb": games, "base/WTHOR.JOU": names})).white == "Zoé"
    (tmp_path / "WTHOR.JOU").write_bytes(names)
    for data in (zipped({"WTH_2024.wtb": games}), gzip.compress(games)):
        (tmp_path / "packed").write_bytes(data)
        assert next(read_games(tmp_path / "packed")).white == "Zoé"


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a": data[:600], "b": data[600:]})])
def test_the_limit_on_the_unpacked_size(monkeypatch, pack):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 2**20)
    with pytest.raises(NotationError, match="at most 1 MiB"):
        next(read_games(pack(b"f5d6;\n" * 174_763)))
    assert next(read_games(pack(b"f5d6;\n" * 174_762))).transcript() == "f5d6"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "save it as CSV"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED), "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "save it as CSV"),
        (zipped({"word/document.xml": "f5d6"}), "save it as plain text"),
        (rb"{\rtf1\ansi\f0 f5d6c3}", "save it as plain text"),
        (zipped({"a": "f5d6"})[:40], "damaged or cut short"),
        (gzip.compress(b"f5d6")[:-6], "damaged or cut short"),
        (zipped({"a": "f5d6"}, zipfile.ZIP_BZIP2), "unpack it first"),
    ],
    ids=["xlsx", "ods", "xls", "docx", "rtf", "cut zip", "cut gzip", "bzip2"],
)
def test_what_cannot_be_opened_says_what_to_do(data, advice):
    with pytest.raises(NotationError, match=advice):
        parse_game(data)
