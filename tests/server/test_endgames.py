"""The routes of endgame practice."""

import pytest

from lilyflip import Game
from lilyflip.puzzles.endgames import defend, mixed_ending, won_ending
from support.goal_checker import margin

START = won_ending(8, 0)
SLIP = next(move for move in START.legal_moves() if margin(START, move) < 0)
MIXED, BEST = mixed_ending(8, 0)
MIXED_SLIP = defend(MIXED, min(MIXED.legal_moves(), key=lambda move: margin(MIXED, move)), best=BEST).line


def post(client, route, **body):
    return client.post(f"api/v1/endgames/{route}", json={"empties": 8, **body})


def test_following_hops_moves_wins_and_the_game_can_be_resumed_at_each(client):
    moves, outcome = [], "right"
    while outcome == "right":
        assert post(client, "open", moves=moves).json()["view"]["position"] == str(Game(START, moves).position)
        reply = post(client, "try", moves=moves, square=None).json()
        moves, outcome = reply["steps"][-1]["moves"], reply["outcome"]
    assert (outcome, Game(START, moves).position.winner) == ("solved", "black")
    assert reply["text"].endswith("That's the end, and you win."), "Hop's own move earns the player no praise"


def test_a_slip_is_counted_out_to_the_end(client):
    reply = post(client, "try", square=str(SLIP)).json()
    assert (reply["outcome"], len(reply["counts"])) == ("wrong", len(reply["steps"]))
    assert reply["counts"][0].startswith(f"You play {SLIP} and flip {len(START.flips(SLIP))}:")
    assert reply["counts"][-1].endswith("That's the end, and I win.")


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("open", {"empties": 3}, "empties"),
        ("open", {"empties": 21}, "empties"),
        ("open", {"moves": ["d4"]}, "d4 is already taken"),
        ("open", {"moves": list(map(str, defend(START, SLIP).line[:2]))}, "win"),
        ("try", {"moves": list(map(str, defend(START, SLIP).line)), "square": None}, "win"),
        ("open", {"mixed": True, "moves": list(map(str, MIXED_SLIP[:2]))}, "best result"),
        ("try", {"square": "z9"}, "not a square"),
    ],
)
def test_a_bad_request_is_told_why(client, route, body, cause):
    response = post(client, route, **body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_mixed_endings_all_open_with_the_same_words(client):
    assert len({post(client, "open", mixed=True, number=number).json()["text"] for number in range(24)}) == 1


def test_a_line_to_count_comes_without_a_score_and_is_marked(client):
    which = {"length": 4, "number": 7}
    line = client.post("api/v1/counting/open", json=which).json()
    assert set(line) == {"discs", "line", "text"}
    marked = client.post("api/v1/counting/mark", json=which | {"answer": 0}).json()
    final = list(marked["steps"][-1]["discs"].values()).count("black")
    assert (marked["right"], marked["start"] + sum(each["gain"] for each in marked["steps"])) == (False, final)
    assert client.post("api/v1/counting/mark", json=which | {"answer": final}).json()["right"]
    for bad in ({"length": 0}, {"length": 9}, {"number": -1}, {"answer": 65}):
        assert client.post("api/v1/counting/mark", json=which | {"answer": 1} | bad).status_code == 422
