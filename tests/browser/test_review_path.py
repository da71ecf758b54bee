"""A review opens quietly, keeps the rest behind a fold, and always leads on."""

import json
import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import DESKTOP, PHONE, saved_game
from support.games import DRAW
from support.layout import CONTROLS, below_the_fold, boxes, off_the_side, too_low_to_tap
from support.study_page import ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow

DECIMAL = re.compile(r"\d[.,]\d")
# The board's letters and numbers are drawn to its size.
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".board-page > :not(.board) *")]
    .filter(each => each.checkVisibility() && [...each.childNodes].some(node => node.data?.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.fixture
def review(page):
    return StudyPage(page)


def open_midgame(review):
    """Its losses are estimates, and so have decimals."""
    review.store({"lilyflip:game:seeded": json.dumps(saved_game(DRAW[:14]))})
    review.page.goto("review#game=seeded")
    expect(review.stops.first).to_be_visible()


def test_it_opens_on_the_summary_and_the_moments_with_no_decimal(review):
    open_midgame(review)
    page = review.page
    for screen in (DESKTOP, PHONE):
        page.set_viewport_size(screen)
        others = boxes(page, f".board-page :is({CONTROLS}, [role=slider]):not(.stop, .topic, [data-square])")
        assert [box["name"] for box in others] == ["Show me", "The game in detail"]
        assert not DECIMAL.search(page.locator("main").inner_text())
    assert DECIMAL.search(review.unfold().page.locator("main").inner_text())


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_unfolded_it_is_legible_on_a_phone(new_page, language):
    review = StudyPage(new_page(locale=language, viewport=PHONE))
    open_midgame(review)
    review.stops.nth(1).click()
    assert below_the_fold(review.page) == []
    page = review.unfold().page
    assert page.evaluate(SMALLEST_TEXT) >= 13
    assert too_low_to_tap(page) == off_the_side(page) == []


def test_the_fold_stays_as_it_was_left_in_that_game(review):
    page = review.review_ending().page
    review.fold.dblclick(delay=100)
    expect(review.graph).to_be_visible()
    page.reload()
    expect(review.graph).to_be_visible()
    review.press("Move 4")
    page.get_by_role("link", name="Lesson:").click()
    expect(page).to_have_url(re.compile("lessons#"))
    go_back(page)
    expect(review.graph).to_be_visible()
    page.goto("review#moves=f5d6&side=black")
    review.expect_discs(6)
    expect(review.graph).to_be_hidden()
    go_back(page)
    expect(review.graph).to_be_visible()


def test_the_address_of_a_move_that_is_no_moment_unfolds_it_until_the_reader_shuts_it(review):
    page = review.page
    page.goto(f"review#{ENDING_LINK}&side=white&at=4")
    expect(review.button("Move 4")).to_have_attribute("aria-current", "true")
    expect(review.graph).to_be_hidden()
    page.goto(f"review#{ENDING_LINK}&side=white&at=0")
    expect(review.graph).to_be_visible()
    review.fold.click()
    review.press("Next move")
    expect(page).to_have_url(re.compile("at=1$"))
    page.reload()
    expect(review.stops.first).to_be_visible()
    expect(review.graph).to_be_hidden()


def test_a_game_from_elsewhere_changes_sides_and_is_kept_without_unfolding(review):
    review.page.goto(f"review#{ENDING_LINK}")
    review.press("Green")
    expect(review.button("Move 7")).to_be_visible()
    review.press("Review the other side")
    review.expect_to_fit(review.button("Move 4"))
    review.press("Keep in My games")
    expect(review.page.get_by_text("This game is in My games.")).to_be_visible()
    assert [game["own"] for game in review.saved_games()] == ["white"]
    expect(review.graph).to_be_hidden()


def test_after_the_last_moment_a_new_game_begins_at_the_same_level(review):
    review.review_ending().press("Well done")
    expect(review.page.locator("#offers button")).to_have_text(["New game"])
    review.button("New game").dblclick(delay=100)
    review.page.wait_for_url(re.compile("/$"))
    review.await_turn()
    assert [game["level"] for game in review.saved_games()] == ["medium"] * 2


@pytest.mark.parametrize(
    "place",
    [
        "moves=f5&side=white",
        f"{ENDING_LINK}&side=white&at=10",
        f"moves={''.join(DRAW[:14])}&side=white&at=14&show=better",
    ],
    ids=["no moments", "last move", "last moment is a fault"],
)
def test_any_other_review_ends_at_the_path(review, place):
    review.page.goto(f"review#{place}")
    expect(review.stops.first).to_be_visible()
    expect(review.page.locator("#offers .primary")).to_have_text(["What next?"])
    review.press("What next?")
    expect(review.page).to_have_url(re.compile("/path$"))


def test_puzzles_are_told_the_way_back(review):
    review.review_ending().press("Move 4")
    page, _, fields = review.page.get_by_role("link", name="Practise:").get_attribute("href").partition("#")
    assert (page, parse_qs(fields)) == ("puzzles", {"theme": ["guards-corner"], "review": ["game=seeded&at=4"]})
