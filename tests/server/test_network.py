"""Which of the computer's addresses other devices are given. The adapters and the socket are mocks."""

import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from lilyflip.server import running

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}


@pytest.mark.parametrize(
    ("failure", "addresses"),
    [(None, ["192.168.1.20", "172.17.0.1"]), (OSError("Network is unreachable"), ["172.17.0.1", "192.168.1.20"])],
)
def test_the_default_routes_address_comes_first_and_nothing_is_sent(monkeypatch, failure, addresses):
    cards = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in ADAPTERS.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: cards)
    monkeypatch.setattr("psutil.net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True)))
    sockets = MagicMock(AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
    monkeypatch.setattr(running, "socket", sockets)
    probe = sockets.socket.return_value.__enter__.return_value
    probe.connect.side_effect, probe.getsockname.return_value = failure, (ADAPTERS["wlan0"], 1)
    assert running._network_addresses() == addresses
    sockets.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert {name for name, *_ in probe.method_calls} <= {"connect", "getsockname"}
