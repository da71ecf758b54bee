"""The model of what a learner is tempted to play."""

import pytest

from lilyflip import Square
from lilyflip.ideas.parts.readings import Readings
from lilyflip.ideas.syllabus import LAST_COURSE
from lilyflip.opponents import learner
from lilyflip.opponents.learner import temptation
from lilyflip.rules.corners import CORNER_SQUARES
from support.boards import careless_game, sketch


def positions(games):
    return [each for seed in range(games) for each in careless_game(seed).positions if each.legal_moves()]


@pytest.mark.parametrize("course", range(1, LAST_COURSE + 1))
def test_the_chances_of_the_legal_moves_sum_to_one(course):
    for position in positions(4)[::3]:
        chances = temptation(Readings(position), course)
        assert (tuple(chances), sum(chances.values())) == (position.legal_moves(), pytest.approx(1))
        assert min(chances.values()) > 0


def test_a_beginner_is_tempted_by_corners():
    tempted = by_luck = 0
    for position in positions(8):
        chances = temptation(Readings(position), 1)
        tempted += sum(chances.get(corner, 0) for corner in CORNER_SQUARES)
        by_luck += len(chances.keys() & CORNER_SQUARES) / len(chances)
    assert tempted > 1.5 * by_luck


def test_a_learner_is_not_swayed_by_a_sign_from_a_later_course(monkeypatch):
    monkeypatch.setattr(learner, "fitted", lambda *_: {"centre": 5})
    readings = Readings(sketch("- O X\n-\n-\n- - - O X"))
    assert temptation(readings, 1)[Square.C4] == 0.5
    assert temptation(readings, 2)[Square.C4] > 0.99
