"""However bad a body is, little of it is built or described before it is refused."""

import json
import tracemalloc
from dataclasses import fields

import pytest

from lilyflip.rooms.room import RoomSettings
from lilyflip.server import problems
from lilyflip.server.app import create_app
from lilyflip.server.bodies import MOST_FIELDS, most_values
from lilyflip.service.operations import OPERATIONS
from support.rooms import client_of
from support.serving import serving

JSON = {"Content-Type": "application/json"}


def bad_bodies(kind, size):
    for count in (size // 12, min(size // 12, most_values(kind))):
        yield json.dumps({f"{n:x}": 0 for n in range(count + 1)}, separators=(",", ":"))
    yield "[" * (size // 2)
    yield json.dumps({"x" * (size - 20): 0})
    for field in fields(kind):
        for item in ("[]", "{}", '"\\",["', "9" * 400):
            for count in {(size - 40) // (len(item) + 1), min((size - 40) // (len(item) + 1), 60)}:
                yield f'{{"{field.name}":[{",".join([item] * count)}],"x":0}}'


@pytest.mark.parametrize("route", [*OPERATIONS, "rooms"])
def test_few_faults_are_described_on_any_route(route, monkeypatch):
    counts, malformed = [0], problems.HANDLERS[problems.RequestValidationError]

    async def counting(request, error):
        counts.append(len(error.errors()))
        return await malformed(request, error)

    monkeypatch.setitem(problems.HANDLERS, problems.RequestValidationError, counting)
    operation = OPERATIONS.get(route)
    kind, size = (operation.request_type, min(operation.max_bytes, 2**18)) if operation else (RoomSettings, 2048)
    with serving(create_app()) as address, client_of(address) as client:
        for body in bad_bodies(kind, size):
            answer = client.post(f"api/v1/{route}", content=body, headers=JSON)
            assert (answer.status_code, answer.json()["detail"][:4], len(answer.text) < 500) == (422, "body", True)
    assert 0 < max(counts) < MOST_FIELDS + 10


def test_a_refusal_takes_less_memory_than_a_good_request(client):
    def peak(body, status):
        tracemalloc.start()
        try:
            assert client.post("api/v1/import", content=body, headers=JSON).status_code == status
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    good = peak(b'{"content":"' + b"ZjVkNiAK" * 690_000 + b'"}', 200)
    for item in (b"[],", b'"",', b'{"a":{}},'):
        assert peak(b'{"files":[' + item * (5_500_000 // len(item)) + b"0]}", 422) < good


def test_commas_and_quotes_in_a_text_are_not_values(client):
    files = [{"name": '\\",[{' * 51, "content": "ZjVkNg=="}] * 100
    assert len(client.post("api/v1/import", json={"files": files}).raise_for_status().json()["games"]) == 50


def test_a_field_that_was_never_read_is_not_called_missing(client):
    body = {f"x{n}": 0 for n in range(MOST_FIELDS)} | {"square": "f5"}
    detail = client.post("api/v1/coach/legality", json=body).json()["detail"]
    assert (detail.startswith("body.x0: Extra"), "square" in detail) == (True, False)


@pytest.mark.parametrize(("route", "limit"), [("game", 16384), ("review", 98304), ("rooms", 2048)])
@pytest.mark.parametrize("is_declared", [True, False])
def test_a_body_over_the_limit_is_told_the_limit(client, route, limit, is_declared):
    body = b" " * (limit + 1)
    answer = client.post(f"api/v1/{route}", content=body if is_declared else iter([body]), headers=JSON)
    assert (answer.status_code, answer.json()) == (413, {"detail": f"the request body is larger than {limit} bytes"})
