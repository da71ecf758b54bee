"""Many rooms at once on two workers, one of which is killed: how soon a move reaches the other player."""

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import psutil

import lilyflip as lf
from serving import sample_game

SECONDS_A_MOVE = 2
LOST = (OSError, asyncio.IncompleteReadError, ValueError)


@dataclass
class Tally:
    delays: list[tuple[float, float]] = field(default_factory=list)
    """When each move was first sent, and how long it took to reach the other player."""
    retries: int = 0
    memory: list[int] = field(default_factory=list)


class Player:
    """Does as the page does. An HTTP library would take more of the processor than the server."""

    def __init__(self, port: int, tally: Tally) -> None:
        self.port, self.tally, self.token, self.version = port, tally, "", 0
        self.moves: list[str] = []
        self.news = asyncio.Event()
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, request: dict[str, object]) -> Any:
        body = json.dumps(request)
        headers = f"Host: localhost\r\nAuthorization: Bearer {self.token}\r\nContent-Type: application/json"
        while True:
            with suppress(*LOST):
                reader, writer = self.connection = self.connection or await self.connect()
                writer.write(f"POST {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
                head = await reader.readuntil(b"\r\n\r\n")
                answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
                assert head.split()[1] in (b"200", b"503"), answer
                if head.split()[1] == b"200":
                    return json.loads(answer)
            self.connection = None
            self.tally.retries += 1

    async def watch(self, room: str) -> None:
        while True:
            with suppress(*LOST):
                reader, writer = await self.connect()
                writer.write(f"GET {room}/events?after={self.version} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
                await reader.readuntil(b"\r\n\r\n")
                while size := int(await reader.readline(), 16):
                    news = json.loads((await reader.readexactly(size + 2)).removeprefix(b"data:"))
                    self.moves, self.version = news["moves"], news["version"]
                    self.news.set()

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port)


async def play(port: int, moves: list[str], movers: list[int], start: float, tally: Tally) -> bool:
    """Whether both players end with every move."""
    players = Player(port, tally), Player(port, tally)
    seat = await players[0].post("/api/v1/rooms", {"color": "black", "seconds": 600})
    room, players[0].token = f"/api/v1/rooms/{seat['id']}", seat["token"]
    players[1].token = (await players[1].post(f"{room}/join", {}))["token"]
    watching = [asyncio.create_task(player.watch(room)) for player in players]
    for ply, (square, mover) in enumerate(zip(moves, movers, strict=True)):
        await asyncio.sleep(start + SECONDS_A_MOVE * ply - time.monotonic())
        sent, other = time.monotonic(), players[1 - mover]
        sending = asyncio.create_task(players[mover].post(f"{room}/moves", {"ply": ply, "square": square, "round": 1}))
        while len(other.moves) <= ply:
            other.news.clear()
            await other.news.wait()
        tally.delays.append((sent, time.monotonic() - sent))
        await sending
    await asyncio.sleep(1)
    for task in watching:
        task.cancel()
    return all(player.moves == moves for player in players)


def workers_of(server: psutil.Process) -> list[psutil.Process]:
    return [child for child in server.children() if "spawn_main" in " ".join(child.cmdline())]


async def load(port: int, server: psutil.Process, count: int) -> None:
    games = [sample_game(seed) for seed in range(50)]
    movers = [[each.turn == "white" for each in lf.Game(None, moves).positions[:-1]] for moves in games]
    tally, start = Tally(), time.monotonic() + 10
    playing = asyncio.gather(
        *(
            play(port, games[n % 50], [*movers[n % 50]], start + random.uniform(0, SECONDS_A_MOVE), tally)
            for n in range(count)
        )
    )
    for seconds in range(10, 120, 10):
        await asyncio.sleep(start + seconds - time.monotonic())
        tally.memory.append(sum(each.memory_info().rss for each in workers_of(server)) >> 20)
        if seconds == 60:
            workers_of(server)[0].kill()
    whole = sum(await playing)
    print(f"{whole} of {count} games whole, {len(tally.delays)} moves, {tally.retries} sent again")
    for name, (first, last) in {"All": (0, 999), "Before the kill": (0, 60), "Its 5 seconds": (60, 65)}.items():
        times = sorted(delay for sent, delay in tally.delays if first <= sent - start < last)
        middle, nearly_all = (times[int(len(times) * share)] * 1000 for share in (0.5, 0.99))
        print(f"{name}: median {middle:.0f} ms, 99% within {nearly_all:.0f} ms, worst {times[-1] * 1000:.0f} ms")
    print(f"The workers' memory every ten seconds, in MB: {tally.memory}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--database", help="A new SQLite file if unset.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = options.database or f"sqlite:///{folder}/rooms.db"
        command = ["serve", "--port", "0", "--no-browser", "--workers", "2", "--database", database]
        with subprocess.Popen(
            [sys.executable, "-m", "lilyflip", *command], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
                asyncio.run(load(port, psutil.Process(server.pid), options.games))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
