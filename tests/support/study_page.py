"""The review and the analysis board as a player sees them, and an ending to study that is solved throughout."""

import json

from playwright.sync_api import expect

from lilyflip import Game
from support.game_page import UNCOVERED, GamePage, saved_game
from support.games import DRAW

# White's f8 (move 4) turns a win by 12 into a loss by 16, where h1 or h8 was right.
# Black's h8 (move 7) turns that into a draw, where only a8 was right.
ENDING = {"start": str(Game(None, DRAW[:50]).position), "moves": DRAW[50:]}
ENDING_LINK = f"start={ENDING['start'].replace(' ', '')}&moves={''.join(ENDING['moves'])}"


class StudyPage(GamePage):
    def __init__(self, page):
        super().__init__(page)
        self.words = page.locator(".board-page .words")
        self.stops = page.locator(".stop")
        self.graph = page.get_by_role("slider")
        self.fold = page.locator("#fold > summary")
        self.problem = page.locator("#problem")

    def save_ending(self):
        """The player has White against Hop."""
        game = saved_game(**ENDING, hop="black", level="medium")
        self.store({"lilyflip:game:seeded": json.dumps(game)})

    def review_ending(self):
        self.save_ending()
        self.page.goto("review#game=seeded")
        expect(self.stops.first).to_be_visible()
        return self

    def unfold(self):
        """Opens the review's graph, figures and list of moves."""
        self.fold.evaluate(UNCOVERED)
        self.fold.click()
        expect(self.graph).to_be_in_viewport()
        return self

    def choose_file(self, text):
        self.page.locator("#file").set_input_files({"name": "games", "mimeType": "text/plain", "buffer": text.encode()})

    def place(self):
        """All that says where the player is, but for Hop's words."""
        marks = "all => all.map(s => [s.dataset.disc, s.dataset.mark, s.dataset.legal])"
        buttons = self.page.locator(".offers .button:visible").all_inner_texts()
        return self.page.url, buttons, self.page.locator("[data-square]").evaluate_all(marks)

    def expect_to_keep_its_place(self, action, words):
        """After `action` Hop says `words`, and nothing else has changed."""
        before = self.place()
        action()
        expect(self.words).to_contain_text(words)
        assert self.place() == before

    def lose_server(self):
        self.page.route("**/api/**", lambda route: route.abort())

    def find_server(self):
        self.page.unroute("**/api/**")

    def paste(self, text):
        self.page.get_by_role("textbox", name="Paste a game").fill(text)
        self.press("Review it")

    def values(self):
        self.page.locator("[data-value]").first.wait_for()
        pairs = "all => all.map(s => [s.dataset.square, s.dataset.value])"
        return dict(self.page.locator("[data-value]").evaluate_all(pairs))

    def tab_to(self, target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    def enter(self, name):
        self.tab_to(self.button(name))
        self.page.keyboard.press("Enter")

    def expect_to_fit(self, *parts):
        """The board, Hop's words and `parts` show without scrolling, and nothing sticks out sideways."""
        for part in (self.page.get_by_role("grid"), self.words, *parts):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert self.page.evaluate("() => [scrollY, document.documentElement.scrollWidth - innerWidth]") == [0, 0]
        assert self.square("a1").bounding_box()["width"] >= 34
