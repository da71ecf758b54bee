"""The fit of the winning chances."""

import subprocess
import sys

import pytest

from lilyflip.coach.scores.chances import logistic, read_scales
from lilyflip.training.chances import KNOTS, ChanceSample, fit_chances, fit_scale

pytestmark = pytest.mark.slow


def test_the_fit_recovers_the_scale_behind_the_results():
    samples = [ChanceSample(12, score, logistic(score, 7)) for score in range(-30, 31)]
    assert fit_scale(samples) == pytest.approx(7, rel=0.03)


def test_a_tiny_run_writes_a_file_that_the_coach_reads_and_its_seed_repeats(tmp_path):
    out = tmp_path / "chances.json"
    subprocess.run([sys.executable, "-m", "lilyflip.training", "chances", out, "--tiny", "--workers", "1"], check=True)
    assert tuple(read_scales(out.read_text())) == KNOTS
    assert out.read_text() == fit_chances(seed=1, games=5, workers=2)
