"""Mining puzzles."""

import subprocess
import sys

import pytest

from lilyflip import analyse, kernel
from lilyflip.puzzles.collection import parse_puzzles
from lilyflip.training.mining.gathering import write_puzzles
from lilyflip.training.mining.proof import leads, only_win
from support.boards import positions_with

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not kernel.COMPILED, reason="mining needs the compiled kernel")]


def test_a_seed_gives_the_same_file_with_any_number_of_workers(tmp_path):
    one, two = tmp_path / "one.jsonl", tmp_path / "two.jsonl"
    command = [sys.executable, "-m", "lilyflip.training", "puzzles", one, "--count", "4", "--workers", "1"]
    subprocess.run(command, check=True)
    write_puzzles(two, 4, 1, 2)
    assert one.read_text() == two.read_text()
    assert len(parse_puzzles(one.read_text())) == 4


def test_the_quick_proofs_agree_with_valuing_every_move():
    verdicts = set()
    for position in positions_with(9, 40):
        best, second, *_ = analyse(position, 60, tournament=False)
        clear, sole = best.score >= max(0, second.score + 4), best.score > 0 >= second.score
        assert leads(position, best.move, None, 4) == clear
        assert not leads(position, second.move, None, 4)
        assert only_win(position) == (best.move if sole else None)
        verdicts.add((clear, sole))
    assert verdicts >= {(True, True), (True, False), (False, False)}
