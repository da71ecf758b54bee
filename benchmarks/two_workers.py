"""What the benchmarks of rooms and classes share: a server with two workers, and a light client of it."""

import argparse
import asyncio
import json
import re
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

import psutil

from hosts import served

LOST = (OSError, asyncio.IncompleteReadError, ValueError)


class Client:
    """Asks until it has an answer, as a page does. An HTTP library would take more of the processor than the server."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token, self.retries = port, token, 0
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, request: dict[str, Any] | None = None) -> Any:
        """Without a request, it is a GET."""
        method, body = ("GET", "") if request is None else ("POST", json.dumps(request))
        headers = f"Host: localhost\r\nAuthorization: Bearer {self.token}\r\nContent-Type: application/json"
        message = f"{method} /api/v1/{path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        while True:
            with suppress(*LOST):
                reader, writer = self.connection = self.connection or await self.connect()
                writer.write(message.encode())
                head = await reader.readuntil(b"\r\n\r\n")
                answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
                assert head.split()[1] in (b"200", b"503"), answer
                if head.split()[1] == b"200":
                    return json.loads(answer)
            self.connection, self.retries = None, self.retries + 1

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port)


def workers_of(server: psutil.Process) -> list[psutil.Process]:
    return [child for child in server.children() if "spawn_main" in " ".join(child.cmdline())]


def spread(seconds: Sequence[float]) -> str:
    times = sorted(seconds)
    middle, nearly_all = (times[int(len(times) * share)] * 1000 for share in (0.5, 0.99))
    return f"median {middle:.0f} ms, 99% within {nearly_all:.0f} ms, worst {times[-1] * 1000:.0f} ms"


def run(
    parser: argparse.ArgumentParser,
    load: Callable[[int, psutil.Process, argparse.Namespace], Coroutine[Any, Any, None]],
) -> None:
    """`load` is given the port, the server and the options."""
    parser.add_argument("--database", help="A new SQLite file if unset.")
    options = parser.parse_args()
    with served("--workers", "2", *(("--database", options.database) if options.database else ())) as (port, server):
        asyncio.run(load(port, server, options))
