import pytest

from lilyflip import Level, kernel
from lilyflip.engine.budgets import BY_SPEED


@pytest.mark.parametrize("speed", kernel.Speed)
def test_at_every_speed_a_higher_level_solves_earlier(speed):
    levels = BY_SPEED[speed].levels
    hard, expert, master = (levels[level].solves_from for level in (Level.HARD, Level.EXPERT, Level.MASTER))
    assert hard < expert < master <= BY_SPEED[speed].solved_in_a_second
