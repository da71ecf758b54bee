"""Long searches queue, give way to the game, and stop when nobody wants them."""

import base64
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest

from lilyflip import CancelledError, Level, Position
from lilyflip.coach.review.cached_judge import Judge
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.scores import search
from lilyflip.engine import level_move
from lilyflip.server.admission import CAPACITIES
from lilyflip.server.app import create_app
from lilyflip.service import game
from lilyflip.service.work import Effort
from support.games import DRAW
from support.serving import serving

SEATS, QUEUE = CAPACITIES[Effort.MASTER]
MASTER = b'{"level": "master"}'


class Master:
    """Stands in for Master's search, and thinks until it is released or cancelled."""

    def __init__(self):
        self.release = threading.Event()
        self.started = threading.Semaphore(0)
        self.cancelled = threading.Semaphore(0)

    def __call__(self, position, level, scoring, seed, *, cancel=None):
        if level is not Level.MASTER:
            return level_move(position, level, scoring, seed, cancel=cancel)
        self.started.release()
        while not self.release.wait(0.005):
            if cancel.is_set():
                self.cancelled.release()
                raise CancelledError("cancelled")
        return position.legal_moves()[0]


@pytest.fixture
def master(monkeypatch):
    monkeypatch.setattr(game, "ladder_move", stand_in := Master())
    return stand_in


@pytest.fixture
def app():
    return create_app()


@pytest.fixture
def client(app, master):
    with serving(app) as address, httpx.Client(base_url=address, timeout=30, trust_env=False) as client:
        try:
            yield client
        finally:
            master.release.set()


def reply(client, level):
    return client.post("api/v1/game/reply", json={"level": level})


def ask_master(client):
    """A connection that has asked for Master's move, and can hang up."""
    connection = socket.create_connection(("127.0.0.1", urlsplit(str(client.base_url)).port))
    head = "POST /api/v1/game/reply HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {len(MASTER)}\r\n\r\n".encode() + MASTER)
    return connection


def test_a_full_queue_refuses_at_once_and_holds_up_no_other(client, master):
    with ThreadPoolExecutor(SEATS + QUEUE + 1) as pool:
        asked = [pool.submit(reply, client, "master") for _ in range(SEATS + QUEUE + 1)]
        refused = next(as_completed(asked)).result()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
        assert client.post("api/v1/review", json={}).status_code == 200
        assert reply(client, "hard").status_code == 200
        assert client.post("api/v1/coach/hint", json={}).status_code == 200
        assert [master.started.acquire(timeout=0.2) for _ in range(SEATS + 1)] == [True] * SEATS + [False]
        master.release.set()
        assert sorted(each.result().status_code for each in asked) == [200] * (SEATS + QUEUE) + [503]


def test_a_search_stops_when_its_client_leaves(client, master):
    with ask_master(client):
        assert master.started.acquire(timeout=20)
    assert master.cancelled.acquire(timeout=20)


def test_clients_that_leave_the_queue_are_never_served_and_cost_no_seat(client, master):
    seated = [ask_master(client) for _ in range(SEATS)]
    assert all(master.started.acquire(timeout=20) for _ in seated)
    for _ in range(3 * QUEUE):
        with ask_master(client):
            time.sleep(0.002)
    assert reply(client, "hard").status_code == 200
    for connection in seated:
        connection.close()
    assert all(master.cancelled.acquire(timeout=20) for _ in seated)
    assert not master.started.acquire(timeout=0.1)
    with ThreadPoolExecutor(SEATS) as pool:
        asked = [pool.submit(reply, client, "master") for _ in range(SEATS)]
        all_seated = all(master.started.acquire(timeout=20) for _ in asked)
        master.release.set()
    assert all_seated


def test_closing_cancels_searches_and_tells_clients_to_come_back(app, client, master):
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(reply, client, "master")
        assert master.started.acquire(timeout=20)
        app.state.admission.closing.set()
        assert (asked.result().status_code, asked.result().headers["Retry-After"]) == (503, "2")


def test_a_class_of_reviews_all_fill_in_and_hold_up_nothing_else(client, master, monkeypatch):
    pupils, judged = 25, judge_move(Position.start(), "f5")
    allowed = threading.Semaphore(0)

    def judge_when_allowed(_position, _move, _scoring, cancel, _deep):
        while not allowed.acquire(timeout=0.005) and not cancel.is_set():
            pass
        return judged

    monkeypatch.setattr(Judge, "judge_move", staticmethod(judge_when_allowed))
    master.release.set()
    with ExitStack() as stack:
        streams = [
            stack.enter_context(client.stream("POST", "api/v1/review", json={"moves": DRAW})) for _ in range(pupils)
        ]
        assert reply(client, "master").status_code == 200
        assert client.post("api/v1/import", json={"content": base64.b64encode(b"f5d6").decode()}).status_code == 200
        # Fewer moves than two whole games have.
        allowed.release(4 * pupils)
        lines = [stream.iter_lines() for stream in streams]
        assert all(next(each).startswith('data: {"move":{"number":1,') for each in lines)


def think(client):
    return client.post("api/v1/coach/ahead", json={"moves": DRAW[:20]}).json()


def test_a_busy_server_does_no_thinking_in_advance(client, master):
    assert think(client)["hint"]
    with ask_master(client):
        assert master.started.acquire(timeout=20)
        thought = think(client)
    assert (thought["hint"], thought["scores"], thought["again"] > 0) == (None, [], True)


def test_one_thinks_in_advance_at_a_time_and_gives_way_to_any_request(client, master, monkeypatch):
    monkeypatch.setattr(
        search,
        "weigh_moves",
        lambda position, scoring, cancel, _: master(position, Level.MASTER, scoring, 0, cancel=cancel),
    )
    with ThreadPoolExecutor() as pool:
        first = pool.submit(think, client)
        assert master.started.acquire(timeout=20)
        assert think(client)["again"] > 0
        assert not first.done()
        assert reply(client, "expert").status_code == 200
        assert first.result()["again"] > 0
