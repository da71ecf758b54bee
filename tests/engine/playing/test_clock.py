"""The time manager."""

import pytest

from lilyflip.engine import Limits
from lilyflip.engine.playing.clock import EngineClock
from support.environment import require_compiled


def spend(clock):
    """Each move's seconds by its empties, for a player who uses every budget to the full."""
    spent = {}
    for empties in range(60, 0, -2):
        spent[empties] = clock.budget(empties)
        clock = clock.after(spent[empties])
    return spent


@pytest.mark.parametrize("seconds", [0.2, 2, 60, 900])
def test_a_games_time_is_used_but_never_exceeded(seconds):
    assert 0.5 * seconds < sum(spend(EngineClock(seconds)).values()) < seconds


@pytest.mark.parametrize("seconds", [0.2, 2, 60, 900])
def test_stretching_every_move_still_leaves_time(seconds):
    clock = EngineClock(seconds)
    assert clock.stretched(40) > 2 * clock.budget(40)
    for empties in range(60, 0, -1):
        clock = clock.after(clock.stretched(empties))
    assert clock.left > 0


def test_a_moves_own_time_cannot_be_stretched():
    assert EngineClock.each_move(1).stretched(40) is None


def test_a_move_in_doubt_gets_more_time_than_a_settled_one():
    limits = Limits(seconds=3, aim=1)
    assert [limits.time_for_more(spent, agreeing=9) for spent in (0.1, 0.9, 2)] == [True, False, False]
    assert [limits.time_for_more(spent, agreeing=2) for spent in (0.1, 0.9, 2)] == [True, True, False]


def test_the_late_midgame_gets_more_than_the_opening():
    require_compiled()
    spent = spend(EngineClock(10))
    assert 3 * spent[56] < spent[40] < spent[28]
    assert max(spent, key=spent.get) in (22, 24)


def test_an_increment_is_not_spent_before_it_is_given():
    assert EngineClock(1, increment=10).budget(40) < 1
    assert EngineClock(1, increment=10).after(0.5).left == 10.5


def test_byo_yomi_begins_when_the_time_is_spent_and_then_renews():
    clock = EngineClock(1, period=10, period_moves=2).after(3)
    assert (clock.left, clock.moves_due) == (8, 1)
    assert (clock.after(7).left, clock.after(7).moves_due) == (10, 2)
