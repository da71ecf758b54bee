"""Time each feature through the library, its route and its command, on a small and a large input.

Every run plays new games. A time is the median of three by the wall clock, and a command's includes its start.
"""

import argparse
import base64
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import lilyflip as lf
from hosts import served

RUNS = 3
MANY_GAMES = 5000


@dataclass(frozen=True)
class Feature:
    name: str
    call: Callable[[], object] | None = None
    route: str = ""
    request: object = None
    command: tuple[str, ...] = ()


def played(level: str) -> lf.Game:
    game = lf.Game()
    while not game.is_over:
        is_early = len(game.moves) < 6
        game.play(random.choice(game.position.legal_moves()) if is_early else lf.choose_move(game.position, level))
    return game if len(game.moves) == 60 else played(level)


def searches(game: lf.Game) -> Iterator[Feature]:
    moves = list(map(str, game.moves))
    for number in (24, 44):
        position, sent, where = game.positions[number], {"moves": moves[:number]}, f"{60 - number} empties"
        for level in ("easy", "owl", "hard", "expert", "master"):
            move = partial(lf.choose_move, position, level)
            yield Feature(f"{level}'s move, {where}", move, "game/reply", {**sent, "level": level})
        yield Feature(f"hint, {where}", partial(lf.hint, position), "coach/hint", sent, ("hint", str(position)))
        asked = {**sent, "square": moves[number]}
        yield Feature(f"why not, {where}", None, "coach/why-not", asked)
        yield Feature(f"warning, {where}", None, "coach/warning", asked)
        yield Feature(f"every move's value, {where}", partial(lf.analyse, position), "explore/values", sent)
    for empties in (12, 22):
        position = game.positions[60 - empties]
        request, command = {"moves": moves[: 60 - empties]}, ("solve", str(position))
        yield Feature(f"solve, {empties} empties", partial(lf.solve, position), "explore/deepen", request, command)


def whole_games(game: lf.Game) -> Iterator[Feature]:
    sent = {"moves": list(map(str, game.moves))}
    yield Feature("a game's view", partial(lf.Game, moves=game.moves), "game", sent)
    yield Feature("every view of a game", None, "explore/line", sent)
    yield Feature("review", partial(lf.review, game), "review", sent, ("review", game.transcript()))
    deep, command = partial(lf.review, game, deep=True), ("review", game.transcript(), "--deep")
    yield Feature("deep review", deep, "review", {**sent, "deep": True}, command)
    yield Feature("a game's mistakes as puzzles", None, "puzzles/mistakes", {**sent, "hop": "white"})


def practice() -> Iterator[Feature]:
    yield Feature("lessons", None, "lessons", {})
    yield Feature("a puzzle", None, "puzzles/next", {})
    for empties in (4, 20):
        request = {"empties": empties, "number": random.randrange(50)}
        yield Feature(f"an endgame of {empties} empties", None, "endgames/open", request)
    yield Feature("a dealt opening", None, "game/deal", {"seed": random.randrange(10**6)})
    for count in (5, 2000):
        results = [{"level": "easy", "margin": random.randint(-40, 40)} for _ in range(count)]
        yield Feature(f"progress, {count} games", None, "progress", {"results": results})


def files(folder: Path) -> Iterator[Feature]:
    games = [lf.write_game(played("easy"), "pgn") for _ in range(MANY_GAMES)]
    for count in (1, MANY_GAMES):
        file = folder / f"{count}.pgn"
        file.write_text("\n".join(games[:count]), encoding="utf-8")
        request = {"content": base64.b64encode(file.read_bytes()).decode(), "find": str(count)}

        def index(file: Path = file) -> object:
            return lf.GameIndex(lf.read_games(file)).continuations(lf.Position.start())

        def read(file: Path = file) -> object:
            return list(lf.read_games(file))

        yield Feature(f"read {count} games of PGN", read, "import", request, ("convert", str(file)))
        yield Feature(f"index {count} games", index, command=("index", str(file)))
    for count in (2, 20):
        file = folder / f"report-{count}.pgn"
        file.write_text("\n".join(games[:count]), encoding="utf-8")
        yield Feature(f"a report on {count} games", command=("review", str(file), "--report", "--player", "black"))
        yield Feature(f"a match of {count} games", command=("match", "hard", "medium", "--games", str(count)))


def post(port: int, route: str, body: str) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", f"/api/v1/{route}", body, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        content = answer.read()
        assert answer.status == 200, content


def timed(call: Callable[[], object] | None) -> str:
    if call is None:
        return ""
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return f"{statistics.median(times) * 1000:,.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a part of the features' names")
    only = parser.parse_args().only
    game = played("hard")
    print(f"{game.transcript()}\n{'Milliseconds':36}{'library':>10}{'route':>10}{'command':>10}")
    with tempfile.TemporaryDirectory() as folder, served() as (port, _):
        for each in (*searches(game), *whole_games(game), *practice(), *files(Path(folder))):
            if only in each.name:
                words = [sys.executable, "-m", "lilyflip", *each.command]
                route = partial(post, port, each.route, json.dumps(each.request)) if each.route else None
                run = partial(subprocess.run, words, check=True, capture_output=True, cwd=folder)
                command = run if each.command else None
                print(f"{each.name:36}{timed(each.call):>10}{timed(route):>10}{timed(command):>10}", flush=True)


if __name__ == "__main__":
    main()
