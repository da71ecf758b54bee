import re
import subprocess
import sys

import pytest

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.kernel.units import DISC
from support.environment import require_compiled

pytestmark = pytest.mark.slow


def train(folder, out, *options):
    command = [sys.executable, "-m", "lilyflip.training", "weights", out, "--folder", folder, "--tiny", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_tiny_run_learns_and_resumes_to_the_same_weights(tmp_path):
    require_compiled()
    whole = train(tmp_path, tmp_path / "whole.bin", "--workers", "2")
    assert whole.returncode == 0, whole.stderr
    tables, _, network = re.findall(r"unseen games ([\d.]+) -> ([\d.]+)", whole.stdout)
    assert all(float(after) < float(before) for before, after in (tables, network))
    assert any(Weights.read(tmp_path / "whole.bin").probes)

    for lost in ("games-2-0001.npy", "weights-2.bin", "weights-3.bin"):
        (tmp_path / "tiny" / lost).unlink()
    resumed = train(tmp_path, tmp_path / "resumed.bin", "--workers", "1")
    assert "Generation 1" not in resumed.stdout
    assert (tmp_path / "resumed.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()

    other_seed = train(tmp_path, tmp_path / "other.bin", "--seed", "2")
    assert (other_seed.returncode, "holds another run" in other_seed.stderr) == (2, True)


def test_the_network_is_trained_on_the_scores_that_the_search_will_give():
    require_compiled()
    from lilyflip.training import network, selfplay

    weights = Weights.read(SHIPPED)
    samples = selfplay.play_games(weights, selfplay.Style(1, 4, 0.0), 10, "seed")
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), 1 << 16)
    samples["score"] = [selfplay.search_score(search, *board, 0, 0)[0] / DISC for board in samples["board"].tolist()]
    unclipped = samples[abs(samples["score"]) < 60]
    assert network.typical_error(unclipped, weights) < 0.1
    assert network.typical_error(unclipped, weights._replace(network=b"")) > 1
