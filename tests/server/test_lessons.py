"""The lessons' routes."""

import pytest

from lilyflip.lessons.course import course
from support.words import said


def post(client, route, **request):
    return client.post(f"/api/v1/{route}", json=request)


def test_every_task_of_the_course_accepts_its_solution(client):
    lessons = post(client, "lessons").json()["lessons"]
    assert [lesson["id"] for lesson in lessons] == list(course())
    for lesson in lessons:
        for number, task in enumerate(lesson["tasks"], 1):
            moves, onward = [], task
            while onward:
                request = {"lesson": lesson["id"], "task": number, "moves": moves, "choice": onward["solution"]}
                marking = post(client, "lessons/try", **request).json()
                assert marking["right"], request
                moves, onward = moves + [step["last"] for step in marking["steps"]], marking["onward"]


def test_a_task_gives_away_neither_hidden_dots_nor_a_square_to_find(client):
    tasks = {each["id"]: each["tasks"] for each in post(client, "lessons", look="classic").json()["lessons"]}
    assert (tasks["squares"][0]["legal"], tasks["squares"][0]["squares"]) == ({}, [])
    assert [list(task["legal"]) for task in tasks["trapping"][:2]] == [["d3", "c4", "f5", "e6"], []]
    assert tasks["chains"][0]["squares"] == ["e4"]
    assert "black discs" in tasks["trapping"][0]["board"]["text"]


def test_a_wrong_move_is_played_out(client):
    marking = post(client, "lessons/try", lesson="corners", task=1, choice="F3").json()
    assert (marking["right"], marking["squares"]) == (False, ["h8"])
    assert [(step["last"], step["discs"].get("h8")) for step in marking["steps"]] == [("f3", None), ("h8", "white")]


@pytest.mark.parametrize(
    ("lesson", "choice", "is_repeated"),
    [("trapping", "d4", True), ("trapping", "d3", False), ("squares", "a1", False), ("gaps", "f3", False)],
)
def test_the_task_is_repeated_after_a_tap_that_plays_nothing(client, lesson, choice, is_repeated):
    reminder = post(client, "lessons/try", lesson=lesson, task=1, choice=choice).json()["reminder"]
    assert reminder == (said(course()[lesson].tasks[0].prompt) if is_repeated else None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lesson": "chess"}, "there is no lesson 'chess'"),
        ({"task": 9}, "has tasks 1 to 3, not 9"),
        ({"choice": "z9"}, "'z9' is not a square"),
        ({"choice": "pass"}, "does not offer a pass"),
        ({"look": "neon"}, "look"),
        ({"moves": ["f3"]}, "start of the solution"),
        ({"lesson": "wedges", "choice": "pass"}, "does not offer a pass"),
    ],
)
def test_a_bad_try_is_refused_with_its_cause(client, changes, cause):
    response = post(client, "lessons/try", **{"lesson": "corners", "task": 1, "choice": "h8", **changes})
    assert response.status_code == 422
    assert cause in response.json()["detail"]
