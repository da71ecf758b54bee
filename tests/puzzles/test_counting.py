"""The lines of the counting drill."""

import pytest

from lilyflip import Color
from lilyflip.puzzles.counting import LENGTHS, line_to_count, question


@pytest.mark.parametrize("number", range(12))
def test_a_line_has_its_length_begins_with_the_player_and_ends_the_game(number):
    for length in LENGTHS:
        line = line_to_count(length, number)
        assert (len(line.moves), line.start.turn, line.is_over) == (length, Color.BLACK, True)


def test_every_pass_is_announced_and_lines_are_won_and_lost():
    lines = [line_to_count(6, number) for number in range(20)]
    for line in lines:
        movers = [each.turn for each in line.positions[:-1]]
        told = sorted(number for each in question(line)[1:] for number in each.arguments["numbers"])
        assert told == [place + 1 for place in range(1, 6) if movers[place] is movers[place - 1]]
    assert {Color.BLACK, Color.WHITE} <= {line.winner for line in lines}


def test_an_ending_that_comes_again_goes_another_way():
    assert line_to_count(8, 0).score() != line_to_count(8, 120).score()
