"""A double tap does one thing, with a mouse or a finger, and a control that steps can still be tapped fast."""

import re

import pytest
from playwright.sync_api import expect

from support.games import DRAW
from support.study_page import ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow

# Notes every control that a click reaches, on any page of the tab.
PRESSES = """addEventListener("click", ({ target }) => {
    if (target.matches("dialog, input") || target.closest("a, button, summary, [data-square]"))
        sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1;
}, { capture: true })"""


class Hand(StudyPage):
    """The page's time stands still between taps, so a busy machine cannot part them."""

    def __init__(self, page, tap):
        super().__init__(page)
        self.tap = tap
        page.add_init_script(PRESSES)
        page.clock.install(time=0)

    def stop_time(self):
        self.page.clock.pause_at(self.page.evaluate("() => Date.now()") / 1000 + 5)

    def aim(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def presses(self):
        return int(self.page.evaluate("() => sessionStorage.presses ?? 0"))

    def double_tap(self, point, done):
        """The second tap strays a little, and comes once `done` has seen the first one's work."""
        before, (x, y) = self.presses(), point
        self.stop_time()
        self.tap(x, y)
        done()
        self.page.clock.run_for(400)
        self.tap(x + 4, y - 4)
        self.page.clock.resume()
        assert self.presses() == before + 1


@pytest.fixture(params=["mouse", "finger"])
def hand(request, new_page):
    page = new_page(has_touch=request.param == "finger")
    return Hand(page, page.touchscreen.tap if request.param == "finger" else page.mouse.click)


@pytest.mark.parametrize("opener", ["#open-menu", "#open-players"])
def test_a_dialog_neither_closes_as_it_opens_nor_lets_a_tap_through_its_backdrop(hand, opener):
    hand.store({"lilyflip-player:first": '{"version": 1, "name": "Mia"}'})
    hand.open(DRAW[:10]).await_turn()
    dialog, (x, _) = hand.page.get_by_role("dialog"), hand.aim(hand.button("Undo"))
    undo = hand.button("Undo").bounding_box()
    hand.double_tap(hand.aim(hand.page.locator(opener)), expect(dialog).to_be_visible)
    hand.double_tap((x, undo["y"] + undo["height"] - 1), expect(dialog).to_be_hidden)
    assert hand.saved_moves() == [DRAW[:10]]


@pytest.mark.parametrize("button", ["Cancel", "Start"])
def test_a_dialogs_button_lets_no_tap_through(hand, button):
    hand.open(DRAW[:10]).press("New game")
    hand.double_tap(hand.aim(hand.button(button)), expect(hand.page.get_by_role("dialog")).to_be_hidden)
    assert DRAW[:10] in hand.saved_moves()


def test_one_puzzle_is_skipped(hand):
    hand.page.goto("puzzles")
    hand.await_turn()
    first = hand.page.url
    hand.double_tap(hand.aim(hand.button("Skip")), lambda: expect(hand.page).not_to_have_url(first))
    assert len(hand.history().ask("puzzles")["trail"]) == 1


def test_one_endgame_is_skipped(hand):
    hand.page.goto("endgames#empties=6&number=0")
    hand.await_turn()
    hand.double_tap(hand.aim(hand.button("Another one")), lambda: hand.page.wait_for_url(re.compile("number=1")))
    assert hand.page.url.endswith("number=1")


@pytest.mark.parametrize(
    ("path", "control"),
    [
        ("lessons#stoner-trap", "#offers button >> nth=0"),
        ("openings", "#offers button >> nth=0"),
        ("openings", "#offers button >> nth=1"),
        (f"explore#{ENDING_LINK}&at=6", "#prune"),
        ("./", ".actions .switch"),
        ("./", "[data-square=d3]"),
    ],
)
def test_any_other_control_is_pressed_once(hand, path, control):
    hand.with_aids().page.goto(path)
    hand.await_turn()
    hand.double_tap(hand.aim(hand.page.locator(control)), lambda: None)


def test_the_look_is_switched_once(hand):
    hand.open().open_more()
    hand.double_tap(hand.aim(hand.page.locator("#look")), lambda: None)
    hand.expect_look("classic")


def test_a_link_presses_nothing_on_the_page_that_it_opens(hand):
    hand.open().press("More")
    link = hand.page.get_by_role("dialog").get_by_role("link", name="Analysis board")
    hand.double_tap(hand.aim(link), hand.page.locator("[data-value]").first.wait_for)


def test_undo_after_a_loss_on_time_takes_back_no_move(hand):
    clock, stopped = {"each": 60_000, "black": 60_000, "white": 0}, {"loser": "black", "ending": "time"}
    hand.open(DRAW[:10], clock=clock, stopped=stopped, finished=True, played=True)
    expect(hand.button("Undo")).to_be_enabled()
    hand.double_tap(hand.aim(hand.button("Undo")), hand.legal.first.wait_for)
    [game] = hand.saved_games()
    assert (game["moves"], game["finished"]) == (DRAW[:10], False)


def test_undo_and_moves_on_different_squares_can_be_quick(hand):
    hand.open([], hop=None).await_turn()
    hand.stop_time()
    taps = [*map(hand.square, ["d3", "c3", "b3"]), hand.button("Undo"), hand.button("Undo"), hand.square("c3")]
    for target, discs in zip(taps, [5, 6, 7, 6, 5, 6], strict=True):
        hand.tap(*hand.aim(target))
        hand.expect_discs(discs)


@pytest.mark.parametrize(
    ("path", "ready", "control"),
    [
        (f"review#{ENDING_LINK}&side=white&at=0", "#fold[open]", ".stepper button >> nth=2"),
        (f"review#{ENDING_LINK}&side=white&at=0", ".stop", "#offers .primary"),
        (f"explore#{ENDING_LINK}&at=0", "[data-value]", ".stepper button >> nth=2"),
        ("strategy", ".place:not(:empty)", "[data-step='1'] >> nth=0"),
    ],
)
def test_stepping_can_be_quick(hand, path, ready, control):
    hand.page.goto(path)
    hand.page.locator(ready).first.wait_for()
    hand.stop_time()
    point = hand.aim(hand.page.locator(control))
    for _ in range(2):
        hand.tap(*point)
    assert hand.presses() == 2


def test_a_true_double_click_and_the_keyboard(page):
    page.goto("endgames#empties=6&number=0")
    view = StudyPage(page)
    view.await_turn()
    page.clock.install(time=0)
    page.clock.pause_at(5)
    view.button("Another one").dblclick(delay=100)
    for number in (1, 2):
        view.await_turn()
        expect(page).to_have_url(re.compile(f"number={number}$"))
        view.button("Another one").press("Enter")
        expect(page).to_have_url(re.compile(f"number={number + 1}$"))
