"""Many rooms at once on two workers, one of which is killed: how soon a move reaches the other player."""

import argparse
import asyncio
import json
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

import lilyflip as lf
from serving import sample_game
from two_workers import LOST, Client, run, spread, workers_of

SECONDS_A_MOVE = 2


@dataclass
class Tally:
    delays: list[tuple[float, float]] = field(default_factory=list)
    """When each move was first sent, and how long it took to reach the other player."""
    retries: int = 0
    memory: list[int] = field(default_factory=list)


class Player(Client):
    """Does as the page does."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.version = 0
        self.moves: list[str] = []
        self.news = asyncio.Event()

    async def watch(self, room: str) -> None:
        while True:
            with suppress(*LOST):
                reader, writer = await self.connect()
                writer.write(
                    f"GET /api/v1/{room}/events?after={self.version} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
                )
                await reader.readuntil(b"\r\n\r\n")
                while size := int(await reader.readline(), 16):
                    news = json.loads((await reader.readexactly(size + 2)).removeprefix(b"data:"))
                    self.moves, self.version = news["moves"], news["version"]
                    self.news.set()


async def play(port: int, moves: list[str], movers: list[int], start: float, tally: Tally) -> bool:
    """Whether both players end with every move."""
    players = Player(port), Player(port)
    seat = await players[0].ask("rooms", {"color": "black", "seconds": 600})
    room, players[0].token = f"rooms/{seat['id']}", seat["token"]
    players[1].token = (await players[1].ask(f"{room}/join", {}))["token"]
    watching = [asyncio.create_task(player.watch(room)) for player in players]
    for ply, (square, mover) in enumerate(zip(moves, movers, strict=True)):
        await asyncio.sleep(start + SECONDS_A_MOVE * ply - time.monotonic())
        sent, other = time.monotonic(), players[1 - mover]
        sending = asyncio.create_task(players[mover].ask(f"{room}/moves", {"ply": ply, "square": square, "round": 1}))
        while len(other.moves) <= ply:
            other.news.clear()
            await other.news.wait()
        tally.delays.append((sent, time.monotonic() - sent))
        await sending
    await asyncio.sleep(1)
    for task in watching:
        task.cancel()
    tally.retries += sum(player.retries for player in players)
    return all(player.moves == moves for player in players)


async def load(port: int, server: psutil.Process, options: argparse.Namespace) -> None:
    count = options.games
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
        print(f"{name}: {spread([delay for sent, delay in tally.delays if first <= sent - start < last])}")
    print(f"The workers' memory every ten seconds, in MB: {tally.memory}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    run(parser, load)
