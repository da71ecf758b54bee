"""Board view on the study pages: turning, mirroring, move numbers, and rewriting a game to start with f5."""

import re

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import DESKTOP, assert_accessible, tap
from support.study_page import ENDING, ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow

USUAL = [[letter + digit for letter in "abcdefgh"] for digit in "12345678"]
LAYOUT = """() => {
  const all = (selector) => [...document.querySelectorAll(`.board-page ${selector}`)];
  const box = (element) => element.getBoundingClientRect();
  const names = (cells) => cells.map((cell) => cell.dataset.square);
  const ring = box(all("[data-figure=band]")[0]);
  const ringed = document.elementsFromPoint(ring.x + ring.width / 2, ring.y + ring.height / 2);
  return {
    read: names(all(".square")),
    seen: names(all(".square").sort((a, b) => Math.round((box(a).top - box(b).top) / 9) || box(a).left - box(b).left)),
    across: all(".columns span").map((each) => each.textContent),
    down: all(".rows span").map((each) => each.textContent),
    ringed: ringed.find((each) => each.dataset.square).dataset.square,
  };
}"""


@pytest.fixture
def view(new_page):
    return StudyPage(new_page(viewport=DESKTOP))


def explore(view, fields):
    view.page.goto(f"explore#{fields}")
    view.page.locator("[data-legal]").first.wait_for()
    tap(view.page.locator("#view summary"))


def shared_by(squares):
    [mark] = set.intersection(*map(set, squares))
    return mark


def test_all_eight_orientations_look_read_and_steer_alike(view):
    explore(view, "moves=f5&draw=f5-b3")
    page, rows, seen = view.page, USUAL, set()
    for button in ["Turn", "Turn", "Turn", "Mirror", "Turn", "Turn", "Turn", "As usual"]:
        view.press(button)
        turned = [list(row) for row in zip(*reversed(rows), strict=True)]
        rows = {"Turn": turned, "Mirror": [row[::-1] for row in rows], "As usual": USUAL}[button]
        order = [square for row in rows for square in row]
        across, down = list(map(shared_by, zip(*rows, strict=True))), list(map(shared_by, rows))
        assert page.evaluate(LAYOUT) == {"read": order, "seen": order, "across": across, "down": down, "ringed": "b3"}
        view.square(rows[0][0]).focus()
        for key in ("ArrowRight", "ArrowDown", "ArrowDown"):
            page.keyboard.press(key)
        expect(view.square(rows[2][1])).to_be_focused()
        seen.add(tuple(order))
    assert len(seen) == 8


def test_the_view_stays_through_a_move_a_reload_and_the_review(view):
    explore(view, "moves=f5")
    page = view.page
    view.press("Turn")
    tap(page.get_by_role("switch", name="Move numbers"))
    tap(view.square("f6"))
    expect(view.square("f6")).to_have_text("2")
    page.reload()
    expect(view.square("f5")).to_have_accessible_name(re.compile("move 1$"))
    expect(page.locator(".square").first).to_have_attribute("data-square", "a8")
    tap(page.locator("#review"))
    expect(page).to_have_url(re.compile("review#.*rotate=90&numbers=1"))
    expect(view.square("f6")).to_have_text("2")
    expect(page.locator(".square").first).to_have_attribute("data-square", "a8")


def test_rewriting_renames_the_lines_and_the_drawing_and_back_undoes_it(view):
    explore(view, "moves=d3c5f6&tree=0d3c5f6.1c3&draw=d3c5f6-a1b2&rotate=90")
    page = view.page
    assert_accessible(page)
    view.press("Rewrite to start with f5")
    expect(page.locator("#line .chip")).to_have_text(["f5", "d6", "c3"])
    expect(page).to_have_url(re.compile(r"moves=f5d6c3&tree=0f5d6c3\.1f6&draw=f5d6c3-h8g7$"))
    expect(view.button("Rewrite to start with f5")).to_be_hidden()
    go_back(page)
    expect(page.locator("#line .chip")).to_have_text(["d3", "c5", "f6"])


def test_a_review_keeps_its_view_as_it_steps(view):
    page = view.page
    page.goto(f"review#{ENDING_LINK}&side=white&at=3&numbers=1&rotate=nonsense")
    tap(page.locator("#view summary"))
    view.press("Mirror")
    view.press("One move on")
    expect(view.square(ENDING["moves"][3])).to_have_text("4")
    expect(page.locator(".move-number")).to_have_count(4)
    expect(page).to_have_url(re.compile("at=4&mirror=1&numbers=1"))
    expect(page.locator(".square").first).to_have_attribute("data-square", "h1")


def test_the_trainer_is_played_on_a_turned_board(view):
    view.page.goto("openings#opening=tiger&side=black&rotate=180&numbers=1")
    view.await_turn()
    tap(view.square("f5"))
    expect(view.square("d6")).to_have_text("2")
    expect(view.page).to_have_url(re.compile("moves=f5d6&rotate=180&numbers=1"))
    expect(view.page.locator(".square").first).to_have_attribute("data-square", "h8")
