"""An import opens archives, and stops reading when nobody waits for it."""

import base64
import gzip
import http.client
import json
import threading
from contextlib import closing
from itertools import repeat
from urllib.parse import urlsplit

import pytest

from lilyflip.formats import reading
from lilyflip.server.app import create_app
from support.serving import serving

PATH = "/api/v1/import"


def body(data):
    return {"content": base64.b64encode(data).decode()}


@pytest.fixture
def endless(monkeypatch):
    """Makes the content blank lines without end. Gives events for the start and the end of reading them."""
    began, ended = threading.Event(), threading.Event()

    def chunks_of(stream):
        began.set()
        try:
            yield from repeat(b"\n" * 1000)
        finally:
            ended.set()

    monkeypatch.setattr(reading, "chunks_of", chunks_of)
    return began, ended


def post_without_waiting(address):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
    connection.request("POST", PATH, json.dumps(body(b"x")), {"Content-Type": "application/json"})
    return connection


def test_an_archive_is_opened(client):
    [game] = client.post(PATH, json=body(gzip.compress(b"Black: Ann\nf5d6"))).json()["games"]
    assert (game["black"], game["moves"]) == ("Ann", ["f5", "d6"])


def test_reading_stops_when_its_client_leaves(client, endless):
    began, ended = endless
    connection = post_without_waiting(str(client.base_url))
    assert began.wait(20)
    connection.close()
    assert ended.wait(20)


def test_reading_stops_when_the_server_is_told_to_end(endless):
    app = create_app()
    with serving(app) as address, closing(post_without_waiting(address)) as connection:
        assert endless[0].wait(20)
        app.state.admission.closing.set()
        assert connection.getresponse().status == 503


def test_a_name_is_found_with_its_words_in_any_order(client):
    text = '[Black "Ito Ken"]\n1. f5 d6\n\n[Black "Ito Aya"]\n1. f5 f6\n'
    found = client.post(PATH, json={**body(text.encode()), "find": "ken ito"}).json()
    assert [game["black"] for game in found["games"]] == ["Ito Ken"]
