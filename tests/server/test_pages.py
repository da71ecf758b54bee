"""The pages and the files that they load."""

import re

import pytest

from lilyflip.site.pages import PAGES


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_compressed_guarded_and_links_only_to_what_exists(client, address):
    response = client.get(f"/{address}")
    assert response.headers["Content-Encoding"] == "gzip"
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    for link in re.findall(r'(?:href|src)="([^"]*)"', response.text):
        assert not re.match(r"/|\w+:", link)
        assert client.get(f"/{link.removeprefix('./')}").status_code == 200


def test_the_schema_is_served_but_no_page_that_needs_another_host(client):
    assert "/api/v1/game/reply" in client.get("/api/v1/openapi.json").json()["paths"]
    assert client.get("/docs").status_code == 404


@pytest.mark.parametrize(
    "address", ["", "games", "how-to-play", "lessons", "puzzles", "review", "explore", "api/v1/health"]
)
def test_head_is_answered_like_get(client, address):
    head, get = client.head(address), client.get(address)
    assert (head.status_code, head.headers["Content-Type"]) == (200, get.headers["Content-Type"])
