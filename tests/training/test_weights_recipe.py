import os
import re
import subprocess
import sys

import pytest

from lilyflip import Color, Position, kernel, solve
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.kernel.units import DISC
from lilyflip.training.selfplay import Style, play_games, search_score
from support.environment import require_compiled

pytestmark = pytest.mark.slow
# A GPU adds in any order, so its results do not repeat.
ON_THE_PROCESSOR = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}


def train(folder, out, *options):
    command = [sys.executable, "-m", "lilyflip.training", "weights", out, "--folder", folder, "--tiny", *options]
    return subprocess.run(command, capture_output=True, text=True, env=ON_THE_PROCESSOR)


def test_a_tiny_run_learns_and_resumes_to_the_same_weights(tmp_path):
    require_compiled()
    whole = train(tmp_path, tmp_path / "whole.bin", "--workers", "2")
    assert whole.returncode == 0, whole.stderr
    tables, _, network = re.findall(r"unseen games ([\d.]+) -> ([\d.]+)", whole.stdout)
    assert all(float(after) < float(before) for before, after in (tables, network))
    assert any(Weights.read(tmp_path / "whole.bin").probes)
    assert any(Weights.read(tmp_path / "whole.bin").calibration)

    for lost in ("games-2-00001.npy", "weights-2.bin", "weights-3.bin"):
        (tmp_path / "tiny" / lost).unlink()
    resumed = train(tmp_path, tmp_path / "resumed.bin", "--workers", "1")
    assert "Generation 1" not in resumed.stdout
    assert (tmp_path / "resumed.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()

    other_seed = train(tmp_path, tmp_path / "other.bin", "--seed", "2")
    assert (other_seed.returncode, "holds another run" in other_seed.stderr) == (2, True)


def test_a_run_that_starts_from_a_file_keeps_its_tables(tmp_path):
    require_compiled()
    run = train(tmp_path, tmp_path / "out.bin", "--start", SHIPPED, "--workers", "1")
    assert run.returncode == 0, run.stderr
    before, after = Weights.read(SHIPPED), Weights.read(tmp_path / "out.bin")
    assert (after.tables == before.tables, after.rows == before.rows) == (True, False)


def test_perfect_play_labels_every_position_with_its_exact_result():
    require_compiled()
    style = Style(1, exact_empties=8, hindsight=0.8, band=range(1, 9), lead_in_depth=1, haste=0.5)
    samples = play_games(Weights.read(SHIPPED), style, 100, [1])
    assert len(samples) > 700
    for board, score in samples.tolist():
        assert solve(Position(*board.tolist(), Color.BLACK)).score == score


def test_the_network_is_trained_on_the_scores_that_the_search_will_give():
    require_compiled()
    from lilyflip.training import network

    weights = Weights.read(SHIPPED)
    samples = play_games(weights, Style(1, 4, 0.0), 10, [1])
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), 1 << 16)
    samples["score"] = [search_score(search, *board, 0, 0)[0] / DISC for board in samples["board"].tolist()]
    unclipped = network.Samples()
    unclipped.add(samples[abs(samples["score"]) < 60])
    assert network.typical_error(unclipped, weights) < 0.1
    assert network.typical_error(unclipped, weights.without_network()) > 1
