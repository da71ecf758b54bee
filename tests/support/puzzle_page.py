"""The page Puzzles as a player sees it."""

import re

from playwright.sync_api import expect

from lilyflip.history.shelves import History
from lilyflip.progress.puzzles import Puzzles
from lilyflip.puzzles.collection import shipped
from support.study_page import StudyPage


class PuzzlePage(StudyPage):
    def open_puzzle(self, puzzle):
        self.page.goto(f"puzzles#puzzle={puzzle.id}")
        self.expect_position(puzzle.position)
        return puzzle

    def current(self):
        self.page.wait_for_url(re.compile("#puzzle="))
        return shipped()[re.search(r"#puzzle=(\w+)", self.page.url)[1]]

    def expect_position(self, position):
        discs = [position[square] or "empty" for square in range(64)]
        shown = "discs => `${[...document.querySelectorAll('[data-square]')].map(s => s.dataset.disc)}` === discs"
        self.page.wait_for_function(shown, arg=",".join(discs))

    def solve(self, puzzle, onward="Next puzzle"):
        for step in puzzle.steps.values():
            self.expect_position(step.position)
            self.play(step.answer)
        expect(self.button(onward)).to_be_visible()

    def results(self):
        shelf = {name: text for (shelf, name), text in self.history().bundles.items() if shelf == "puzzles"}
        standings = Puzzles(History({"puzzles": shelf})).standings
        return {name: (each.solved, each.latest.clean) for name, each in standings.items()}
