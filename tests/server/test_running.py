"""`lilyflip serve`, on a free port and on a taken one."""

import os
import re
import signal
import socket
import subprocess
import sys
import webbrowser
from urllib.parse import urlsplit

import httpx
import pytest
from fastapi import FastAPI

from lilyflip import ReversiError
from lilyflip.cli.commands.serve import serve
from lilyflip.server.app import create_app
from support.engines import children_end_when_killed
from support.games import DRAW
from support.serving import serving

pytestmark = pytest.mark.slow


@pytest.fixture
def opened(monkeypatch):
    # Serving leaves its settings there, for its workers.
    monkeypatch.setattr(os, "environ", os.environ.copy())
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.mark.parametrize(("stop", "workers"), [(signal.SIGINT, "1"), (signal.SIGTERM, "1"), (signal.SIGTERM, "2")])
def test_it_serves_at_the_address_that_it_prints_and_stops_quietly_in_mid_review(stop, workers):
    command = [sys.executable, "-m", "lilyflip", "serve", "--port", "0", "--no-browser", "--workers", workers]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert httpx.get(f"{address}api/v1/health", trust_env=False).json()["app"] == "lilyflip"
            assert httpx.get(address, headers={"Host": "example.org"}, trust_env=False).status_code == 400
            with httpx.stream(
                "POST", f"{address}api/v1/review", json={"moves": DRAW}, trust_env=False, timeout=30
            ) as sent:
                events = sent.iter_lines()
                assert '"move"' in next(events)
                process.send_signal(stop)
                assert "summaries" not in "".join(events)
            process.wait(30)
        finally:
            process.terminate()
        assert process.stderr.read() == ""


def test_no_worker_outlives_a_killed_server():
    command = [sys.executable, "-m", "lilyflip", "serve", "--port", "0", "--no-browser", "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert "Lilyflip is at" in process.stdout.readline()
        assert children_end_when_killed(process)


def test_a_body_declared_too_large_is_refused_unread(client):
    with socket.create_connection(("127.0.0.1", client.base_url.port), timeout=20) as connection:
        connection.sendall(b"POST /api/v1/game HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_lilyflip_that_is_already_there_is_opened(opened, capsys, tmp_path, monkeypatch):
    with serving(create_app()) as address:
        serve(port=urlsplit(address).port, database=os.environ["LILYFLIP_DATABASE"])
        # Someone else, whose household that server does not know.
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        serve(port=urlsplit(address).port, database=f"sqlite:///{tmp_path}/another.db")
    assert [each.partition("#")[0] for each in opened] == [f"{address}join", address]
    assert "already running" in capsys.readouterr().out


def test_another_program_on_the_port_is_reported(opened):
    with serving(FastAPI()) as address, pytest.raises(ReversiError, match="another program is using port"):
        serve(port=urlsplit(address).port)
    assert opened == []


def test_a_port_is_not_shared_where_the_system_would_allow_it(opened, monkeypatch):
    listen = socket.create_server
    with serving(FastAPI()) as address:
        # On Windows and macOS, listening succeeds beside a program that listens on every address.
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: listen(("127.0.0.1", 0)))
        monkeypatch.setattr("uvicorn.run", lambda *_, **__: pytest.fail("a second server started"))
        with pytest.raises(ReversiError, match="another program is using port"):
            serve(port=urlsplit(address).port)
    assert opened == []
