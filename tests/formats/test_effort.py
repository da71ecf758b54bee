"""Reading takes time in proportion to its input, and stops when it is told to."""

import gzip
import unicodedata
from itertools import count
from types import SimpleNamespace

import pytest

from lilyflip import CancelledError, parse_game
from lilyflip.formats import source
from lilyflip.formats.reading import placed_games


def test_normalising_never_meets_a_long_run_of_combining_marks(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    assert parse_game("\uff46\uff15 d6\nword" + "\u0301" * 15000 + "\u0316" * 15000).transcript() == "f5d6"
    assert max(lengths) < 40


def test_normalising_does_not_multiply_a_line():
    assert len(source.plain("\ufdfa" * 1000)) == 1000


def test_a_run_of_blank_lines_is_skipped_and_still_counted():
    lines = list(source.lines_of(["\n" * 50_000, " \t\n" * 50_000, "f5"]))
    assert len(lines) < 10
    assert lines[-1] == (100_001, "f5")


@pytest.mark.parametrize(
    "data",
    [
        b"\n" * 2**22,
        b"words\n" * 1000,
        b'[Event "x"]\n' + b"words\n" * 1000,
        b"(;GM[2];B[f5])" + b"words\n" * 1000,
        b"black,moves\nAl,f5d6\n" + b",\n" * 1000,
        b'{"moves": "f5"}' * 1000,
        b'{"a": [' + b"{}, " * 1000 + b"1]}",
        gzip.compress(b"\n" * 2**22),
    ],
    ids=["blank", "paste", "pgn", "sgf", "csv", "json", "one object", "gzip"],
)
def test_reading_stops_when_cancelled_even_if_no_game_comes(data):
    asked = count()
    with pytest.raises(CancelledError):
        list(placed_games(data, SimpleNamespace(is_set=lambda: next(asked) >= 20)))
