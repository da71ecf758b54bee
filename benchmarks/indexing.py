"""Measure an index of games: building it, asking it, its memory, its counts, and ten times as many games.

With --page it measures the analysis board instead, in Chromium: served, or on the static site that --site names.
"""

import argparse
import random
import resource
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil

import lilyflip as lf
from hosts import phone, published, served
from lilyflip import kernel

# From a tap on the stepper to the frame that shows the position's moves.
TIME_A_STEP = """async () => {
  const panel = document.querySelector("#played");
  const answered = new Promise((resolve) => {
    const watch = new MutationObserver(() => panel.ariaBusy === "false" && resolve(watch.disconnect()));
    watch.observe(panel, { attributeFilter: ["aria-busy"] });
  });
  const started = performance.now();
  document.querySelector("#line li:has([aria-current]) + li button, #line:not(:has([aria-current])) button").click();
  await answered;
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""


def games_in(files: list[Path]) -> Iterator[lf.Game]:
    return (game for file in files for game in lf.read_games(file, lambda _: None))


def sample(files: list[Path], count: int) -> list[lf.Game]:
    chance = random.Random(1)
    return [chance.choice(list(games_in([file]))) for file in chance.sample(files * count, count)]


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} ms at the median of {len(times)}, {max(times):.2f} at worst"


def build_and_ask(files: list[Path], times: int, positions: list[lf.Position], player: str) -> dict[str, Any]:
    """Run in a process of its own, whose peak memory is then the index's."""
    make, before = lf.GameIndex, psutil.Process().memory_info().rss
    clock = []

    def games() -> Iterator[lf.Game]:
        for _ in range(times):
            clock.append(time.process_time())
            yield from games_in(files)

    index = make(games())
    clock.append(time.process_time())

    def milliseconds(position: lf.Position, **narrowing: Any) -> float:
        started = time.process_time()
        index.continuations(position, **narrowing)
        return 1000 * (time.process_time() - started)

    return {
        "games": len(index),
        "seconds": clock[-1] - clock[0],
        "each": [f"{end - start:.1f}" for start, end in pairwise(clock)],
        "asking": [milliseconds(position) for position in positions],
        "narrowed": [milliseconds(position, player=player, since=2000) for position in positions],
        "megabytes": (1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1e6,
        "answers": [index.continuations(position) for position in positions],
    }


def naive_counts(files: list[Path], positions: list[lf.Position]) -> list[Counter[tuple[lf.Square, str]]]:
    """Plays every game a move at a time, and compares whole positions. Like moves go by the least of their squares."""
    sought: dict[lf.Position, dict[int, list[int]]] = {}
    for number, position in enumerate(positions):
        for way, image in enumerate(position.symmetries()):
            sought.setdefault(image, {}).setdefault(number, []).append(way)
    seen: Counter[tuple[lf.Position, lf.Square, str]] = Counter()
    for game in games_in(files):
        winner = game.result.winner if game.result else game.winner
        for position, move in zip(game.positions, game.moves, strict=False):
            if position in sought:
                seen[
                    position, move, "draws" if winner is None else "wins" if winner is position.turn else "losses"
                ] += 1
    counts: list[Counter[tuple[lf.Square, str]]] = [Counter() for _ in positions]
    for (position, move, outcome), games in seen.items():
        for number, ways in sought[position].items():
            least = min(square for square in lf.Square if any(square.transformed(way) == move for way in ways))
            counts[number][least, outcome] += games
    return counts


def natively(files: list[Path]) -> None:
    games, chance = sample(files, 20), random.Random(2)
    positions = [each.transformed(chance.randrange(8)) for game in games for each in game.positions]
    runs = []
    for times in (1, 10):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            runs.append(run := pool.submit(build_and_ask, files, times, positions, games[0].black or "a").result())
        print(f"{run['games']:,} games, {kernel.NAME} kernel: read and built in {run['seconds']:.1f} CPU seconds")
        print(f"  At most {run['megabytes']:.0f} MB added")
        print(f"  A position's moves: {spread(run['asking'])}")
        print(f"  For one player since 2000: {spread(run['narrowed'])}")
    one, ten = runs
    building, memory = (ten[cost] / one[cost] for cost in ("seconds", "megabytes"))
    asking = sum(ten["asking"]) / sum(one["asking"])
    print(f"Ten times the games: {building:.1f} times the building, {asking:.1f} the asking, {memory:.1f} the memory")
    print(f"  Its ten copies took, in turn: {', '.join(ten['each'])} s")
    wrong = 0
    for moves, expected in zip(one["answers"], naive_counts(files, positions), strict=True):
        outcomes = ((each, outcome) for each in moves for outcome in ("wins", "draws", "losses"))
        found = Counter(
            {(min((each.move, *each.twins)), outcome): getattr(each, outcome) for each, outcome in outcomes}
        )
        wrong += found != expected or sum(each.games for each in moves) != expected.total()
    print(f"Against a naive replay, {wrong} of {len(positions)} positions differ")


def on_the_page(folder: Path, files: list[Path], site: Path | None) -> None:
    from playwright.sync_api import sync_playwright

    with published(site) if site else served() as (port, _), sync_playwright() as tool, phone(tool, port) as page:
        measure_page(page, folder, sample(files, 2))


def measure_page(page: Any, folder: Path, games: list[lf.Game]) -> None:
    def processor_seconds() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))

    def megabytes() -> float:
        pages = (
            each for each in psutil.Process().children(recursive=True) if "--type=renderer" in " ".join(each.cmdline())
        )
        return float(max(each.memory_full_info().pss for each in pages) / 1e6)

    def stored() -> float:
        return float(page.evaluate("navigator.storage.estimate()")["usage"] / 1e6)

    page.goto("explore")
    page.wait_for_selector("#values .chip")
    page.click("#played-open")
    page.wait_for_timeout(3000)
    had = stored()
    before, used, started = megabytes(), processor_seconds(), time.perf_counter()
    page.set_input_files(
        "#played-chooser", [file for file in folder.iterdir() if file.suffix.lower() in (".wtb", ".jou", ".trn")]
    )
    news = page.wait_for_selector("#played-news p").text_content()
    print(f"{news} It took {time.perf_counter() - started:.1f} s, and {processor_seconds() - used:.1f} CPU seconds")
    print(f"  {stored() - had:.0f} MB stored; {megabytes() - before:.0f} MB added to the page's process")
    for player, game in zip(("", games[1].black or "a"), games, strict=True):
        page.goto(f"explore#moves={game.transcript()}&at=0")
        page.reload()
        page.wait_for_selector("#played-moves .chip")
        page.click("#played-narrow summary")
        page.fill("#played-filter [name=player]", player)
        page.wait_for_timeout(2000)
        times = []
        for _ in game.moves[:-1]:
            page.wait_for_selector("#values .chip")
            times.append(page.evaluate(TIME_A_STEP))
        print(f"  A position's moves{player and ', for one player'}: {spread(times)}")
    print(f"  After a reload and those steps, {megabytes() - before:.0f} MB added")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of WTHOR files")
    parser.add_argument("--page", action="store_true")
    parser.add_argument("--site", type=Path, help="such as build/site")
    options = parser.parse_args()
    files = sorted(file for file in options.folder.iterdir() if file.suffix.lower() == ".wtb")
    if not files:
        parser.error(f"{options.folder} holds no .wtb file")
    if options.page or options.site:
        on_the_page(options.folder, files, options.site)
    else:
        natively(files)


if __name__ == "__main__":
    main()
