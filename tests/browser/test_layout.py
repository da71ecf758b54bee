"""Small screens and large text."""

import pytest
from playwright.sync_api import expect

from support import page_states
from support.chromium import shell_module
from support.game_page import DESKTOP, PHONE, tap
from support.layout import below_the_fold, boxes, off_the_side, too_low_to_tap
from support.study_page import StudyPage

pytestmark = pytest.mark.slow

SIDEWAYS = {"width": 568, "height": 320}
TALL_PHONE = {"width": 390, "height": 750}
TABLET = {"width": 768, "height": 950}
SCREENS = (SIDEWAYS, TALL_PHONE, TABLET, DESKTOP, PHONE)

# A little longer than the 37 words that the coach's tests allow a hint.
LONG_SPEECH = (
    "Try f1, one of the good moves here: it leaves 12 of your pads out in the open, where they give Pink moves, while"
    " c8 leaves 15. It's a waiting move that, unlike c8, opens up no new risk-free move, so Pink must spend one now."
)


def set_text_size(page, size):
    page.evaluate("size => document.documentElement.style.fontSize = size", size)


@pytest.mark.parametrize(
    "states", ["play", "new_game", "room", "lessons", "puzzles", "counting", "review", "explore", "reading"]
)
def test_every_state_fits_every_screen_and_the_board_stays_put(page, states):
    faults, boards = {}, {}
    for state in getattr(page_states, states)(StudyPage(page)):
        for screen in SCREENS:
            page.set_viewport_size(screen)
            page.evaluate("() => scrollTo(0, 0)")
            size = "{width}x{height}".format(**screen)
            for check in (below_the_fold, too_low_to_tap, off_the_side):
                faults[state, size, check.__name__] = check(page)
            board = [(round(box["x"]), round(box["y"]), round(box["width"])) for box in boxes(page, ".stage .water")]
            faults[state, size, "board moved"] = board != boards.setdefault(size, board)
            set_text_size(page, "200%")
            faults[state, size, "large text"] = off_the_side(page)
            set_text_size(page, "")
    assert {where: fault for where, fault in faults.items() if fault} == {}


@pytest.mark.parametrize("states", ["play", "lessons", "puzzles"])
def test_a_long_speech_and_a_notice_leave_the_board_and_the_buttons_in_sight(page, states):
    next(getattr(page_states, states)(StudyPage(page)))
    page.locator(".first-lesson").evaluate_all("all => all.forEach(link => link.remove())")
    page.evaluate(f"text => {shell_module('notices')}.then(it => it.notify(text))", LONG_SPEECH[:96])
    say = "(words, text) => words.textContent = text"
    for screen in SCREENS:
        page.set_viewport_size(screen)
        page.locator(".words").evaluate(say, "Hi!")
        [board] = boxes(page, ".water")
        page.locator(".words").evaluate(say, LONG_SPEECH)
        assert boxes(page, ".water") == [board]
        assert below_the_fold(page) == too_low_to_tap(page) == []
        assert board["width"] >= 8 * (29 if screen is SIDEWAYS else 34)
        [notice] = boxes(page, ".notice")
        for box in boxes(page, ".masthead, .water, :is(.actions, .offers) .button"):
            is_beside = notice["left"] >= box["right"] or notice["right"] <= box["left"]
            assert is_beside or notice["bottom"] <= box["top"] or notice["top"] >= box["bottom"], (screen, box["name"])


def test_notices_move_nothing_and_take_turns_in_one_place(game):
    page = game.open().page
    game.await_turn()
    before = boxes(page, ".masthead, .stage > *")
    for words in (LONG_SPEECH[:96], "Second", "Third"):
        page.evaluate(f"text => {shell_module('notices')}.then(it => it.notify(text))", words)
    assert boxes(page, ".masthead, .stage > *") == before
    assert len({(box["top"], box["bottom"]) for box in boxes(page, ".notice")}) == 1
    for left in (2, 1, 0):
        tap(game.button("Dismiss").last)
        expect(page.locator("#notices .notice")).to_have_count(left)


def test_the_masthead_is_one_row_at_every_width(game):
    page, wrapped = game.open().page, []
    for width in range(320, 900, 20):
        page.set_viewport_size({"width": width, "height": 560})
        wrapped += [width] * (len({round(box["top"]) for box in boxes(page, ".masthead nav > *")}) > 1)
    assert wrapped == []
