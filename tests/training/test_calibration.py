"""The fit of the calibration."""

import numpy as np
import pytest

from lilyflip.engine.evaluation.calibration import Calibration
from lilyflip.training.calibration import READING, fit_calibration


@pytest.mark.parametrize(("empties", "depth"), [(30, 1), (30, 6), (15, 9), (45, 12), (40, 17)])
def test_the_fit_recovers_a_slope_and_the_last_movers_advantage_even_at_greater_depths(empties, depth):
    chance, readings = np.random.default_rng(1), np.zeros(200_000, READING)
    readings["empties"], readings["depth"] = chance.integers((13, 1), (60, 13), (len(readings), 2)).T
    readings["score"] = chance.normal(0, 100, len(readings))
    flattery = np.where(readings["depth"] % 2, 8, -8)
    readings["truth"] = np.rint(chance.normal(1.1 * readings["score"] - flattery, 20))
    calibration, flattered = Calibration(fit_calibration(readings)), 8 if depth % 2 else -8
    for score in (-100, 0, 100):
        assert calibration.corrected(score, empties, depth) == pytest.approx(1.1 * score - flattered, abs=2)
