"""`lilyflip serve`, on a free port and on a taken one."""

import re
import signal
import subprocess
import sys
import webbrowser
from urllib.parse import urlsplit

import httpx
import pytest
from fastapi import FastAPI

from lilyflip import ReversiError
from lilyflip.cli.serve import serve
from lilyflip.web.app import create_app
from support.serving import serving


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


def test_it_serves_at_the_address_that_it_prints_and_stops_quietly():
    command = [sys.executable, "-m", "lilyflip", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert httpx.get(f"{address}api/v1/health", trust_env=False).json()["app"] == "lilyflip"
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""


def test_a_lilyflip_that_is_already_there_is_opened(opened, capsys):
    with serving(create_app()) as address:
        serve(port=urlsplit(address).port)
    assert opened == [address]
    assert "already running" in capsys.readouterr().out


def test_another_program_on_the_port_is_reported(opened):
    with serving(FastAPI()) as address, pytest.raises(ReversiError, match="another program is using port"):
        serve(port=urlsplit(address).port)
    assert opened == []
