"""An import opens archives, and stops reading when nobody waits for it."""

import base64
import gzip
import http.client
import json
import threading
from contextlib import closing
from itertools import count, repeat
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from lilyflip.formats import archives, reading
from lilyflip.server.app import create_app
from lilyflip.service import importing
from lilyflip.service.work import Work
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


def files(*contents):
    return {"files": [{"name": f"{number}.gz", **body(content)} for number, content in enumerate(contents)]}


@pytest.mark.parametrize(
    "data",
    [
        b"f5;\n" * 2**20,
        b"words\n" * 2**20,
        b'{"a": 1}' * 2**20,
        b"(;B[f5])" * 10**5,
        b"<games>" + b"<game>f5d6</game>" * 10**5,
    ],
    ids=["games", "words", "json", "sgf", "xml"],
)
def test_an_import_that_would_hold_up_the_others_is_refused(client, monkeypatch, data):
    # Each look at the clock takes a tenth of a second.
    monkeypatch.setattr(importing, "time", SimpleNamespace(monotonic=count(0, 0.1).__next__))
    answer = client.post(PATH, json={**body(gzip.compress(data)), "find": "nobody"})
    assert answer.status_code == 413
    assert "too much here to read at once" in answer.text


def test_an_import_on_the_players_own_device_takes_its_time(monkeypatch):
    monkeypatch.setattr(importing, "time", SimpleNamespace(monotonic=count(0, 100).__next__))
    request = importing.ImportRequest(**body(b"f5d6"))
    assert len(importing.find_games(request, Work(is_shared=False)).games) == 1


@pytest.mark.parametrize("damage", [b"", b"?"])
def test_the_limit_on_unpacked_data_is_for_the_whole_request(client, monkeypatch, damage):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 2**20)
    packed = gzip.compress(b"f5d6" + b"\n" * 400_000) + damage
    assert len(client.post(PATH, json=files(packed, packed)).json()["games"]) == 2
    answer = client.post(PATH, json=files(packed, packed, packed))
    assert answer.status_code == 422
    assert "at most 1 MiB in all" in answer.text


@pytest.mark.parametrize("send", [body, files])
def test_an_encoding_is_assumed_or_named(client, send):
    request = send('[Black "Иван"]\nf5'.encode("cp1251"))
    [assumed] = client.post(PATH, json={**request, "language": "fr"}).json()["games"]
    assert "lu en 'Windows-1252" in assumed["notes"][0]
    [named] = client.post(PATH, json={**request, "encoding": "cp1251"}).json()["games"]
    assert (named["black"], named["notes"]) == ("Иван", [])
    refused = client.post(PATH, json={**request, "encoding": "klingon"})
    assert refused.status_code == 422
    assert "'klingon' is not the name of an encoding" in refused.text
