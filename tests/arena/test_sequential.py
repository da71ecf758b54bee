"""The sequential test decides rightly about as often as it promises."""

import random

import pytest

from lilyflip import ReversiError
from lilyflip.arena.sequential import SequentialTest


def decided(test, score, chance):
    pairs = []
    while (verdict := test.verdict(pairs)) is None:
        pairs.append([float(chance.random() < score) for _ in range(2)])
    return verdict


@pytest.mark.parametrize(("score", "is_stronger"), [(0.5, False), (0.64, True)])
def test_it_errs_about_one_time_in_twenty(score, is_stronger):
    chance = random.Random(1)
    errors = sum(decided(SequentialTest(100), score, chance) is not is_stronger for _ in range(200))
    assert 0 < errors <= 16


def test_a_few_wins_or_half_pairs_settle_nothing():
    test = SequentialTest(20)
    assert test.verdict([[1, 1]] * 5) is None
    assert test.evidence([[1]] * 500) == 0
    assert test.verdict([[1, 1]] * 30) is True


@pytest.mark.parametrize("elo", [0, -5, 401, float("nan")])
def test_the_gain_must_be_sensible(elo):
    with pytest.raises(ReversiError, match="above 0 and at most 400 Elo"):
        SequentialTest(elo)
