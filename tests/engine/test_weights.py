import pytest

from lilyflip import ReversiError
from lilyflip.engine.weights import SHIPPED, Weights


def test_the_shipped_file_is_small_and_written_back_the_same(tmp_path):
    Weights.read(SHIPPED).write(tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == SHIPPED.read_bytes()
    assert SHIPPED.stat().st_size < 5_000_000


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda content: content[:-1], "checksum"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "checksum"),
        (lambda content: content[:8] + b"\2" + content[9:], "has weights format 2"),
        (lambda content: b"", "not a Lilyflip weights file"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage, complaint):
    (tmp_path / "bad").write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(ReversiError, match=complaint):
        Weights.read(tmp_path / "bad")
