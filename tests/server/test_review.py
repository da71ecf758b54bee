"""The routes behind the review and the analysis board."""

import base64
import json
import struct
import threading

import pytest

from lilyflip import Position
from lilyflip.coach.review.judging import judge_move
from lilyflip.service import importing, review
from support.games import BLACK_PASSES, DRAW, WIPEOUT
from support.study_page import ENDING

BEFORE_F8 = {**ENDING, "moves": ENDING["moves"][:3]}


def post(client, route, **request):
    response = client.post(f"/api/v1/{route}", json=request)
    assert response.status_code == 200, response.text
    return response.json()


def events(client, **request):
    text = client.post("/api/v1/review", json=request).text
    return [json.loads(event.removeprefix("data: ")) for event in text.split("\n\n") if event]


def upload(client, content, **request):
    data = content.encode() if isinstance(content, str) else content
    return client.post("/api/v1/import", json={"content": base64.b64encode(data).decode(), **request})


def test_a_review_is_each_move_in_order_and_then_both_summaries(client):
    *moves, last = events(client, **ENDING)
    assert [event["move"]["move"] for event in moves] == ENDING["moves"]
    blunder = moves[3]["move"]
    assert (blunder["number"], blunder["color"], blunder["verdict"], blunder["loss"]) == (4, "white", "blunder", 28)
    assert (sorted(blunder["fine"]), blunder["topic"], blunder["exact"]) == (["h1", "h8"], "corners", True)
    assert last["summaries"]["black"]["turning_points"] == [7]
    assert 4 in last["summaries"]["white"]["turning_points"]
    assert moves[last["summaries"]["white"]["praise"]["number"] - 1]["move"]["color"] == "white"


def test_nobody_is_blamed_for_a_dealt_opening(client):
    assert {event["move"]["verdict"] for event in events(client, **ENDING, xot=True)[:8]} == {"forced"}


def test_a_bad_game_is_refused_before_the_stream_begins(client):
    response = client.post("/api/v1/review", json={"moves": ["f5", "a1"]})
    assert (response.status_code, response.json()) == (422, {"detail": "move 2: a1 traps nothing"})


def test_moves_arrive_before_the_end_and_leaving_stops_the_work(client, monkeypatch):
    judged = judge_move(Position.start(), DRAW[0])
    stopped = threading.Event()

    def endless(*_, **__):
        try:
            while not stopped.wait(0.01):
                yield judged
        finally:
            stopped.set()

    # Held here, so that only closing it, and not garbage collection, can stop it.
    work = endless()
    monkeypatch.setattr(review, "judge_game", lambda *_, **__: work)
    try:
        with client.stream("POST", "/api/v1/review", json={}, headers={"Accept-Encoding": "gzip"}) as response:
            assert "Content-Encoding" not in response.headers
            assert '"move":"c4"' in next(response.iter_lines())
        assert stopped.wait(20)
    finally:
        stopped.set()


def test_a_second_try_accepts_every_equal_move_and_never_gives_one_away(client):
    answers = {
        square: post(client, "review/attempt", **BEFORE_F8, square=square)
        for square in [*post(client, "game", **BEFORE_F8)["legal"], "a1"]
    }
    assert {square for square, answer in answers.items() if answer["accepted"]} == {"h1", "h8"}
    for answer in answers.values():
        assert answer["accepted"] or not any(square in str(answer) for square in ("h1", "h8"))


def test_a_line_has_a_view_of_every_position(client):
    views = post(client, "explore/line", moves=BLACK_PASSES)["views"]
    assert views == [post(client, "game", moves=BLACK_PASSES[:count]) for count in range(len(BLACK_PASSES) + 1)]


def test_every_move_has_a_value_best_first(client):
    answer = post(client, "explore/values", **BEFORE_F8)
    assert [value["score"] for value in answer["values"]] == [12, 12, 2, 2, -6, -10, -16]
    assert "wins by 12 for Pink" in answer["text"]


def test_values_tell_of_a_pass_and_of_the_end(client):
    assert "has to pass" in post(client, "explore/values", moves=BLACK_PASSES)["text"]
    ended = post(client, "explore/values", moves=WIPEOUT)
    assert ended["values"] == []
    assert "13" in ended["text"]


WTHOR = struct.pack("<4BIHH4B3H2B60s", 20, 24, 1, 1, 1, 0, 2024, 8, 0, 24, 0, 1, 1, 2, 32, 32, bytes([56, 64, 33]))


@pytest.mark.parametrize("content", ["F5 D6 C3", "f5d6c3".encode("utf-16"), WTHOR, "(;GM[2];B[fe];W[df];B[cc])"])
def test_any_format_is_read(client, content):
    (game,) = upload(client, content).json()["games"]
    assert (game["start"], game["moves"], game["error"]) == ("diagonal", ["f5", "d6", "c3"], None)


def test_a_bad_game_keeps_its_place_its_cause_and_its_legal_part(client):
    games = upload(client, "f4d3c6;\nf5d6a1c3;").json()["games"]
    assert "mirrored" in games[0]["notes"][0]
    assert (games[1]["number"], games[1]["moves"], games[1]["error"]) == (2, ["f5", "d6"], "move 3: a1 traps nothing")


def test_a_large_file_comes_in_pages_and_can_be_searched(client):
    text = "".join(f'[Black "Player {number}."]\n[White "Zoé"]\n1. f5 d6 *\n\n' for number in range(1000, 1600))
    assert len(text) > 16 * 1024

    def numbers(**request):
        answer = upload(client, text, **request).json()
        return [game["number"] for game in answer["games"]], answer["more"]

    assert numbers() == (list(range(1, 51)), True)
    assert numbers(after=550, find="ZOÉ") == (list(range(551, 601)), False)
    assert numbers(find="player 1007.") == ([8], False)
    assert numbers(find="600") == ([600], False)


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "no game"),
        (b"\0\1\2" * 50, 422, "neither text nor"),
        (b" " * (importing.MAX_FILE_BYTES + 1), 413, f"larger than {importing.MAX_FILE_BYTES}"),
    ],
    ids=["empty", "binary", "large"],
)
def test_what_holds_no_game_is_refused(client, content, status, cause):
    response = upload(client, content)
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("content", ["abc", "é"])
def test_content_must_be_base_64(client, content):
    assert client.post("/api/v1/import", json={"content": content}).status_code == 422


@pytest.mark.parametrize("route", ["review", "explore/deepen"])
def test_a_stream_in_an_unknown_language_is_refused_before_it_starts(client, route):
    answer = client.post(f"/api/v1/{route}", json={"moves": ["f5"], "language": "xx"})
    assert (answer.status_code, "one of en, fr, ja" in answer.text) == (422, True)
