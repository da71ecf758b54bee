"""What a room's routes allow and refuse."""

import json
import os
import sqlite3
import threading
import time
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
from support.rooms import Table, client_of
from support.serving import serving


@pytest.fixture(scope="module")
def client():
    with serving(create_app()) as address, client_of(address) as client:
        yield client


@pytest.fixture
def table(client):
    return Table(client)


def pass_time(monkeypatch, seconds):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + seconds)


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


@pytest.mark.parametrize("kind", ["take-back", "rematch"])
def test_a_request_without_its_round_cannot_be_replayed_in_a_later_one(table, kind):
    table.post("black", "moves", ply=0, square="f5").raise_for_status()
    if kind == "rematch":
        table.post("black", "resign").raise_for_status()
    table.post("black", "offers", kind=kind)
    room = table.post("white", "answers", kind=kind, accept=True).json()
    mover = "black" if kind == "take-back" else "white"
    for refusal in (table.post(mover, "moves", ply=0, square="f5"), table.post("black", "resign")):
        assert (refusal.status_code, "round, which is 2" in refusal.text, table.room()) == (409, True, room)
    assert table.post("black", "person", name="Ann").status_code == 200


def test_the_clock_starts_with_the_first_move_and_a_late_move_loses(client, monkeypatch):
    table = Table(client, seconds=600)
    pass_time(monkeypatch, 1000)
    table.play("f5")
    pass_time(monkeypatch, 300)
    table.play("d6")
    assert table.room()["clock"]["left"] == pytest.approx({"black": 600, "white": 300}, abs=60)
    pass_time(monkeypatch, 601)
    assert table.post("black", "moves", ply=2, square="c3").status_code == 409
    assert table.room()["stopped"] == {"loser": "black", "ending": "time"}


def test_a_watcher_hears_each_move_and_the_fall_of_the_flag(client):
    table = Table(client, seconds=1)
    with client.stream("GET", f"{table.path}/events") as stream:
        rooms = (json.loads(line.removeprefix("data:")) for line in stream.iter_lines() if line)
        assert next(rooms)["moves"] == []
        table.play(WIPEOUT[0])
        assert next(room for room in rooms if room["stopped"])["moves"] == WIPEOUT[:1]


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
