"""Time the pages on a device with 30 players of 2,000 games and 3,000 puzzles each, beside another release.

    python benchmarks/long_history.py PYTHON_OF_RELEASE_C9626A6

Both start from the same records, as that release stores them. It needs Playwright and Chromium.
"""

import json
import random
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from hosts import phone, served
from lilyflip import Game
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.puzzle import puzzle_id

PLAYERS, GAMES, PUZZLES = 30, 2000, 3000
RUNS = 11
PATIENCE_MS = 600_000
STORE = """([player, records]) => new Promise((resolve) => {
  localStorage[`lilyflip-archive:${player}`] = "1";
  localStorage[`lilyflip-player:${player}`] = JSON.stringify({ version: 1, mark: player, name: player });
  const opening = indexedDB.open("lilyflip", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("archives");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("archives", "readwrite");
    transaction.objectStore("archives").put(new Map(Object.entries(JSON.parse(records))), player);
    transaction.oncomplete = () => resolve(opening.result.close());
  };
})"""
# For each page, what shows that it is ready.
PAGES = {
    "./": "[data-legal]",
    "games": "li.card [data-color]",
    "progress": "#cards:visible",
    "puzzles": "body:has([data-legal]) #trail li",
    "lessons": "[data-state=next]",
    "endgames": "[data-legal]",
    "review#game=g7": "[data-disc=black]",
    "players": "tr:last-child [data-column=games]:not(:empty)",
}


def records_of_a_player() -> str:
    chance, began = random.Random(1), int(time.time() * 1000) - 10**10
    records: dict[str, dict[str, object]] = {}
    for number in range(GAMES + 1):
        game, name, saved = Game(), f"g{number}", began + number * 10**6
        while not game.is_over and (number < GAMES or len(game.moves) < 2):
            game.play(chance.choice(game.position.legal_moves()))
        setup = {"start": "diagonal", "scoring": "discs", "hop": "white", "level": "easy", "levels": ["easy"]}
        course = {"moves": list(map(str, game.moves)), "finished": game.is_over, "played": True, "given": 0}
        records[f"game:{name}"] = {"id": name, "seed": number, "saved": saved, **setup, **course}
        own = [pair for pair in zip(game.positions, game.moves, strict=False) if pair[0].turn == "black"][5:8]
        mistakes = [
            {"id": puzzle_id(position), "puzzle": {"position": str(position), "played": str(move), "scoring": "discs"}}
            for position, move in own
        ]
        ideas = [{"idea": idea, "found": 2, "missed": 1} for idea in chance.sample(list(IDEAS), 8)]
        records[f"mistakes:{name}"] = {"moves": game.transcript(), "mistakes": mistakes, "ideas": ideas}
        if game.is_over:
            outcome = {"level": "easy", "rung": 1, "margin": game.score()[0] - game.score()[1], "helps": 0}
            records[f"result:{name}"] = {"id": name, "saved": saved, "reviewed": False, "stopped": False, **outcome}
    for number, puzzle in enumerate(chance.sample(list(shipped().values()), PUZZLES)):
        tried = {"clean": chance.random() < 0.7, "solved": True, "days": [], "saved": began + number * 10**6}
        records[f"puzzle:{puzzle.id}"] = {"id": puzzle.id, "difficulty": puzzle.difficulty, **tried}
    return json.dumps({name: json.dumps({**each, "version": 1}) for name, each in records.items()})


def seconds_to_open(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    seen = f"() => document.querySelector({json.dumps(PAGES[address].removesuffix(':visible'))})?.checkVisibility()"
    return float(page.wait_for_function(f"() => ({seen})() && performance.now()").json_value()) / 1000


def seconds_for_a_move(page: Page) -> float:
    """From a tap until the disc is there."""
    seconds_to_open(page, "./")
    taken = page.evaluate("""async () => {
      const [square, began] = [document.querySelector("[data-legal]"), performance.now()];
      square.click();
      while (square.dataset.disc === "empty") await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    }""")
    page.locator("[data-legal]").first.wait_for()
    return float(taken) / 1000


def table_of(page: Page) -> list[str]:
    seconds_to_open(page, "players")
    return page.locator("tbody tr").all_inner_texts()


def measure(python: str, records: str) -> dict[str, float]:
    with served(python=python) as (port, _), sync_playwright() as playwright, phone(playwright, port) as page:
        page.goto("api/v1/health")
        for player in ["first", *(f"p{number}" for number in range(1, PLAYERS))]:
            page.evaluate(STORE, [player, records])
        times = {"first opening of the game": seconds_to_open(page, "./")}
        times["first opening of players"] = seconds_to_open(page, "players")
        times |= {each: statistics.median(seconds_to_open(page, each) for _ in range(RUNS)) for each in PAGES}
        times["a move"] = statistics.median(seconds_for_a_move(page) for _ in range(RUNS))
        if python == sys.executable:
            before, began = table_of(page), time.perf_counter()
            with page.expect_download() as download:
                page.locator("#export").click()
            file = Path(download.value.path())
            print(f"export: {file.stat().st_size / 1e6:.0f} MB in {time.perf_counter() - began:.1f} s")
            with phone(playwright, port) as other:
                began = time.perf_counter()
                other.goto("players")
                other.locator("#backup").set_input_files(file)
                other.get_by_role("button", name="Bring them in").click()
                expect(other.locator("#report")).to_contain_text("Brought in", timeout=PATIENCE_MS)
                print(f"import: {time.perf_counter() - began:.1f} s; the same table: {table_of(other) == before}")
        return times


def main() -> None:
    records = records_of_a_player()
    theirs, ours = measure(sys.argv[1], records), measure(sys.executable, records)
    for name, seconds in ours.items():
        print(f"{name:28}{seconds:8.3f} s beside {theirs[name]:8.3f} s: {seconds / theirs[name]:.2f}")


if __name__ == "__main__":
    main()
