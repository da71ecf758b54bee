import gzip
import struct
import zlib

import numpy as np
import pytest

from lilyflip import Game, ReversiError
from lilyflip.engine import Limits, value_moves
from lilyflip.engine.evaluation.calibration import UNCALIBRATED
from lilyflip.engine.evaluation.patterns import STAGE_SIZE
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.kernel.units import HIDDEN, LINES, ROW_ZERO, WIDTH
from lilyflip.rules import Scoring
from support.games import DRAW


def test_the_shipped_file_is_small_and_written_back_the_same(tmp_path):
    Weights.read(SHIPPED).write(tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == SHIPPED.read_bytes()
    assert len(gzip.compress(SHIPPED.read_bytes())) <= 3_500_000


def test_a_file_of_version_one_still_opens_and_plays(tmp_path):
    tables = Weights.read(SHIPPED).without_network()
    body = tables.stages + tables.probes + tables.tables
    (tmp_path / "old").write_bytes(b"LilyEval" + struct.pack("<II", 1, zlib.crc32(body)) + body)
    assert Weights.read(tmp_path / "old") == tables

    position, limits = Game(moves=DRAW[:20]).position, Limits(depth=2)
    old = value_moves(position, limits, Scoring.DISCS, kept=KeptSearch(1, tmp_path / "old"))
    assert old.values == value_moves(position, limits._replace(rough=True), Scoring.DISCS).values
    assert old.values != value_moves(position, limits, Scoring.DISCS).values


def test_a_file_of_version_two_opens_as_a_wide_network_with_idle_units(tmp_path):
    shipped = Weights.read(SHIPPED)
    rows = np.frombuffer(shipped.rows, np.uint8).reshape(-1, WIDTH).copy()
    layers = np.frombuffer(shipped.layers, "<i2").reshape(65, LINES, HIDDEN).copy()
    layers[:, :-2] = layers[20, :-2]
    rows[:, 64:], layers[:, 64:WIDTH], layers[:, :, 16:] = ROW_ZERO, 0, 0

    tables = np.frombuffer(shipped.tables, np.uint8).reshape(-1, STAGE_SIZE)
    narrow = np.concatenate([layers[0, :64], layers[0, WIDTH:-2], layers[:, -2], layers[:, -1]])[:, :16]
    parts = np.diff(tables, axis=0, prepend=np.uint8(0)), rows[:, :64], narrow
    body = shipped.stages + shipped.probes + b"".join(part.tobytes() for part in parts)
    (tmp_path / "old").write_bytes(b"LilyEval" + struct.pack("<II", 2, zlib.crc32(body)) + body)
    wide = shipped._replace(rows=rows.tobytes(), layers=layers.tobytes(), calibration=UNCALIBRATED)
    assert Weights.read(tmp_path / "old") == wide


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda content: content[:-1], "checksum"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "checksum"),
        (lambda content: content[:8] + b"\4" + content[9:], "has weights format 4"),
        (lambda content: b"", "not a Lilyflip weights file"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage, complaint):
    (tmp_path / "bad").write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(ReversiError, match=complaint):
        Weights.read(tmp_path / "bad")
