"""Load `lilyflip serve` over loopback: Hard moves from many clients, then Hard moves behind deep searches."""

import argparse
import asyncio
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field

import psutil

import lilyflip as lf
from hosts import served

Game = list[str]


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)

    def __str__(self) -> str:
        times = sorted(self.seconds)
        middle, nearly_all = (times[int(len(times) * share)] * 1000 for share in (0.5, 0.99))
        spread = f"median {middle:.0f} ms, 99% within {nearly_all:.0f} ms, worst {times[-1] * 1000:.0f} ms"
        return f"{spread}, statuses {dict(self.statuses)}"


def sample_game(seed: int) -> Game:
    game = lf.Game()
    while not game.is_over:
        game.play(lf.choose_move(game.position, "medium", seed))
    return [str(move) for move in game.moves]


async def client(port: int, requests: list[tuple[str, dict[str, object]]], until: float, tally: Tally) -> None:
    """Asks again as soon as it has its answer. An HTTP library would take more of the processor than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (began := time.monotonic()) < until:
        route, request = random.choice(requests)
        body = json.dumps(request)
        headers = (
            f"Host: localhost\r\nAccept-Encoding: gzip\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        )
        writer.write(f"POST /api/v1/{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"content-length: (\d+)", head):
            await reader.readexactly(int(length[1]))
        else:
            while await reader.readexactly(int(await reader.readline(), 16) + 2) != b"\r\n":
                pass
        tally.seconds.append(time.monotonic() - began)
        tally.statuses[int(head.split()[1])] += 1
    writer.close()


def replies(games: list[Game], level: str, counts: range) -> list[tuple[str, dict[str, object]]]:
    return [
        ("game/reply", {"moves": game[:count], "level": level})
        for game in games
        for count in counts
        if count < len(game)
    ]


async def megabytes(server: psutil.Process, seconds: float) -> list[int]:
    """The memory of the server's processes, after each tenth of the run."""
    readings = []
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        readings.append(sum(each.memory_info().rss for each in [server, *server.children()]) >> 20)
    return readings


async def measure(port: int, server: psutil.Process, clients: int, seconds: float) -> None:
    games = [sample_game(seed) for seed in range(200)]
    hard = replies(games, "hard", range(60))
    tally, until = Tally(), time.monotonic() + seconds
    memory = asyncio.create_task(megabytes(server, seconds))
    await asyncio.gather(*(client(port, hard, until, tally) for _ in range(clients)))
    print(f"{clients} clients: {len(tally.seconds) / seconds:.0f} Hard moves a second, {tally}")
    print(f"memory in MB: {await memory}", flush=True)

    reviews: list[tuple[str, dict[str, object]]] = [("review", {"moves": game}) for game in games]
    tally, deep, until = Tally(), Tally(), time.monotonic() + 15
    behind = [client(port, work, until, deep) for work in (reviews, replies(games, "master", range(10, 36))) * 10]
    await asyncio.gather(*behind, *(client(port, hard, until, tally) for _ in range(4)))
    print(f"Hard moves while 10 reviews and 10 Master moves wait: {tally}\nthose themselves: {deep}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", default="2")
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=600)
    arguments = parser.parse_args()
    with served("--workers", arguments.workers) as (port, server):
        # The address is printed once one worker answers.
        time.sleep(3)
        asyncio.run(measure(port, server, arguments.clients, arguments.seconds))


if __name__ == "__main__":
    main()
