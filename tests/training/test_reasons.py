"""Fitting what each sign is worth, and what tempts a learner."""

import json
import sys

import numpy as np
import pytest

from lilyflip.ideas.parts.readings import STAGES, fitted
from lilyflip.ideas.syllabus import SIGNS
from lilyflip.training.__main__ import main
from lilyflip.training.reasons import SignSample, fit_learner, fit_worth
from support.environment import require_compiled

NAMES = [sign.name for sign in SIGNS]


def planted(weights, twins=()):
    """Positions whose losses and learners follow the weights. The second of the twins mostly goes with the first."""
    chance, vector = np.random.default_rng(1), np.array([weights.get(name, 0) for name in NAMES])
    for _ in range(1500):
        sizes = chance.normal(size=(6, len(NAMES)))
        if twins:
            first, second = map(NAMES.index, twins)
            sizes[:, second] = sizes[:, first] + chance.normal(0, 0.3, 6)
        scores = sizes @ vector
        picks = [int(np.argmax(scores + chance.gumbel(size=6))) for _ in range(4)]
        yield SignSample(STAGES[0], sizes, sizes, scores.max() - scores, {1: picks})


def near(weights):
    return pytest.approx(dict.fromkeys(NAMES, 0) | weights, abs=0.15)


def whole(weights):
    return dict.fromkeys(NAMES, 0) | weights


def test_the_fit_recovers_planted_worths():
    worths = {"corner": 5, "replies": 2, "odd-region": 1}
    assert whole(fit_worth(list(planted(worths)))["together"]) == near(worths)


def test_a_sign_that_only_comes_with_another_of_its_aim_gets_credit_alone_but_not_together():
    fit = fit_worth(list(planted({"replies": 2}, twins=("replies", "flips"))))
    assert whole(fit["together"]) == near({"replies": 2})
    assert fit["alone"]["flips"] > 1.5


def test_the_fit_recovers_a_planted_learner():
    weights = {"corner": 1.5, "flips": -1}
    assert whole(fit_learner(list(planted(weights)), 1)) == near(weights)


@pytest.mark.slow
def test_the_command_writes_files_that_the_coach_reads_and_that_follow_from_the_seed(tmp_path, monkeypatch):
    require_compiled()

    def run(seed, workers):
        (folder := tmp_path / f"{seed}-{workers}").mkdir()
        arguments = ["reasons", str(folder), "--tiny", "--seed", str(seed), "--workers", str(workers)]
        monkeypatch.setattr(sys, "argv", ["training", *arguments])
        with pytest.raises(SystemExit, match="0"):
            main()
        return {file.name: json.loads(file.read_text()) for file in folder.iterdir()}

    first = run(1, 1)
    assert first == run(1, 2)
    assert first["worths.json"]["together"] != run(2, 1)["worths.json"]["together"]
    for name, table in (("worths.json", "together"), ("worths.json", "alone"), ("learners.json", "1")):
        assert (
            set() < {sign for stage in STAGES for sign in fitted(tmp_path / "1-1" / name, table, stage)} <= set(NAMES)
        )
