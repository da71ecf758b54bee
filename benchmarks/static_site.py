"""Measure the static site in Chromium, on `python -m http.server`, beside the native kernel in the same run."""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

import lilyflip as lf
from lilyflip.site.carrier import answer

# Notes when the page first shows each thing, in milliseconds from the start of the navigation.
WATCH = """
window.seen = {};
new MutationObserver(() => {
  const shown = { bar: "#starting:not([hidden])", board: "[data-square][data-disc=black]" };
  for (const name in shown) if (document.querySelector(shown[name])) seen[name] ??= performance.now();
}).observe(document, { subtree: true, attributes: true, childList: true });
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.worker = this;
    this.addEventListener("message", ({ data }) => data.stage === "ready" && (seen.python ??= performance.now()));
  }
};
"""
BYTES_BEFORE_BAR = """() => performance.getEntries()
  .filter((each) => each.transferSize && each.startTime <= seen.bar)
  .reduce((sum, each) => sum + each.transferSize, 0)"""
TIME_JOB = """([operation, request]) => new Promise((resolve) => {
  const began = performance.now();
  worker.onmessage = ({ data }) => data.done && resolve(performance.now() - began);
  worker.postMessage({ operation, request });
})"""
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


def visit(page: Page, address: str) -> dict[str, float]:
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => window.seen?.python && seen.board", polling=200)
    seen: dict[str, float] = page.evaluate("seen")
    return seen


def time_jobs(page: Page, name: str, operation: str, requests: list[dict[str, object]]) -> None:
    here, native = [], []
    for request in map(json.dumps, requests):
        here.append(page.evaluate(TIME_JOB, [operation, request]))
        began = time.perf_counter()
        answer(operation, request, len)
        native.append(1000 * (time.perf_counter() - began))
    middle = statistics.median(here)
    print(f"{name}: {middle:.0f} ms at the median, {max(here):.0f} at worst; natively {statistics.median(native):.0f}")


def measure(page: Page, site: Path) -> None:
    first = visit(page, "./")
    size = page.evaluate(BYTES_BEFORE_BAR) / 1000
    print(f"First visit: the bar after {size:.0f} KB, play after {first['board']:.0f} ms")
    fetched = [file for file in site.rglob("*") if file.is_file() and file.name != "licences.txt"]
    print(f"Everything: {sum(file.stat().st_size for file in fetched) / 1e6:.2f} MB")
    page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
    for name in ("puzzles", "lessons", "./", "puzzles", "./"):
        seen = visit(page, name)
        print(f"{name}: the board after {seen['board']:.0f} ms, Python after {seen['python']:.0f} ms")

    game = lf.Game()
    while not game.is_over:
        game.play(lf.choose_move(game.position, "medium", 1))
    moves = [str(move) for move in game.moves]
    time_jobs(page, "Hard's move", "game/reply", [{"moves": moves[:n], "level": "hard"} for n in range(2, 56, 3)])
    time_jobs(page, "A hint", "coach/hint", [{"moves": moves[:played]} for played in range(2, 56, 6)])
    time_jobs(page, "A whole review", "review", [{"moves": moves}])
    sizes = {each: each.memory_full_info().pss / 1e6 for each in browser_processes()}
    own = max(size for each, size in sizes.items() if "--type=renderer" in " ".join(each.cmdline()))
    print(f"Memory as the review ends: {own:.0f} MB in the page's process, {sum(sizes.values()):.0f} MB in the browser")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("build/site"))
    parser.add_argument("--slow", type=int, default=1, metavar="TIMES", help="slow the browser so many times")
    parser.add_argument("--port", default="8865")
    arguments = parser.parse_args()
    host = [sys.executable, "-m", "http.server", arguments.port, "-b", "127.0.0.1", "-d", arguments.site.parent]
    with (
        subprocess.Popen(host, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server,
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
    ):
        try:
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
                base_url=f"http://127.0.0.1:{arguments.port}/{arguments.site.name}/",
                viewport={"width": 360, "height": 560},
            )
            context.set_default_timeout(600_000)
            context.add_init_script(WATCH)
            with slowed(arguments.slow):
                measure(context.pages[0], arguments.site)
            context.close()
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
