"""The names that the server answers to."""

import httpx
import pytest

from lilyflip import ReversiError
from lilyflip.server.app import create_app
from lilyflip.server.hosts import HOSTS_VARIABLE, allowed_hosts
from support.serving import serving


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST.:8864", "127.0.0.1:1", "[::1]:8864", "games.localhost"])
def test_this_computer_is_known(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["example.org", "localhost.example.org", "127.0.0.1.example.org", "localhost@example.org", "notlocalhost"]
)
@pytest.mark.parametrize("path", ["/", "/api/v1/health", "/lessons"])
def test_a_foreign_name_is_refused_on_loopback(client, host, path):
    response = client.get(path, headers={"Host": host})
    assert response.status_code == 400
    assert "--allow-host" in response.json()["detail"]


@pytest.mark.parametrize(
    ("private", "extra", "statuses"),
    [
        (True, ["Games.example.org:443"], [200, 400]),
        (False, ["games.example.org"], [200, 400]),
        (False, [], [200, 200]),
    ],
)
def test_names_can_be_allowed_and_an_open_server_takes_any(monkeypatch, private, extra, statuses):
    monkeypatch.setenv(HOSTS_VARIABLE, " ".join(allowed_hosts("127.0.0.1", private, extra)))
    with serving(create_app()) as address:
        names = ["games.example.org", "other.example.org"]
        assert [httpx.get(address, headers={"Host": name}, trust_env=False).status_code for name in names] == statuses


def test_an_address_is_no_host_name():
    with pytest.raises(ReversiError, match="takes a host name"):
        allowed_hosts("127.0.0.1", True, ["https://games.example.org/"])
