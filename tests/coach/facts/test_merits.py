"""Merits at the limits of their definitions, and on random games. X is to move in each drawing."""

import pytest

from lilyflip.ideas.parts.stability import stable_discs
from lilyflip.rules import Color, Position, squares_of
from support.boards import careless_game, sketch
from support.ideas import merits_of
from support.naive.rules import anchored, ever_flipped, read


def kinds(position, move):
    return {fact.kind for fact in merits_of(position, [move])}


def test_first_moves_are_equal_only_in_the_diagonal_start():
    parallel = Position.empty().play("d4").play("d5").play("e4").play("e5")
    assert "first-move" in kinds(Position.start(), "d3")
    assert "first-move" not in kinds(parallel, "d6")


def test_ending_the_game_forces_no_pass():
    assert "forces-pass" not in kinds(sketch("- O X"), "a1")


def test_equal_moves_have_no_merit_that_compares_them():
    assert kinds(Position.start(), "d3") == {"first-move", "one-flip", "lookahead"}


def test_a_corner_that_is_playable_already_is_not_won():
    position = sketch("""
        - O X X X X X X
        - - - - - - - -
        X O - - - - - -
    """)
    assert "wins-corner" not in kinds(position, "c3")


def test_the_only_region_has_no_parity():
    assert "parity" not in kinds(Position.from_string("-O" + "X" * 62 + " X"), "a1")


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_moves_flips_a_stable_disc(seed):
    position = careless_game(seed).positions[-5]
    board, _ = read(position)
    flippable = ever_flipped(board)
    for color, side in zip(Color, "XO", strict=True):
        stable = set(map(str, squares_of(stable_discs(position, color))))
        assert stable == anchored(board, side)
        assert not stable & flippable
