"""What a room's routes allow and refuse."""

import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest
import segno

from lilyflip.rooms import store
from lilyflip.server.admission import CAPACITIES
from lilyflip.server.app import create_app
from lilyflip.server.hosts import NETWORK_VARIABLE
from lilyflip.service.work import Effort
from support.games import BLACK_PASSES, WIPEOUT
from support.rooms import Table, client_of, pass_time, stored
from support.serving import serving


@pytest.fixture(scope="module")
def client():
    with serving(create_app()) as address, client_of(address) as client:
        yield client


@pytest.fixture
def table(client):
    return Table(client)


def test_a_game_with_a_pass_is_refereed_and_no_token_is_shown_or_stored(table):
    table.play(*BLACK_PASSES)
    room = table.room()
    assert (room["moves"], room["view"]["passed"]) == (BLACK_PASSES, "black")
    with closing(sqlite3.connect(os.environ["LILYFLIP_DATABASE"].removeprefix("sqlite:///"))) as database:
        stored = "".join(database.iterdump())
    assert room["id"] in stored
    assert not any(token in stored + json.dumps(room) for token in table.tokens.values())


@pytest.mark.parametrize(
    ("side", "ply", "square", "status", "cause"),
    [
        ("stranger", 1, "d6", 401, "token"),
        ("black", 1, "d6", 409, "other player's turn"),
        ("white", 0, "f5", 409, "ply is 0"),
        ("white", 2, "d6", 409, "ply is 2"),
        ("white", 1, "a1", 422, "traps nothing"),
        ("white", 1, "z9", 422, "z9"),
        ("black", 0, "F5", 200, '"moves":["f5"]'),
    ],
)
def test_a_wrong_late_or_repeated_move_changes_nothing(table, side, ply, square, status, cause):
    table.play("f5")
    before = table.room()
    answer = table.post(side, "moves", ply=ply, square=square)
    assert (answer.status_code, cause in answer.text, table.room()) == (status, True, before)


def test_of_racing_moves_and_racing_joins_one_wins(client, table):
    path = f"api/v1/rooms/{client.post('api/v1/rooms').json()['id']}/join"
    with ThreadPoolExecutor(4) as pool:
        moves = pool.map(lambda square: table.post("black", "moves", ply=0, square=square), ["f5", "d3", "c4", "e6"])
        joins = pool.map(client.post, [path] * 4)
        assert (
            sorted(each.status_code for each in moves)
            == sorted(each.status_code for each in joins)
            == [200, 409, 409, 409]
        )
    assert len(table.room()["moves"]) == 1


def test_a_join_whose_answer_was_lost_can_be_repeated(client):
    path = f"api/v1/rooms/{client.post('api/v1/rooms').json()['id']}/join"
    statuses = [client.post(path, json={"token": letter * 32}).status_code for letter in "aab"]
    assert statuses == [200, 200, 409]


def test_a_take_back_needs_the_others_yes_and_the_old_move_cannot_slip_in_again(table):
    table.play("f5", "d6")
    table.post("black", "offers", kind="take-back")
    assert table.post("black", "answers", kind="take-back", accept=True).status_code == 409
    assert table.post("white", "answers", kind="take-back", accept=True).json()["moves"] == []
    assert table.post("black", "moves", ply=0, square="f5", round=1).status_code == 409
    assert "no move to take back" in table.post("black", "offers", kind="take-back", round=2).text


def test_an_offer_ends_with_a_no_or_a_move(table):
    table.play("f5")
    for end in (lambda: table.post("white", "answers", kind="take-back", accept=False), lambda: table.play("d6")):
        assert table.post("black", "offers", kind="take-back").json()["offer"]
        end()
        assert table.room()["offer"] is None


def test_after_resigning_a_rematch_swaps_the_colours_and_keeps_the_deal(client):
    table = Table(client, start="dealt", name="Ann")
    dealt = table.room()["moves"]
    assert table.post("black", "offers", kind="rematch").status_code == 409
    assert table.post("white", "resign").json()["view"]["winner"] == "black"
    assert table.post("black", "moves", ply=8, square="a1").status_code == 409
    table.post("white", "offers", kind="rematch")
    room = table.post("black", "offers", kind="rematch").json()
    assert (room["number"], room["players"]["white"]["name"], room["moves"], len(dealt)) == (2, "Ann", dealt, 8)
    assert table.post("white", "moves", ply=8, square=next(iter(room["view"]["legal"])), round=2).status_code == 200


def assert_needs_round(table, side, action, **body):
    room = table.room()
    refusal = table.post(side, action, **body)
    assert (refusal.status_code, f"round, which is {room['round']}" in refusal.text, table.room()) == (409, True, room)
    assert table.post(side, action, round=room["round"], **body).json()["version"] == room["version"] + 1


def test_without_a_round_only_a_move_that_was_taken_back_is_refused(table):
    table.play("f5", "d6")
    table.agree("black", "take-back")
    assert_needs_round(table, "black", "moves", ply=0, square="F5")
    assert table.post("black", "moves", ply=0, square="f5").status_code == 200
    assert_needs_round(table, "white", "moves", ply=1, square="d6")
    assert table.post("black", "moves", ply=2, square="c3").status_code == 200
    table.agree("white", "take-back")
    assert table.post("white", "moves", ply=1, square="f6").json()["moves"] == ["f5", "f6"]
    assert table.post("black", "resign").json()["stopped"]


def test_without_a_round_only_what_the_same_seat_did_in_an_earlier_game_is_refused(table):
    table.play("f5")
    table.resign("black")
    table.agree("black", "rematch")
    assert table.post("black", "moves", ply=0, square="f5").status_code == 200
    assert_needs_round(table, "white", "resign")
    assert_needs_round(table, "white", "offers", kind="rematch")
    assert_needs_round(table, "black", "answers", kind="rematch", accept=True)
    assert_needs_round(table, "white", "moves", ply=0, square="f5")
    assert table.post("black", "resign").status_code == 200
    assert table.post("black", "offers", kind="rematch").status_code == 200
    assert table.post("white", "answers", kind="rematch", accept=True).json()["number"] == 4
    assert table.post("black", "person", name="Ann").status_code == 200


def test_without_a_round_an_earlier_offer_or_no_does_not_come_back(table):
    table.play("f5")
    for _ in range(2):
        table.post("black", "offers", kind="take-back").raise_for_status()
        table.post("white", "answers", kind="take-back", accept=False).raise_for_status()
    table.agree("black", "take-back")
    table.play("d3")
    assert_needs_round(table, "black", "offers", kind="take-back")
    assert_needs_round(table, "white", "answers", kind="take-back", accept=False)


def test_earlier_games_stay_as_long_as_the_room_and_out_of_its_view(client, monkeypatch):
    table = Table(client, name="Ann", seconds=600)
    table.play(*WIPEOUT)
    table.agree("white", "rematch")
    table.play("f5", "d6")
    pass_time(monkeypatch, 601)
    first_size = len(json.dumps(table.agree("white", "rematch")))
    for _ in range(10):
        table.resign("black")
        room = table.agree("black", "rematch")
    games = client.get(f"{table.path}/games").json()
    assert [game["number"] for game in games] == list(range(1, 13))
    assert [(game["moves"], game["stopped"], game["players"][game["host"]]["name"]) for game in games[:3]] == [
        (WIPEOUT, None, "Ann"),
        (["f5", "d6"], {"loser": "black", "ending": "time"}, "Ann"),
        ([], {"loser": "black", "ending": "resignation"}, "Ann"),
    ]
    assert client.get(f"{table.path}/games?after=10").json() == games[10:]
    assert len(json.dumps(room)) < first_size + 10
    pass_time(monkeypatch, store.IDLE_DAYS * 86400 + 1)
    assert client.get(f"{table.path}/games").status_code == 404
    Table(client)
    with stored(os.environ["LILYFLIP_DATABASE"].removeprefix("sqlite:///")) as database:
        assert database.execute("SELECT * FROM room_games WHERE room = ?", [room["id"]]).fetchall() == []


def test_a_room_that_has_had_its_most_games_says_so(table, monkeypatch):
    monkeypatch.setattr("lilyflip.rooms.room.MOST_GAMES", 1)
    table.resign("black")
    refusal = table.post("black", "offers", kind="rematch")
    assert (refusal.status_code, "start a new game" in refusal.text) == (422, True)


def test_an_idle_room_expires_and_a_move_puts_that_off(table, monkeypatch):
    for square in ("f5", "d6"):
        pass_time(monkeypatch, (store.IDLE_DAYS - 1) * 86400)
        table.play(square)
    pass_time(monkeypatch, store.IDLE_DAYS * 86400 + 1)
    assert [table.client.get(path).status_code for path in (table.path, f"{table.path}/events")] == [404, 404]


def test_no_answer_about_a_room_may_be_stored(client, table):
    paths = [table.path, f"{table.path}/events", f"{table.path}/invitation?page=x", "api/v1/rooms/0", "api/v1/health"]
    for path in paths:
        with client.stream("GET", path) as answer:
            assert answer.headers["Cache-Control"] == "no-store"
    assert client.get("room").headers["Cache-Control"] == "no-cache"


def test_invitations_queue_and_hold_up_nothing_else(client, table, monkeypatch):
    allowed, make_qr = threading.Event(), segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda link: allowed.wait(20) and make_qr(link))
    room = sum(CAPACITIES[Effort.INVITATION])
    with ThreadPoolExecutor(room + 1) as pool:
        asked = [pool.submit(client.get, f"{table.path}/invitation?page=x") for _ in range(room + 1)]
        assert next(as_completed(asked)).result().status_code == 503
        table.play("f5")
        allowed.set()
        assert sorted(each.result().status_code for each in asked) == [200] * room + [503]


def test_the_limits_on_making_rooms(client, monkeypatch):
    def make(address):
        return client.post("api/v1/rooms", headers={"X-Forwarded-For": address}).status_code

    monkeypatch.setattr(store, "MOST_AN_HOUR", 2)
    assert [make(f"2001:db8::{number}") for number in range(3)] + [make("192.0.2.1")] == [200, 200, 429, 200]
    pass_time(monkeypatch, 3601)
    assert make("2001:db8::1") == 200
    monkeypatch.setattr(store, "MOST_ROOMS", 1)
    assert make("192.0.2.2") == 503


@pytest.mark.parametrize(
    "body", [{"name": "x" * 25}, {"name": "a\0"}, {"animal": "<b>"}, {"seconds": 0}, {"colour": "x"}]
)
def test_bad_settings_are_refused_by_name(client, body):
    answer = client.post("api/v1/rooms", json=body)
    assert (answer.status_code, next(iter(body)) in answer.text) == (422, True)


@pytest.mark.parametrize(
    ("page", "network", "link", "reachable"),
    [
        ("http://localhost:1/room#id=a", "", "http://localhost:1/room#id=a", False),
        ("http://localhost:1/room#id=a", "192.0.2.7:1", "http://192.0.2.7:1/room#id=a", True),
        ("https://example.org/x/room#id=a", "192.0.2.7:1", "https://example.org/x/room#id=a", True),
    ],
)
def test_an_invitation_has_an_address_that_others_can_reach_if_there_is_one(
    table, monkeypatch, page, network, link, reachable
):
    monkeypatch.setenv(NETWORK_VARIABLE, network)
    invitation = table.client.get(f"{table.path}/invitation", params={"page": page}).json()
    assert (invitation["link"], invitation["reachable"], invitation["code"][0][:8]) == (link, reachable, "11111110")
