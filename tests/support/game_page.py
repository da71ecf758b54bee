"""The game page as a player sees it, for browser tests."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 560}
DESKTOP = {"width": 1280, "height": 800}

# Waits out the guard against double taps. Playwright would wait too, but it scrolls the page as it tries again.
UNCOVERED = """async button => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const covered = () => document.elementFromPoint(x + width / 2, y + height / 2)?.matches(".tap-cover");
  while (covered()) await new Promise(requestAnimationFrame);
}"""


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def assert_fits(page):
    size = page.locator("html").evaluate("page => ({width: page.scrollWidth, height: page.scrollHeight})")
    assert size == page.viewport_size


def saved_game(moves=(), **changes):
    """A game as the page stores it."""
    setup = {"start": "diagonal", "scoring": "discs", "hop": "white", "level": "easy"}
    return {"version": 1, "id": "seeded", "seed": 1, "saved": 1, "finished": False, "moves": moves, **setup, **changes}


class GamePage:
    def __init__(self, page):
        self.page = page
        self.words = page.locator(".bubble")
        self.spoken = page.get_by_role("log")
        self.turn = page.locator(".turn")
        self.counts = page.locator(".count")
        self.notices = page.get_by_role("alert")
        self.legal = page.locator("[data-legal]")

    def open(self, moves=None, **changes):
        """Load the page: on a first visit, or with a game already saved."""
        if moves is not None:
            self.store({"lilyflip:game:seeded": json.dumps(saved_game(moves, **changes))})
        self.page.goto("./")
        expect(self.turn).not_to_be_empty()
        return self

    def store(self, entries):
        self.page.goto("api/v1/health")
        self.page.evaluate("entries => Object.assign(localStorage, entries) && null", entries)

    def stored(self, kind="game"):
        entries = self.page.evaluate("() => Object.entries(localStorage)")
        return [text for key, text in entries if key.startswith(f"lilyflip:{kind}:")]

    def saved_moves(self):
        """The moves of each saved game, the latest first."""
        return [game["moves"] for game in sorted(map(json.loads, self.stored()), key=lambda game: -game["saved"])]

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def squares(self, selector):
        return self.page.locator(f"[data-square]{selector}").evaluate_all("all => all.map(s => s.dataset.square)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).evaluate(UNCOVERED)
        self.button(name).click()

    def play(self, *moves):
        for move in moves:
            self.page.locator(f"[data-square={move}][data-legal]").click()
            expect(self.square(move)).not_to_have_attribute("data-disc", "empty")

    def new_game(self, *choices):
        self.press("New game")
        if self.page.get_by_role("radio", name="Victorian").is_hidden():
            self.page.get_by_text("More choices", exact=True).evaluate(UNCOVERED)
            self.page.get_by_text("More choices", exact=True).click()
        for choice in choices:
            self.page.get_by_role("radio", name=choice).check()
        self.press("Start")

    def go_to(self, name):
        """Opens a page from the masthead's menu."""
        self.press("More")
        link = self.page.get_by_role("dialog").get_by_role("link", name=name, exact=True)
        link.evaluate(UNCOVERED)
        link.click()

    def expect_discs(self, count):
        expect(self.page.locator("[data-disc=black], [data-disc=white]")).to_have_count(count)

    def await_turn(self):
        """Wait until a person may move or the game is over, and return the legal moves."""
        self.page.locator("[data-legal], [data-over]").first.wait_for()
        return self.squares("[data-legal]")

    def hold(self, route):
        """Keep the server's answers to a route waiting. Returns the list that collects the requests."""
        held = []
        self.page.route(f"**/api/v1/{route}", lambda request: held.append(request))
        return held
