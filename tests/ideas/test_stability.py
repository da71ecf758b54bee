"""Stable discs, beside the naive version and beside every way that a game could go on."""

import pytest

from lilyflip.ideas.parts.stability import stable_discs
from lilyflip.rules import Color, squares_of
from support.boards import careless_game
from support.naive.rules import anchored, ever_flipped, read


def stable(position, color):
    return set(map(str, squares_of(stable_discs(position, color))))


@pytest.mark.parametrize("seed", range(10))
def test_the_naive_version_finds_the_same_discs(seed):
    for position in careless_game(seed).positions:
        board, _ = read(position)
        assert [stable(position, color) for color in Color] == [anchored(board, side) for side in "XO"]


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_moves_flips_a_stable_disc(seed):
    position = careless_game(seed).positions[-5]
    found = stable(position, Color.BLACK) | stable(position, Color.WHITE)
    assert found
    assert not found & ever_flipped(read(position)[0])
