"""Elo and its interval."""

import math
from random import Random

import pytest

from lilyflip.arena.summary import elo, score_interval


def test_elo():
    assert [elo(0), elo(0.5), elo(10 / 11), elo(1)] == [-math.inf, 0, pytest.approx(400), math.inf]


def test_a_clean_sweep_has_a_lower_bound_alone():
    assert score_interval([[1, 1]] * 10) == (pytest.approx(0.7225, abs=1e-4), 1)


def test_a_few_level_pairs_prove_little():
    low, high = score_interval([[1, 0]] * 2)
    assert low < 0.2 < 0.8 < high


@pytest.mark.parametrize(("strength", "lopsided"), [(0.5, 0), (0.8, 0), (0.5, 0.4)])
def test_the_interval_holds_the_truth_19_times_in_20(strength, lopsided):
    chance = Random(1)
    held = 0
    for _ in range(500):
        pairs = [[chance.random() < strength + bias for bias in (lopsided, -lopsided)] for _ in range(100)]
        low, high = score_interval([[*map(float, pair)] for pair in pairs])
        held += low < strength < high
    assert 462 <= held <= 492
