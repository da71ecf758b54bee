"""Measure the static site as a player meets it: by taps, in Chromium, on `python -m http.server`.

Every run plays new games. The clocks are in static_site.js, and run from the touch to the frame that shows its answer.
"""

import argparse
import random
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

from hosts import phone, published

THOUGHT_SECONDS = 5
# Between two pages, for a look at the one that is shown.
GLANCE_SECONDS = 1.5
TOUR = ("path", "puzzles", "")
SLICE_SECONDS = 0.005


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so this lets its processes run for one slice in `times`."""
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            with suppress(psutil.Error):
                processes = browser_processes()
                for _ in range(25):
                    try:
                        for each in processes:
                            each.suspend()
                        time.sleep(SLICE_SECONDS * (times - 1))
                    finally:
                        for each in processes:
                            with suppress(psutil.Error):
                                each.resume()
                    time.sleep(SLICE_SECONDS)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def memory() -> tuple[float, float, float]:
    """The megabytes (PSS) of the page's process, of its data alone, and of the whole browser.

    The rest of the process is Chromium's own code, whose share falls if another Chromium is running.
    """
    sizes = {each: each.memory_full_info().pss / 1e6 for each in browser_processes()}
    own = max((each for each in sizes if "--type=renderer" in " ".join(each.cmdline())), key=sizes.__getitem__)
    return sizes[own], sum(each.anonymous for each in own.memory_maps()) / 1e6, sum(sizes.values())


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.0f} ms at the median of {len(times)}, {max(times):.0f} at worst"


class Player:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.arrivals: dict[str, list[float]] = defaultdict(list)
        self._visited: set[str] = set()

    def load(self) -> dict[str, float]:
        self.page.goto("./", wait_until="commit")
        self.page.wait_for_function("() => window.seen?.python && seen.board", polling=200)
        self._visited = {""}
        seen: dict[str, float] = self.page.evaluate("seen")
        return seen

    def tap(self, selector: str, clock: str = "null", at: float = 0) -> Any:
        """Taps as soon as the time is `at`. Gives the reading of a `clock` of static_site.js."""
        place = self.page.evaluate(f"(selector) => ((window.reading = {clock}), middleOf(selector))", selector)
        time.sleep(max(at - time.time(), 0))
        self.page.touchscreen.tap(*place)
        return self.page.evaluate("reading")

    def go_to(self, address: str) -> float:
        """Gives the time until a review is complete."""
        link = "#review" if address == "review" else f".masthead nav a[href='./{address}']"
        answered, complete = self.tap(link, f"timeArrival({address!r})", time.time() + GLANCE_SECONDS)
        self.arrivals[f"{address or 'the game'}, {'again' if address in self._visited else 'first'}"].append(answered)
        self._visited.add(address)
        return float(complete)

    def tour(self) -> None:
        for address in 2 * TOUR:
            self.go_to(address)

    def play(self, level: str) -> None:
        """On every other turn the player asks for a hint and follows it. The other moves are random."""
        self.page.evaluate("(level) => (location.hash = `level=${level}`)", level)
        self.page.wait_for_function("() => document.querySelectorAll('[data-disc=empty]').length === 60")
        hints, moves, most = list[float](), list[float](), 0.0
        while legal := (turn := self.page.evaluate("nextTurn()"))["legal"]:
            due, square = turn["since"] / 1000 + THOUGHT_SECONDS, f"[data-square={random.choice(legal)}]"
            most = max(most, memory()[0])
            if len(moves) % 2:
                hints.append(self.tap("#teach", "timeUntil('[data-mark=best]')", due))
                square = "[data-mark=best]"
            moves.append(self.tap(square, "timeMove()", due))
        print(f"At {level}: Teach me {spread(hints)}; a move shows in {spread(moves)}")
        print(f"  The review is complete after {self.go_to('review'):.0f} ms")
        own, data, whole = memory()
        print(f"  Memory then: {own:.0f} MB in the page's process, {data:.0f} of it data; {whole:.0f} in the browser")
        print(f"  The most that the page's process had during play: {most:.0f} MB")
        for address in ("", "review"):
            self.go_to(address)
        self.page.reload()
        self._visited = {"review"}
        print(f"  After a reload, it is complete after {self.page.evaluate('timeReload()'):.0f} ms")
        self.go_to("")


def measure(page: Page, site: Path, levels: list[str]) -> None:
    player = Player(page)
    first = player.load()
    size = page.evaluate("bytesBeforeBar()") / 1000
    print(f"First visit: the bar after {size:.0f} KB, play after {first['board']:.0f} ms")
    fetched = [file for file in site.rglob("*") if file.is_file() and file.name != "licences.txt"]
    print(f"Everything: {sum(file.stat().st_size for file in fetched) / 1e6:.2f} MB")
    page.wait_for_selector("html[data-kept=kept]", state="attached")
    for level in levels:
        player.tour()
        player.play(level)
        later = player.load()
        print(f"A later visit: the board after {later['board']:.0f} ms, Python after {later['python']:.0f} ms")
    player.tour()
    every = [each for times in player.arrivals.values() for each in times]
    print(f"To another page, until it answers a tap: {spread(every)}")
    for name, times in sorted(player.arrivals.items()):
        print(f"  {name}: {spread(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("build/site"))
    parser.add_argument("--slow", type=int, default=1, metavar="TIMES", help="slow the browser so many times")
    parser.add_argument("--levels", nargs="+", default=["easy", "hard"], help="a game is played at each")
    arguments = parser.parse_args()
    with (
        published(arguments.site.parent) as (port, _),
        sync_playwright() as playwright,
        phone(playwright, port, f"{arguments.site.name}/") as page,
    ):
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        with slowed(arguments.slow):
            measure(page, arguments.site, arguments.levels)


if __name__ == "__main__":
    main()
