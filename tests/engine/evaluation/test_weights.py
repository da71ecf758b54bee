import gzip
import struct
import zlib

import pytest

from lilyflip import Game, ReversiError
from lilyflip.engine import Limits, value_moves
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.rules import Scoring
from support.games import DRAW


def test_the_shipped_file_is_small_and_written_back_the_same(tmp_path):
    Weights.read(SHIPPED).write(tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == SHIPPED.read_bytes()
    assert len(gzip.compress(SHIPPED.read_bytes())) <= 4_000_000


def test_a_file_of_version_one_still_opens_and_plays(tmp_path):
    tables = Weights.read(SHIPPED)._replace(network=b"")
    body = tables.stages + tables.probes + tables.tables
    (tmp_path / "old").write_bytes(b"LilyEval" + struct.pack("<II", 1, zlib.crc32(body)) + body)
    assert Weights.read(tmp_path / "old") == tables

    position, limits = Game(moves=DRAW[:20]).position, Limits(depth=2)
    old = value_moves(position, limits, Scoring.DISCS, kept=KeptSearch(1, tmp_path / "old"))
    assert old.values == value_moves(position, limits._replace(rough=True), Scoring.DISCS).values
    assert old.values != value_moves(position, limits, Scoring.DISCS).values


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda content: content[:-1], "checksum"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "checksum"),
        (lambda content: content[:8] + b"\3" + content[9:], "has weights format 3"),
        (lambda content: b"", "not a Lilyflip weights file"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage, complaint):
    (tmp_path / "bad").write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(ReversiError, match=complaint):
        Weights.read(tmp_path / "bad")
