"""The puzzles' routes."""

import pytest

from lilyflip import Game, Position, Square
from lilyflip.puzzles.collection import retired, shipped
from support.puzzles import long_puzzle, wrong_moves
from support.study_page import ENDING

LONG = long_puzzle()
OWN = {"position": str(Game(Position.from_string(ENDING["start"]), ENDING["moves"][:6]).position), "played": "h8"}


def post(client, route, **body):
    response = client.post(f"api/v1/puzzles/{route}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


def past(count, clean=True):
    return [{"id": f"{number:08x}", "difficulty": 5, "clean": clean} for number in range(count)]


def test_the_next_puzzle_follows_the_results_and_the_longest_history_fits(client):
    first = post(client, "next")
    assert (first["title"], first["difficulty"], first["fair"]) == ("Take the corner", 1, 1)
    assert first["view"]["position"] == str(shipped()[first["id"]].position)
    misses = [{"id": "00000000", "missed": "2027-01-04", "passed": ["2027-01-05"] * 8}] * 500
    assert post(client, "next", results=past(60), earlier=["00000000"] * 5000, misses=misses)["difficulty"] == 5


def test_a_theme_and_a_difficulty_can_be_chosen(client):
    puzzle = post(client, "next", theme="tempo", difficulty=4, results=past(3), mistake=OWN)
    assert (puzzle["theme"], puzzle["difficulty"]) == ("tempo", 4)
    assert puzzle["marked"]


@pytest.mark.parametrize(("today", "is_due"), [("2027-01-04", False), ("2027-01-05", True)])
def test_a_miss_comes_back_the_next_day(client, today, is_due):
    misses = [{"id": name, "missed": "2027-01-04"} for name in (LONG.id, "00000000")]
    puzzle = post(client, "next", today=today, misses=misses)
    assert (puzzle["id"] == LONG.id, puzzle["is_returning"], puzzle["returning"]) == (is_due, is_due, is_due)


def test_a_retired_puzzle_still_opens_and_can_be_solved(client):
    puzzle = next(each for each in retired().values() if len(each.steps) == 1)
    assert post(client, "next", puzzle=puzzle.id)["view"]["position"] == str(puzzle.position)
    assert post(client, "try", puzzle=puzzle.id, square=str(wrong_moves(puzzle.steps[0])[0]))["outcome"] == "wrong"
    assert post(client, "try", puzzle=puzzle.id, square=str(puzzle.line[0]))["outcome"] == "solved"


def test_the_days_puzzle_depends_on_the_date_alone(client):
    today = post(client, "next", day="2027-01-05")["id"]
    assert post(client, "next", day="2027-01-05", results=past(9), mistake=OWN)["id"] == today
    assert post(client, "next", day="2027-01-06")["id"] != today


def test_a_puzzle_is_played_to_its_end(client):
    wrong = post(client, "try", puzzle=LONG.id, square=str(wrong_moves(LONG.steps[0])[0]))
    assert (wrong["outcome"], wrong["hint"]) == ("wrong", None)
    taken = next(iter(post(client, "next", puzzle=LONG.id)["view"]["discs"]))
    assert post(client, "try", puzzle=LONG.id, square=taken)["outcome"] == "illegal"
    idle = next(square for square in Square if not (LONG.position[square] or LONG.position.flips(square)))
    assert post(client, "try", puzzle=LONG.id, square=str(idle))["text"] == f"{idle} traps nothing."
    moves, outcomes = [], []
    for step in LONG.steps.values():
        answer = post(client, "try", puzzle=LONG.id, moves=moves, square=str(step.answer))
        assert post(client, "try", puzzle=LONG.id, moves=moves, square=None)["steps"] == answer["steps"]
        moves = answer["steps"][-1]["moves"]
        outcomes.append(answer["outcome"])
    assert outcomes == ["right"] * (len(LONG.steps) - 1) + ["solved"]
    assert moves == list(map(str, LONG.line))


def test_a_games_mistake_is_found_and_set_in_its_turn(client):
    found = post(client, "mistakes", **ENDING, hop="white")["mistakes"]
    assert {**OWN, "scoring": "discs"} in [each["puzzle"] for each in found]
    assert post(client, "next", results=past(2), mistake=OWN)["difficulty"] is not None
    puzzle = post(client, "next", results=past(3), mistake=OWN)
    assert puzzle["id"] in [each["id"] for each in found]
    assert "you played h8" in puzzle["text"]
    assert post(client, "try", puzzle=puzzle["puzzle"], square="a8")["outcome"] == "solved"


@pytest.mark.parametrize(("given", "is_found"), [(6, True), (7, False), (64, False)])
def test_a_move_that_was_handed_to_the_player_is_not_their_mistake(client, given, is_found):
    found = post(client, "mistakes", **ENDING, hop="white", given=given)["mistakes"]
    assert ({**OWN, "scoring": "discs"} in [each["puzzle"] for each in found]) == is_found


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("next", {"puzzle": "00000000"}, "no puzzle 00000000"),
        ("next", {"day": "2027-02-30"}, "day"),
        ("next", {"theme": "chess"}, "theme"),
        ("next", {"results": [{"id": "00000000", "difficulty": 6, "clean": True}]}, "difficulty"),
        ("next", {"puzzle": {**OWN, "played": "d4"}}, "d4 is already taken"),
        ("next", {"puzzle": {**OWN, "position": "X"}}, "64 squares"),
        ("try", {"puzzle": LONG.id, "square": "z9"}, "not a square"),
        ("try", {"puzzle": LONG.id, "moves": [str(LONG.line[0])], "square": None}, "start of the solution"),
        ("try", {"puzzle": LONG.id, "moves": list(map(str, LONG.line)), "square": None}, "start of the solution"),
        ("try", {"puzzle": OWN, "moves": ["a8"], "square": None}, "start of the solution"),
        ("mistakes", {"moves": ["f5"]}, "hop must be black or white"),
    ],
)
def test_a_bad_request_is_told_why(client, route, body, cause):
    response = client.post(f"api/v1/puzzles/{route}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
