"""The game page as a player sees it, for browser tests."""

import json
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.device import Device

PHONE = {"width": 360, "height": 560}
DESKTOP = {"width": 1280, "height": 800}

# Waits out the guard against double taps. Playwright would wait too, but it scrolls the page as it tries again.
UNCOVERED = """async button => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const covered = () => document.elementFromPoint(x + width / 2, y + height / 2)?.matches(".tap-cover");
  while (covered()) await new Promise(requestAnimationFrame);
}"""

FORGET_GAMES = """() => {
  const keys = Object.keys(localStorage).filter((key) => /^lilyflip-of:first:(bundle:)?game/.test(key));
  for (const key of keys) localStorage.removeItem(key);
  sessionStorage.removeItem("lilyflip:game");
}"""

# A blank page has no storage.
AIDS = """if (location.host) localStorage.setItem("lilyflip:setting:aids", '{"version": 1, "on": true}');"""

FOLLOW = """href => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}"""


def tap(control):
    control.evaluate(UNCOVERED)
    control.click()


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def assert_fits(page):
    size = page.locator("html").evaluate("page => ({width: page.scrollWidth, height: page.scrollHeight})")
    assert size == page.viewport_size


def saved_game(moves=(), **changes):
    """A game as the last release stored it, which is the shortest way to give a page one."""
    setup = {"start": "diagonal", "scoring": "discs", "hop": "white", "level": "easy"}
    return {"version": 1, "id": "seeded", "seed": 1, "saved": 1, "finished": False, "moves": moves, **setup, **changes}


def amend(game, route, **fields):
    """Replace some fields in a route's answers. Returns the list that collects the requests."""
    requests = []

    def answer(sent):
        requests.append(sent.request.post_data_json)
        sent.fulfill(json=sent.fetch().json() | {"is_new": False} | fields)

    game.forbid_thinking_ahead().page.route(f"**/api/v1/{route}", answer)
    return requests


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
            self.page.evaluate(FORGET_GAMES)
        self.page.goto("./")
        expect(self.turn).not_to_be_empty()
        return self

    def with_aids(self):
        """Nudge and Warn me are there from the next load on, as they are for someone who has finished a game."""
        self.page.add_init_script(AIDS)
        return self

    def store(self, entries):
        self.page.goto("api/v1/health")
        self.page.evaluate("entries => Object.assign(localStorage, entries) && null", entries)

    def storage(self):
        return dict(self.page.evaluate("() => Object.entries(localStorage)"))

    def history(self, player="first"):
        """A copy of what local storage has of a player's history, with their deeds recorded."""
        device = Device(int(time.time() * 1000))
        for key, text in self.storage().items():
            match key.split(":"):
                case ["lilyflip-of", owner, "bundle", shelf, name] if owner == player:
                    device.bundles[shelf, name] = text
                case ["lilyflip-of", owner, "deed", name] if owner == player:
                    device.deeds[name] = text
        device.ask("record")
        return device

    def saved_games(self, player="first"):
        """Those that are not deleted, the latest first."""
        device = self.history(player)
        names = {shelf.removeprefix("game/") for shelf, _ in device.bundles if shelf.startswith("game/")}
        games = (card["game"] for card in device.ask("cards", games=sorted(names)))
        return sorted((game for game in games if not game["deleted"]), key=lambda game: -game["changed"])

    def saved_moves(self):
        return [game["moves"] for game in self.saved_games()]

    def set_aside(self):
        return [text for (shelf, _), text in self.history().bundles.items() if shelf == "aside"]

    def export(self, button="Export"):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_text(encoding="utf-8")

    def bring_in(self, *texts, report="Brought in", whose=None):
        """Imports files on My games or All players, each to the player that is suggested, or all to `whose`."""
        files = [
            {"name": f"{n}.json", "mimeType": "text/plain", "buffer": text.encode()} for n, text in enumerate(texts)
        ]
        self.page.locator("#backup").set_input_files(files)
        self.button("Bring them in").wait_for()
        for select in self.page.locator(".whose select").all() if whose else ():
            select.select_option(label=whose)
        self.press("Bring them in")
        expect(self.page.locator("#report")).to_contain_text(report)

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def squares(self, selector):
        return self.page.locator(f"[data-square]{selector}").evaluate_all("all => all.map(s => s.dataset.square)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        tap(self.button(name))

    def play(self, *moves):
        for move in moves:
            self.page.locator(f"[data-square={move}][data-legal]").click()
            expect(self.square(move)).not_to_have_attribute("data-disc", "empty")

    def new_game(self, *choices):
        self.press("New game")
        if self.page.get_by_role("radio", name="Victorian").is_hidden():
            tap(self.page.get_by_text("More choices", exact=True))
        for choice in choices:
            self.page.get_by_role("radio", name=choice).check()
        self.press("Start")

    def go_to(self, name):
        """Opens a page by its link in the masthead, in More, or in the list of players."""
        is_in_masthead = name in ("Play", "Learn", "Puzzles")
        if name == "All players":
            self.list_players()
        elif not is_in_masthead:
            self.open_more()
        tap(self.page.get_by_role("banner" if is_in_masthead else "dialog").get_by_role("link", name=name, exact=True))

    def follow(self, address):
        """Goes to a page as a link to it would, where this page has none."""
        self.page.evaluate(FOLLOW, address)

    def open_more(self):
        tap(self.page.locator("#open-menu"))

    def switch_look(self):
        self.open_more()
        tap(self.page.locator("#look"))
        self.page.keyboard.press("Escape")

    def list_players(self):
        self.open_more()
        tap(self.page.locator("#choose-player"))

    def choose_player(self, name):
        self.list_players()
        with self.page.expect_event("load"):
            tap(self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True))

    def expect_look(self, look):
        expect(self.page.locator("html")).to_have_attribute("data-look", look)

    def expect_discs(self, count):
        expect(self.page.locator("[data-disc=black], [data-disc=white]")).to_have_count(count)

    def await_turn(self):
        """Wait until a person may move or the game is over, and return the legal moves."""
        self.page.locator("[data-legal], [data-over]").first.wait_for()
        return self.squares("[data-legal]")

    def forbid_thinking_ahead(self):
        """So that a hint is asked for when its button is pressed."""
        self.page.route("**/api/v1/coach/ahead", lambda route: route.abort())
        return self

    def hold(self, route):
        """Keep the server's answers to a route waiting. Returns the list that collects the requests."""
        held = []
        self.page.route(f"**/api/v1/{route}", lambda request: held.append(request))
        return held
