"""Runs the app on a port, unless Lilyflip or something else is already there."""

import errno
import gc
import http.client
import json
import multiprocessing
import os
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial

import psutil
import uvicorn
from fastapi import FastAPI

from lilyflip.database.connection import Database
from lilyflip.errors import ReversiError
from lilyflip.groups.own import OwnGroup
from lilyflip.server.app import DATABASE_VARIABLE, KEY_VARIABLE, create_app
from lilyflip.server.hosts import HOSTS_VARIABLE, NETWORK_VARIABLE, allowed_hosts, is_loopback
from lilyflip.server.welcome import Welcome

_LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
# Set aside for examples, so that only the default route leads to it.
_FAR_AWAY = ("203.0.113.1", 9)
# Windows takes seconds to refuse a connection.
_KNOCK_SECONDS = 0.2
_STARTUP_SECONDS = 60
# Searches stop at once. This is for a client that neither finishes its request nor leaves.
_SHUTDOWN_SECONDS = 5


def run(host: str, port: int, welcome: Welcome, workers: int, allow_hosts: Sequence[str], database: str | None) -> None:
    """Serve until interrupted. If Lilyflip already has the port, point to that one and return."""
    # A bad address is refused here, once, and not by each worker.
    Database(database)
    os.environ[DATABASE_VARIABLE] = database or ""
    os.environ[KEY_VARIABLE] = secrets.token_hex()
    local = _LOOPBACK_FOR.get(host, host)
    free = _free_address(host, port)
    if free is None or (port and _is_listening(local, port)):
        if not _is_lilyflip(local, port):
            raise ReversiError(f"another program is using port {port}: stop it, or choose another port with `--port N`")
        networks = _network_addresses() if welcome.kind == "class" and host in _LOOPBACK_FOR else []
        if networks and not _is_lilyflip(networks[0], port):
            raise ReversiError(f"Lilyflip is already running on port {port}, for this computer only: stop it first")
        group = welcome.group_in(database)
        if group and not _knows(local, port, group):
            other = f"a Lilyflip with another database or version is using port {port}"
            if welcome.kind == "class":
                raise ReversiError(f"{other}: stop it first")
            print(f"Games stay in the browser for now, because {other}", file=sys.stderr)
            group = None
        print(f"Lilyflip is already running at {_url(local, port)}")
        welcome.show(_url(local, port), group)
        return
    address, port = free
    os.environ[HOSTS_VARIABLE] = " ".join(allowed_hosts(local, is_loopback(address), allow_hosts))
    networks = _network_addresses() if host in _LOOPBACK_FOR and not allow_hosts else []
    os.environ[NETWORK_VARIABLE] = f"{networks[0]}:{port}" if networks else ""
    greet = partial(welcome.show, _url(local, port), welcome.group_in(database))
    threading.Thread(target=_announce, args=(local, port, greet, host in _LOOPBACK_FOR), daemon=True).start()
    uvicorn.run(
        create_app if workers == 1 else f"{__name__}:{create_worker_app.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )


def create_worker_app() -> FastAPI:
    """The app of one of several workers. It shuts down with their parent, even if that was killed without warning."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def leave_with_parent() -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    app = create_app()
    # Otherwise the collector walks all that was imported, which holds up every player for a tenth of a second.
    gc.freeze()
    # A full collection goes through every open stream, and holds up all the games meanwhile.
    gc.set_threshold(20_000)
    return app


def _free_address(host: str, port: int) -> tuple[str, int] | None:
    """The address and port to listen on (the system picks one for 0), or None if it is taken."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return str(probe.getsockname()[0]), int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            return None
        raise ReversiError(f"cannot listen on {host!r}, port {port}: {error}") from None


def _is_listening(host: str, port: int) -> bool:
    """Windows and macOS let one program listen on every address, and another on the same port of just one."""
    with suppress(OSError), socket.create_connection((host, port), timeout=_KNOCK_SECONDS):
        return True
    return False


def _is_lilyflip(host: str, port: int) -> bool:
    return _ask(host, port, "health").get("app") == "lilyflip"


def _knows(host: str, port: int, group: OwnGroup) -> bool:
    return "players" in _ask(host, port, f"groups/{group.id}", Authorization=f"Bearer {group.token}")


def _ask(host: str, port: int, route: str, **headers: str) -> dict[str, object]:
    # http.client, because urllib would send this through any proxy named in the environment.
    try:
        with closing(http.client.HTTPConnection(host, port, timeout=5)) as connection:
            connection.request("GET", f"/api/v1/{route}", headers=headers)
            answer = json.loads(connection.getresponse().read(2**20))
    except (OSError, ValueError, http.client.HTTPException):
        return {}
    return answer if isinstance(answer, dict) else {}


def _announce(host: str, port: int, greet: Callable[[], None], everywhere: bool) -> None:
    """Give the address only once it answers, so that nobody opens an error page."""
    deadline = time.monotonic() + _STARTUP_SECONDS
    while not _is_lilyflip(host, port) and time.monotonic() < deadline:
        time.sleep(0.05)
    print(f"Lilyflip is at {_url(host, port)} (press Ctrl+C to stop)", flush=True)
    for address in _network_addresses() if everywhere else ():
        print(f"From another device on the network: {_url(address, port)}", flush=True)
    greet()


def _network_addresses() -> list[str]:
    """The default route's comes first. The others are often those of containers or virtual machines."""
    running = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET and not is_loopback(each.address)
    ]
    # Connecting a datagram socket sends nothing: it only has the system choose a route, if there is one.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        found.sort(key=lambda address: address != probe.getsockname()[0])
    return found


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
