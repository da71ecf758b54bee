"""Ten classes on two workers, one of which is killed: is anything lost, and how soon does a teacher see a result?"""

import argparse
import asyncio
import json
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import psutil

from lilyflip.history.bundles import unpack
from lilyflip.history.games import saved_game
from lilyflip.history.saved_games import SavedGame
from lilyflip.history.shelves import History
from two_workers import Client, run, spread, workers_of

SECONDS = 120
# As on the pages.
SECONDS_A_MOVE, THINKING, SOON, TEACHERS_POLL = 3, 1.4, 0.4, 1
PART = 200


@dataclass
class Tally:
    moves: list[float] = field(default_factory=list)
    """From a tap until the board can show it."""
    saves: list[float] = field(default_factory=list)
    """From then until the server has it."""
    results: list[tuple[float, float]] = field(default_factory=list)
    """When a game's last move was made, and how long until the teacher's table had it."""


class Pupil:
    """Does as the game page and shell/groups/ do, against Easy."""

    def __init__(self, port: int, group: dict[str, str], player: str, tally: Tally) -> None:
        self.page, self.syncing = Client(port), Client(port, group["token"])
        self.player, self.path, self.tally = player, f"groups/{group['id']}/players/{player}/history", tally
        self.bundles: dict[str, str] = {}
        self.theirs: set[str] = set()
        self.declined: set[str] = set()
        self.stamp, self.deeds, self.changed = "", 0, asyncio.Event()
        self.acknowledged: dict[str, SavedGame] = {}
        """The latest version of each game that the server has said it has."""
        self.ended: list[float] = []

    def on(self, keys: list[str]) -> list[dict[str, str]]:
        return [{"shelf": key.split(":")[0], "name": key.split(":")[1], "text": self.bundles[key]} for key in keys]

    async def do(self, game: str, **deed: object) -> Any:
        self.deeds += 1
        moment = {"writer": "page", "count": self.deeds, "at": int(time.time() * 1000), "day": "2027-01-04"}
        note = {"name": "deed", "text": json.dumps({"version": 1, "game": game, **moment, **deed})}
        bundles = self.on([key for key in self.bundles if key.startswith(f"game/{game}:")])
        request = {"game": game, "shelves": [f"game/{game}"], "bundles": bundles, "deeds": [note]}
        answer = await self.page.ask("history/table", request)
        for change in answer["changes"]:
            if change["text"]:
                self.bundles[f"{change['shelf']}:{change['name']}"] = change["text"]
            else:
                self.bundles.pop(f"{change['shelf']}:{change['name']}", None)
        self.changed.set()
        return answer["view"]

    async def play(self, start: float, chance: random.Random) -> None:
        number, table = 0, None
        for beat in range(SECONDS // SECONDS_A_MOVE):
            await asyncio.sleep(start + beat * SECONDS_A_MOVE - time.monotonic())
            if table is None or not table["view"]["turn"]:
                number += 1
                table = await self.do(f"g{number}", kind="begin")
            for is_hop in (False, *[True] * 20):
                moves, tapped = table["game"]["moves"], time.monotonic()
                if is_hop and table["view"]["turn"] != "white":
                    break
                if is_hop:
                    reply = await self.page.ask("game/reply", {"moves": moves, "level": "easy", "hop": "white"})
                    await asyncio.sleep(tapped + THINKING - time.monotonic())
                square = reply["last"]["square"] if is_hop else chance.choice(list(table["view"]["legal"]))
                tapped = time.monotonic()
                table = await self.do(f"g{number}", kind="move", on="".join(moves), square=square)
                self.tally.moves.append(time.monotonic() - tapped)
            if not table["view"]["turn"]:
                self.ended.append(tapped)

    async def keep_up(self) -> None:
        while True:
            await self.changed.wait()
            began = time.monotonic()
            await asyncio.sleep(SOON)
            self.changed.clear()
            await self.exchange()
            self.tally.saves.append(time.monotonic() - began)

    async def exchange(self) -> None:
        covered, has_asked = set[str](), False
        while True:
            unsent = sorted(self.bundles.keys() - self.theirs - self.declined - covered)[:PART]
            wanted = [] if unsent else sorted(self.theirs - self.bundles.keys())[:PART]
            if has_asked and not unsent and not wanted:
                break
            sent, has_asked = self.on(unsent), True
            request = {"stamp": self.stamp, "bundles": sent, "wanted": wanted, "is_here": True}
            answer = await self.syncing.ask(self.path, request)
            if answer["names"] is not None:
                self.theirs, covered = set(answer["names"]), set()
            self.stamp, self.theirs = answer["stamp"], self.theirs.union(answer["added"]).difference(answer["removed"])
            self.declined.update(answer["declined"])
            covered.update(unsent, answer["removed"])
            self.bundles |= {f"{each['shelf']}:{each['name']}": each["text"] for each in answer["bundles"]}
            entries = (entry for each in sent for entry in unpack(each["text"], each["shelf"]).entries)
            for game in entries:
                if isinstance(game, SavedGame) and game.begun:
                    known = self.acknowledged.get(game.subject, game)
                    self.acknowledged[game.subject] = max(known, game, key=lambda each: each.step)
        for key in covered - self.theirs - self.declined:
            self.bundles.pop(key, None)

    async def lost(self) -> int:
        """How many acknowledged moves a new device does not get."""
        self.bundles, self.theirs, self.stamp = {}, set(), ""
        await self.exchange()
        shelves: dict[str, dict[str, str]] = {game.shelf: {} for game in self.acknowledged.values()}
        for each in self.on(list(self.bundles)):
            shelves.setdefault(each["shelf"], {})[each["name"]] = each["text"]
        missing = 0
        for name, game in self.acknowledged.items():
            found = saved_game(History(shelves), name)
            missing += 0 if found and found.moves.startswith(game.moves) else len(game.moves) // 2
        return missing


async def teach(client: Client, group: str, seen: dict[str, list[float]]) -> None:
    """Notes when each pupil's count of games goes up."""
    while True:
        for pupil in (await client.ask(f"groups/{group}/table"))["pupils"]:
            games = pupil["standing"]["games"] if pupil["standing"] else 0
            seen[pupil["id"]] += [time.monotonic()] * (games - len(seen[pupil["id"]]))
        await asyncio.sleep(TEACHERS_POLL)


async def load(port: int, server: psutil.Process, options: argparse.Namespace) -> None:
    tally, pupils, chores, chance = Tally(), [], [], random.Random(1)
    seen: dict[str, list[float]] = defaultdict(list)
    for number in range(options.classes):
        group = await Client(port).ask("groups", {"name": f"Class {number}"})
        teacher = Client(port, group["teacher_token"])
        for each in range(options.pupils):
            player = await teacher.ask(f"groups/{group['id']}/players", {"name": f"Pupil {each}"})
            pupils.append(Pupil(port, group, player["id"], tally))
        chores.append(asyncio.create_task(teach(teacher, group["id"], seen)))
    chores += [asyncio.create_task(pupil.keep_up()) for pupil in pupils]
    start = time.monotonic() + 3
    playing = asyncio.gather(*(each.play(start + chance.uniform(0, SECONDS_A_MOVE), chance) for each in pupils))
    used = []
    for moment in (start, start + options.kill_at):
        await asyncio.sleep(moment - time.monotonic())
        used.append(sum(sum(each.cpu_times()[:2]) for each in workers_of(server)))
    cores = (used[1] - used[0]) / options.kill_at
    workers_of(server)[0].kill()
    await playing
    await asyncio.sleep(5)
    for chore in chores:
        chore.cancel()
    for pupil in pupils:
        pupil.syncing.connection = None
        shown = zip(pupil.ended, seen[pupil.player], strict=True)
        tally.results += [(ended - start, at - ended) for ended, at in shown]
    acknowledged = sum(len(game.moves) // 2 for pupil in pupils for game in pupil.acknowledged.values())
    print(f"{len(tally.moves)} moves, {acknowledged} acknowledged, {sum([await each.lost() for each in pupils])} lost")
    print(f"A move shows: {spread(tally.moves)}")
    print(f"It is safe on the server: {spread(tally.saves)}")
    print(f"The teacher sees each of {len(tally.results)} results: {spread([delay for _, delay in tally.results])}")
    if near := [delay for at, delay in tally.results if -2 < at - options.kill_at < 5]:
        print(f"The {len(near)} of them around the kill: {spread(near)}")
    print(f"Until the kill, the workers used {cores:.2f} cores")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=10)
    parser.add_argument("--pupils", type=int, default=30, help="In each.")
    parser.add_argument("--kill-at", type=float, default=88, help="In seconds. Most first games end about then.")
    run(parser, load)
