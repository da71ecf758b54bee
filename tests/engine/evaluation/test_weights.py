import gzip
import struct
import zlib

import numpy as np
import pytest

from lilyflip import Game, ReversiError, kernel
from lilyflip.engine import Limits, value_moves
from lilyflip.engine.evaluation import narrow_network
from lilyflip.engine.evaluation.calibration import UNCALIBRATED
from lilyflip.engine.evaluation.patterns import STAGE_SIZE
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.kernel.units import FULL_WIDTH, INFINITY
from lilyflip.rules import Scoring
from lilyflip.rules.position import sides
from support.games import DRAW


def test_the_shipped_file_is_small_and_written_back_the_same(tmp_path):
    Weights.read(SHIPPED).write(tmp_path / "copy")
    assert Weights.read(tmp_path / "copy") == Weights.read(SHIPPED)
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


def test_a_file_of_version_two_scores_as_its_own_network_says(tmp_path):
    shipped, chance, shapes = Weights.read(SHIPPED), np.random.default_rng(1), narrow_network.SHAPES
    rows, layers = chance.integers(-14, 15, (45_668, 64)), chance.integers(-60, 61, (68 + 65 + 65, 16))
    tables = np.frombuffer(shipped.tables, np.uint8).reshape(-1, STAGE_SIZE)
    parts = np.diff(tables, axis=0, prepend=np.uint8(0)), (rows + 14).astype(np.uint8), layers.astype("<i2")
    body = shipped.stages + shipped.probes + b"".join(part.tobytes() for part in parts)
    (tmp_path / "old").write_bytes(b"LilyEval" + struct.pack("<II", 2, zlib.crc32(body)) + body)
    old = Weights.read(tmp_path / "old")
    assert old.calibration == UNCALIBRATED

    searches = [kernel.Search(kernel.Evaluator(*each.arguments()), 1 << 16) for each in (old, old.without_network())]
    for position in Game(moves=DRAW).positions[4:50:5]:
        (own, other), empties = sides(position), position.empties
        legal, other_legal = kernel.moves(own, other), kernel.moves(other, own)
        score, rough = (search.run(own, other, 0, -INFINITY, INFINITY, FULL_WIDTH, None)[0] for search in searches)
        sums = np.tile(rows[empties], (8, 1))
        for place, squares in enumerate(shapes.patterns()[:64]):
            base, digits = (6, {own: 4, other: 5, legal: 1, other_legal: 2}) if place < 40 else (3, {own: 1, other: 2})
            held = [sum(digit for discs, digit in digits.items() if discs >> square & 1) for square in squares]
            sums[place % 8] += rows[shapes.row_starts()[place // 8] + np.polyval(held[::-1], base)]
        inputs = [*sums.clip(0, 31).sum(0), rough, 8 * legal.bit_count(), 8 * other_legal.bit_count(), 0]
        hidden = ((inputs @ layers[:68] >> 6) + layers[68 + empties]).clip(0, 8191)
        assert score == rough + (hidden @ layers[68 + 65 + empties] + 512 >> 10) != rough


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
