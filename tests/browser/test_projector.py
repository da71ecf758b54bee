"""The analysis board on a projector: hidden scores, arrows and marks, and a board that fills the screen."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from lilyflip import Square
from support.chromium import go_back, swipe
from support.game_page import DESKTOP, PHONE, UNCOVERED, assert_accessible, tap
from support.layout import below_the_fold, off_the_side, too_low_to_tap
from support.study_page import ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow


class Projector(StudyPage):
    def show(self, fields="scores=0"):
        self.page.goto(f"explore#{fields}")
        self.page.locator("[data-legal]").first.wait_for()
        return self

    def centre(self, square):
        box = self.square(square).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def drag(self, start, end, button="right"):
        self.page.mouse.move(**self.centre(start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(**self.centre(end), steps=2)
        self.page.mouse.up(button=button)

    def swipe(self, *squares):
        swipe(self.page, *map(self.centre, squares))

    def switch_draw(self):
        tap(self.page.get_by_role("switch", name="Draw"))

    def expect_drawn(self, *figures):
        """On the board, and in words for a screen reader."""
        expect(self.page.locator("#drawn")).to_have_text(", ".join(figures))
        arrows = sum(figure.startswith("arrow") for figure in figures)
        expect(self.page.locator("[data-figure=arrow]")).to_have_count(arrows)
        expect(self.page.locator("[data-figure=band]")).to_have_count(len(figures) - arrows)

    def expect_no_scores(self):
        expect(self.button("Show scores")).to_be_visible()
        expect(self.words).to_contain_text(re.compile("Green|Pink"))
        expect(self.page.locator(".square:is([data-value], [data-top])")).to_have_count(0)
        told = self.page.locator("main").aria_snapshot()
        assert not re.findall(r"(?i)worth|best|exactly|solved|depth|\bwin|variations|[+\N{MINUS SIGN}]\d", told)

    def field(self, name):
        return parse_qs(urlsplit(self.page.url).fragment).get(name, [None])[0]


@pytest.fixture
def board(new_page):
    return Projector(new_page(viewport=DESKTOP))


def test_hidden_scores_give_nothing_away_until_one_press(board):
    board.show(f"{ENDING_LINK}&at=6")
    values = board.values()
    expect(board.page.get_by_role("switch", name="Draw")).to_be_hidden()
    board.drag("a1", "b2")
    board.expect_drawn()
    board.press("Use on a projector")
    board.expect_no_scores()
    expect(board.page.locator("#line li")).to_have_count(6)
    board.play("g8")
    board.page.reload()
    board.expect_no_scores()
    board.press("One move back")
    board.expect_no_scores()
    board.press("Show scores")
    assert board.values() == values
    expect(board.page.locator("#variations")).to_be_visible()
    board.page.reload()
    board.press("Close")
    expect(board.button("Use on a projector")).to_be_focused()
    expect(board.button("More")).to_be_visible()
    assert board.field("scores") is None


def test_the_right_button_draws_on_a_position_and_the_link_and_a_study_keep_it(board):
    board.show()
    board.page.evaluate("() => addEventListener('contextmenu', event => window.hasMenu ||= !event.defaultPrevented)")
    board.drag("d3", "d3")
    board.play("f5")
    board.expect_drawn()
    # The guard against double taps still covers f5.
    board.drag("f5", "d6")
    for square in ("a1", "h8", "a1"):
        board.drag(square, square)
    board.expect_drawn("arrow from f5 to d6", "mark on h8")
    assert board.page.evaluate("() => window.hasMenu") is False
    assert board.field("draw") == "-d3.f5-f5d6-h8"
    board.press("Erase")
    board.expect_drawn()
    go_back(board.page)
    board.expect_drawn("arrow from f5 to d6", "mark on h8")
    board.press("Save")
    expect(board.page.locator("#studies a")).to_have_count(1)
    board.press("Delete this move")
    board.expect_drawn("mark on d3")
    assert board.field("draw") == "-d3"
    board.page.goto("explore")
    tap(board.page.locator("#studies a"))
    board.expect_drawn("arrow from f5 to d6", "mark on h8")
    board.expect_no_scores()
    board.press("One move back")
    board.expect_drawn("mark on d3")


def test_a_finger_draws_and_plays_no_move_while_draw_is_on(new_page):
    board = Projector(new_page(has_touch=True)).show()
    board.switch_draw()
    board.page.touchscreen.tap(**board.centre("e6"))
    board.swipe("e6", "e4", "e2")
    board.expect_drawn("mark on e6", "arrow from e6 to e2")
    board.swipe("e6", "e4", "e2")
    board.square("d3").dblclick()
    board.expect_drawn("mark on e6", "mark on d3")
    board.expect_discs(4)
    assert board.page.evaluate("() => scrollY") == 0
    board.switch_draw()
    board.square("e6").evaluate(UNCOVERED)
    board.page.touchscreen.tap(**board.centre("e6"))
    board.expect_discs(5)


@pytest.mark.parametrize("tapped", ["a1", "e7"])
def test_a_tap_straight_after_a_quick_arrow_is_not_lost(new_page, tapped):
    board = Projector(new_page(has_touch=True)).show()
    switch = board.page.get_by_role("switch", name="Draw")
    board.switch_draw()
    # An arrow from the square that was just tapped begins on the guard against double taps.
    board.square(tapped).tap()
    board.swipe("e7", "e6", "e5", "e4", "e3", "e2")
    switch.tap()
    expect(switch).not_to_be_checked()
    board.expect_drawn(f"mark on {tapped}", "arrow from e7 to e2")


def test_the_keyboard_draws(board):
    keys = board.show().page.keyboard
    board.tab_to(board.square("d3"))
    for key in ("Shift+Enter", "ArrowDown", "ArrowLeft", "Enter", "Shift+Enter", "Shift+Enter"):
        keys.press(key)
    for key in ("Shift+Enter", "ArrowUp", "Escape", "Shift+Enter"):
        keys.press(key)
    keys.type("f5")
    board.expect_drawn("arrow from d3 to c4", "mark on c4", "arrow from c3 to f5")
    board.tab_to(board.page.get_by_role("switch", name="Draw"))
    keys.press("Space")
    keys.type("c4e6")
    board.expect_drawn("arrow from d3 to c4", "arrow from c3 to f5", "mark on e6")
    board.expect_discs(4)
    assert_accessible(board.page)


def test_a_damaged_link_says_so_and_opens_its_game(board):
    for count, damage in enumerate(("f5-z9", "f5-a1b2c3", "c4-a1", "<b>", "f5" + "-a1" * 501), 1):
        board.show(f"moves=f5&scores=0&draw=f5-a1-a1a1-h{count}.{damage}")
        board.expect_drawn("mark on a1", f"mark on h{count}")
        expect(board.page.locator("#notices")).to_contain_text("arrows or marks in that link are damaged")
        board.button("Dismiss").press("Enter")
    board.show("moves=f5d6&scores=no")
    expect(board.page.locator("#notices")).to_contain_text("so they are hidden")
    board.expect_discs(6)
    board.expect_no_scores()


def test_a_full_drawing_takes_no_more(board):
    arrows = [f"{start.name}{end.name}".lower() for start in Square for end in Square if start != end][:500]
    board.show(f"moves=f5&scores=0&draw=-{'-'.join(arrows)}")
    board.drag("a1", "a1")
    expect(board.page.locator("#notices")).to_contain_text("can hold 500")
    board.expect_drawn()


def test_the_next_position_opens_hidden_and_the_tools_stay_on_their_page(board):
    board.show("scores=1").values()
    board.show("moves=f5d6").expect_discs(6)
    board.expect_no_scores()
    board.press("Review")
    board.go_to("Analysis board")
    assert len(board.values()) == 4
    expect(board.button("Erase")).to_be_hidden()


def test_scores_are_hidden_and_arrows_drawn_without_the_server(board):
    board.show("moves=f5&scores=1").values()
    board.lose_server()
    board.drag("a1", "h8")
    board.square("d6").click()
    board.press("Hide scores")
    board.find_server()
    board.expect_discs(6)
    board.page.reload()
    board.press("One move back")
    board.expect_drawn("arrow from a1 to h8")
    board.expect_no_scores()


def test_the_board_fills_a_projector_and_the_tools_are_in_sight(board):
    board.show("scores=1&draw=nope").values()
    tools = board.page.locator(".tools")
    for width, height in ((1280, 800), (1920, 1080), (1024, 768)):
        board.page.set_viewport_size({"width": width, "height": height})
        board.expect_to_fit(tools, board.page.locator(".board"))
        frame, notice = (board.page.locator(each).bounding_box() for each in (".board", "#notices .notice"))
        assert frame["height"] >= 0.96 * height
        assert notice["x"] >= frame["x"] + frame["width"]
    for screen in (PHONE, {"width": 768, "height": 950}, {"width": 568, "height": 320}):
        board.page.set_viewport_size(screen)
        assert below_the_fold(board.page) == too_low_to_tap(board.page) == off_the_side(board.page) == []
