"""Small screens and large text."""

import pytest

from support import page_states
from support.game_page import DESKTOP, PHONE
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
CONTROLS = "a, button, select, summary, label:has(input), .field"
ALWAYS_IN_SIGHT = f":is(.masthead, .notice, dialog, .stage > :not(.panels)) :is({CONTROLS}, .water, .bubble)"

BOXES = """selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility()).map(each => ({
    ...each.getBoundingClientRect().toJSON(), name: each.ariaLabel ?? each.textContent.trim().slice(0, 40)
}))"""
# Words that leave the screen, or the button or card that they are written on, and are not cut short on purpose.
SPILT_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range(), spilt = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (parent.closest(".visually-hidden") || getComputedStyle(parent).textOverflow === "ellipsis") continue;
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        const frame = (parent.closest(".button, label, .chip, .plate, .card") ?? document.body).getBoundingClientRect();
        const outside = words.left < Math.max(0, frame.left) - 1 || words.right > Math.min(innerWidth, frame.right) + 1;
        if (words.width && outside && parent.checkVisibility()) spilt.push(text.data.trim());
    }
    return spilt;
}"""


def boxes(page, selector):
    return page.evaluate(BOXES, selector)


def below_the_fold(page):
    return [box["name"] for box in boxes(page, ALWAYS_IN_SIGHT) if box["bottom"] > page.viewport_size["height"]]


def too_low_to_tap(page):
    return [box["name"] for box in boxes(page, CONTROLS) if box["height"] < 43.9]


def off_the_side(page):
    wider = page.evaluate("() => document.documentElement.scrollWidth > innerWidth")
    return page.evaluate(SPILT_WORDS) + ["the page"] * wider


def set_text_size(page, size):
    page.evaluate("size => document.documentElement.style.fontSize = size", size)


@pytest.mark.parametrize("states", ["play", "new_game", "room", "lessons", "puzzles", "review", "explore", "reading"])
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
    page.evaluate("text => import('./static/js/parts/notices.js').then(it => it.notify(text))", LONG_SPEECH[:96])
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
        assert notice["bottom"] <= board["top"] or notice["left"] >= board["right"]
