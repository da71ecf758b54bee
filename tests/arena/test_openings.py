"""The openings of a match."""

import pytest

import lilyflip as lf
from lilyflip.arena.openings import BALANCE, DEPTH, balanced_openings


def test_openings_are_level():
    for opening in balanced_openings(4, 8, seed=1):
        assert len(opening) == 8
        assert abs(lf.analyse(lf.Game(moves=opening).position, DEPTH)[0].score) <= BALANCE


def test_a_seed_gives_one_list_which_a_longer_match_extends():
    assert balanced_openings(3, 8, seed=1)[:2] == balanced_openings(2, 8, seed=1) != balanced_openings(2, 8, seed=2)


def test_the_four_first_moves_are_one_opening():
    with pytest.raises(lf.ReversiError, match="found only 1 of 2"):
        balanced_openings(2, 1, seed=1)


def test_no_opening():
    assert balanced_openings(2, 0, seed=1) == [(), ()]
