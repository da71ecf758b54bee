"""Hop notices a move that uses a lesson which the player has lately done."""

import pytest

import lilyflip as lf
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.praise import notice
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.service.what_if import NoticeRequest, noticing
from lilyflip.service.work import Work
from support.fault_checker import check_notice

# c6 alone opens no new reply.
WAITING_MOVE = lf.Position.from_string("------------------X---O----XXOX---OOO------XX------X------------ X")


@pytest.fixture(autouse=True)
def waiting_matters(worths):
    worths["new-replies"] = 20


def noticed(square="c6", lately=("walls", "waiting-moves"), times=0):
    request = NoticeRequest(start=str(WAITING_MOVE), moves=(), square=square, lately=lately, times=times)
    return noticing(request, Work()).text


def test_a_move_that_uses_a_recent_lesson_is_noticed(search_finds):
    values = search_finds(WAITING_MOVE, {"c6": 5}, rest=-20)
    judged = judge_move(WAITING_MOVE, "c6")
    check_notice(*notice(judged, ["waiting-moves"], 0), judged, values, IDEAS["tempo"])
    assert noticed() == "Well played at c6! That was just like the lesson on waiting moves."


def test_only_a_good_move_and_only_for_a_recent_lesson(search_finds):
    search_finds(WAITING_MOVE, {"c6": 5}, rest=-20)
    assert noticed(square="b6") == noticed(lately=("walls", "unheard-of")) == noticed(lately=()) == ""


def test_at_most_three_times_a_game(search_finds):
    search_finds(WAITING_MOVE, {"c6": 5}, rest=-20)
    assert [bool(noticed(times=times)) for times in range(5)] == [True] * 3 + [False] * 2


def test_not_if_most_moves_would_have_done_as_well(search_finds):
    search_finds(WAITING_MOVE, {"c6": 5, "c4": -20, "f6": -20}, rest=4.9)
    assert IDEAS["tempo"] in judge_move(WAITING_MOVE, "c6").used
    assert noticed() == ""
