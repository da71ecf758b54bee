"""What a depth or a clock does to a level."""

import pytest

import lilyflip as lf
from lilyflip.engine.playing.clock import EngineClock
from lilyflip.opponents.limited_moves import limited_move
from support.boards import positions_with


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_plenty_of_time_does_not_change_a_level(level):
    for position in positions_with(40, 3):
        usual = lf.choose_move(position, level, 5)
        assert limited_move(position, lf.Level(level), 5).move == usual
        assert limited_move(position, lf.Level(level), 5, clock=EngineClock(9000)).move == usual


@pytest.mark.parametrize("level", lf.Level)
def test_no_time_still_gives_a_move(level):
    [position] = positions_with(30, 1)
    assert limited_move(position, level, clock=EngineClock(0)).move in position.legal_moves()


def test_a_depth_replaces_the_levels_own():
    for position in positions_with(40, 5):
        values = {value.move: value.score for value in lf.analyse(position, 1)}
        assert values[limited_move(position, lf.Level.MASTER, depth=1).move] == max(values.values())
