"""Time every page in Chromium, served or static, for a new player and for one with 2,000 games and 3,000 puzzles.

A time runs from following a link until the page has stopped waiting for answers. Every run reviews a new game.
"""

import argparse
import statistics
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from features import played
from hosts import phone, published, served
from lilyflip.site.pages import STANDALONE_PAGES
from long_history import STORE, records_of_a_player

LATER_VISITS = 3
FOLLOW = """async (address) => {
  const root = document.documentElement;
  const isBusy = () => root.hasAttribute("data-waiting") || (address.startsWith("review#") && !isReviewed());
  const isReviewed = () => document.querySelector("#stops:not([hidden]) .stop");
  const link = Object.assign(document.createElement("a"), { href: `./${address}` });
  const began = performance.now();
  let settled = began;
  const watch = new MutationObserver(() => (settled = performance.now()));
  watch.observe(root, { attributeFilter: ["data-waiting", "data-page"] });
  document.body.append(link);
  link.click();
  link.remove();
  while (performance.now() < settled + 400) {
    await new Promise(requestAnimationFrame);
    if (isBusy()) settled = performance.now();
  }
  watch.disconnect();
  return settled - began;
}"""


def tour(page: Page) -> dict[str, str]:
    """The milliseconds of each page's first visit, and the median of its later ones."""
    page.goto("./")
    page.wait_for_selector("[data-legal]")
    page.wait_for_selector("html:not([data-kept]), html[data-kept=kept]", state="attached")
    moves = played("medium").transcript()
    places = {"review": f"#moves={moves}&side=black", "explore": f"#moves={moves}&at=24"}
    places["worksheet"] = "#work=lesson.corners"
    times: dict[str, list[float]] = {address: [] for address in reversed(STANDALONE_PAGES)}
    for _ in range(1 + LATER_VISITS):
        for address, own in times.items():
            own.append(page.evaluate(FOLLOW, address + places.get(address, "")))
    return {name: f"{first:8.0f}{statistics.median(later):8.0f}" for name, (first, *later) in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="such as build/site; without it, the pages are served")
    site = parser.parse_args().site
    tours = []
    for records in (None, records_of_a_player()):
        with published(site) if site else served() as (port, _), sync_playwright() as tool, phone(tool, port) as page:
            if records:
                page.goto("licences.txt" if site else "api/v1/health")
                page.evaluate(STORE, ["first", records])
            tours.append(tour(page))
    print(f"{'Milliseconds':14}{'new player':>16}{'long history':>16}\n{'':14}{'   first   later' * 2}")
    for address in STANDALONE_PAGES:
        print(f"{address or 'game':14}{''.join(each[address] for each in tours)}")


if __name__ == "__main__":
    main()
