import subprocess
import sys

import pytest

from lilyflip.engine.weights import Weights
from support.environment import require_compiled

pytestmark = pytest.mark.slow


def train(folder, out, *options):
    command = [sys.executable, "-m", "lilyflip.training", "weights", out, "--folder", folder, "--tiny", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_tiny_run_learns_and_resumes_to_the_same_weights(tmp_path):
    require_compiled()
    whole = train(tmp_path, tmp_path / "whole.bin", "--workers", "2")
    assert whole.returncode == 0, whole.stderr
    before, after = whole.stdout.split("unseen games ")[1].split(" discs")[0].split(" -> ")
    assert float(after) < float(before)
    assert any(Weights.read(tmp_path / "whole.bin").probes)

    for lost in ("games-2-0001.npy", "weights-2.bin"):
        (tmp_path / "tiny" / lost).unlink()
    resumed = train(tmp_path, tmp_path / "resumed.bin", "--workers", "1")
    assert "Generation 1" not in resumed.stdout
    assert (tmp_path / "resumed.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()

    other_seed = train(tmp_path, tmp_path / "other.bin", "--seed", "2")
    assert (other_seed.returncode, "holds another run" in other_seed.stderr) == (2, True)
