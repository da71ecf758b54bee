"""The paper score sheet: entering it, keeping it, and choosing a repair."""

import re

import pytest
from playwright.sync_api import expect

from lilyflip import Game
from support.chromium import go_back
from support.game_page import PHONE, assert_accessible, tap
from support.games import DRAW
from support.layout import off_the_side
from support.sheets import grid_of, sheet_of
from support.study_page import StudyPage

pytestmark = pytest.mark.slow

# In one step, since the numbers are drawn afresh whenever an answer comes.
WRITTEN = """() => Object.fromEntries(
  [...document.querySelectorAll(".move-number")]
    .map((each) => [each.closest(".square").dataset.square, +each.textContent])
)"""


class Sheet(StudyPage):
    def expect_standing(self, words):
        expect(self.page.locator("#standing")).to_contain_text(words)

    def written(self):
        return self.page.evaluate(WRITTEN)


@pytest.fixture
def sheet(new_page):
    return Sheet(new_page(viewport=PHONE))


def test_taps_number_the_squares_and_the_sheet_is_kept(sheet):
    page = sheet.page
    page.goto("review")
    tap(page.get_by_role("link", name="score sheet"))
    expect(sheet.square("d4")).to_have_attribute("data-disc", "white")
    for square in ("f5", "d4", "d6", "c3", "g7"):
        tap(sheet.square(square))
    sheet.expect_standing("Move 4: g7 traps nothing.")
    expect(sheet.square("g7")).to_have_attribute("data-mark", "wrong")
    sheet.press("Undo")
    sheet.expect_standing("All legal")
    tap(sheet.square("d6"))
    sheet.expect_standing("d6 has 2 already")
    sheet.press("One higher")
    tap(sheet.square("c4"))
    entered = {"f5": 1, "d6": 2, "c3": 3, "c4": 5}
    for come_back in (page.reload, lambda: (sheet.press("New sheet"), go_back(page)), lambda: page.goto("sheet")):
        come_back()
        sheet.expect_standing("no move 4")
        assert sheet.written() == entered
    sheet.press("Find repairs")
    tap(page.get_by_role("button", name="4 is missing, and belongs on d3"))
    expect(page).to_have_url(re.compile("review#v=1&moves=f5d6c3d3c4&"))


def test_numbers_are_typed_square_by_square_on_the_keypad_or_the_keyboard(sheet):
    page = sheet.page
    page.goto("sheet#type=1")
    expect(sheet.square("d4")).to_have_attribute("data-disc", "white")
    for key in ("1", "1", "7", "Next square", "Next square", "4", "2", "Rub out"):
        tap(page.locator("#keypad").get_by_role("button", name=key, exact=True))
    assert sheet.written() == {"a1": 11, "b1": 7}
    page.keyboard.type("c4235 09")
    assert sheet.written() == {"a1": 11, "b1": 7, "c4": 23, "f4": 5, "g4": 9}
    expect(sheet.square("c4")).to_have_accessible_name("c4, empty, move 23")
    assert off_the_side(page) == []


def test_a_pasted_grid_that_is_refused_offers_its_repairs(sheet):
    page = sheet.page
    numbers = bytes({12: 0, 40: 4}.get(number, number) for number in sheet_of(Game(None, DRAW)))
    page.goto("review")
    page.locator("#pasted").fill(f"Black: <b>Ann\n{grid_of(numbers)}")
    sheet.press("Review it")
    reading = page.locator("#readings .chip").filter(has_text=f"the 4 on {DRAW[39]} should be 40")
    expect(reading).to_contain_text("The game ends with Green 32, Pink 32")
    assert_accessible(page)
    tap(reading)
    expect(page).to_have_url(re.compile(f"review#v=1&moves={''.join(DRAW)}&.*Ann"))
    go_back(page)
    expect(reading).to_be_visible()


def test_a_damaged_link_says_so(sheet):
    sheet.page.goto("sheet#grid=1-x")
    expect(sheet.page.locator("#notices")).to_contain_text("damaged")
    sheet.expect_standing("Tap the square of each move")


def test_no_verdict_stands_on_a_grid_that_could_not_be_checked(sheet):
    sheet.page.goto("sheet")
    expect(sheet.square("d4")).to_have_attribute("data-disc", "white")
    tap(sheet.square("f5"))
    sheet.expect_standing("All legal")
    sheet.page.route("**/api/v1/sheet", lambda route: route.abort())
    tap(sheet.square("a1"))
    expect(sheet.page.locator("#standing")).not_to_contain_text("All legal")
    sheet.page.unroute("**/api/v1/sheet")
    sheet.expect_standing("a1 traps nothing")
