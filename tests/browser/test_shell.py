"""Pages are shown inside one document, and behave as ordinary pages do."""

import json
import re

import pytest
from playwright.sync_api import expect

from lilyflip.site.pages import PAGES
from support.chromium import go_back
from support.engines import eventually
from support.game_page import DESKTOP, PHONE, assert_accessible, saved_game
from support.layout import CONTROLS, boxes
from support.releases import LAST_RELEASE
from support.study_page import ENDING_LINK, StudyPage

ADDRESSES = [
    *(address for address in PAGES if address not in ("room", "puzzles", "openings")),
    "puzzles#daily",
    "lessons#corners",
    f"review#{ENDING_LINK}&side=black&at=3",
    f"explore#{ENDING_LINK}&at=6",
]
LOOK = """() => ({
  address: location.href,
  title: document.title,
  current: [...document.querySelectorAll(":is(.masthead, #menu) [aria-current]")].map((each) => each.textContent),
  text: document.querySelector("main").innerText,
  boxes: [...document.querySelectorAll("#page *")].map((each) => each.getBoundingClientRect())
    .filter(({ width }) => width).map(({ width, height }) => `${Math.round(width)}x${Math.round(height)}`).join(),
})"""


@pytest.fixture
def view(page):
    return StudyPage(page)


def mark(page):
    page.evaluate("() => { window.isSameDocument = true }")


def is_same_document(page):
    return page.evaluate("() => Boolean(window.isSameDocument)")


def navigate(page, address):
    StudyPage(page).follow(f"./{address}")


def settled(page):
    """How the page looks, once it has stopped changing."""
    expect(page.locator("[data-waiting], [data-mood=thinking]")).to_have_count(0)
    looks = [None, page.evaluate(LOOK)]
    while looks[-1] != looks[-2]:
        page.wait_for_timeout(400)
        looks.append(page.evaluate(LOOK))
    return looks[-1]


@pytest.mark.slow
def test_a_page_is_the_same_whether_it_is_loaded_or_reached_or_reached_again(new_page):
    loaded = {}
    for address in ADDRESSES:
        page = new_page()
        page.goto(f"./{address}")
        loaded[address] = settled(page)
        page.close()
    page = new_page()
    page.goto("how-to-play")
    mark(page)
    for address in [*ADDRESSES, *reversed(ADDRESSES[:-1])]:
        navigate(page, "strategy" if address == "how-to-play" else "how-to-play")
        navigate(page, address)
        assert settled(page) == loaded[address], address
    assert is_same_document(page)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_newcomers_masthead_has_four_controls(new_page, screen):
    page = StudyPage(new_page(viewport=screen)).open().page
    assert [box["name"] for box in boxes(page, f".masthead :is({CONTROLS})")] == ["Play", "Learn", "Puzzles", "More"]


def test_the_masthead_marks_the_place_that_a_page_belongs_with(view):
    view.page.goto("how-to-play")
    current = view.page.locator(".masthead [aria-current]")
    expect(current).to_have_text("Learn")
    view.follow("endgames")
    expect(current).to_have_text("Puzzles")
    expect(current).to_have_attribute("aria-current", "true")
    view.page.get_by_role("link", name="Back to the puzzles").click()
    expect(current).to_have_attribute("aria-current", "page")
    view.go_to("Progress")
    expect(current).to_have_count(0)
    expect(view.page.locator("#menu [aria-current]")).to_have_text("Progress")


def test_back_forward_and_reload_keep_to_the_address(view):
    page = view.open().page
    view.play("d3")
    view.await_turn()
    mark(page)
    view.follow("lessons")
    expect(page).to_have_url(re.compile("/lessons#trapping$"))
    view.go_to("My games")
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    go_back(page)
    expect(view.words).to_contain_text("Tap a dot")
    go_back(page)
    view.expect_discs(6)
    page.go_forward()
    expect(view.words).to_contain_text("Tap a dot")
    assert is_same_document(page)
    page.reload()
    expect(view.words).to_contain_text("Tap a dot")
    page.go_forward(wait_until="commit")
    expect(page.get_by_role("link", name="Resume")).to_be_visible()


def test_a_new_page_gives_its_heading_the_focus_and_back_restores_the_focus_and_the_scrolling(view):
    page = view.page
    page.goto("strategy")
    link = page.locator("a[href='lessons#parity']")
    link.focus()
    scrolled = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Lessons")).to_be_focused()
    view.await_turn()
    assert (scrolled > 1000, page.evaluate("scrollY")) == (True, 0)
    assert_accessible(page)
    go_back(page)
    expect(link).to_be_focused()
    page.wait_for_function("(y) => scrollY === y", arg=scrolled)


def test_a_link_to_a_part_of_another_page_goes_there(view):
    view.page.goto("endgames")
    view.page.locator("a[href='strategy#parity']").click()
    expect(view.page.locator("#parity")).to_be_in_viewport()
    expect(view.page.locator("#parity")).to_be_focused()


def test_a_page_that_is_left_hears_no_keys_and_plays_no_moves(new_page):
    view = StudyPage(new_page(hurry=False)).open()
    view.play("d3")
    view.expect_discs(5)
    view.follow("how-to-play")
    expect(view.page.get_by_role("heading", name="How to play", level=1)).to_be_visible()
    view.page.keyboard.type("c3")
    view.page.wait_for_timeout(2000)
    assert [len(game["moves"]) for game in view.saved_games()] == [1]
    view.page.get_by_role("link", name="Play", exact=True).click()
    view.expect_discs(6)


def test_a_review_that_is_left_draws_no_further_frame(view):
    page = view.open().page
    page.evaluate("""() => {
      window.waiting = [];
      window.requestAnimationFrame = (draw) => waiting.push(draw);
      window.cancelAnimationFrame = (number) => delete waiting[number - 1];
    }""")
    view.follow(f"review#{ENDING_LINK}&side=black")
    assert eventually(lambda: page.evaluate("waiting.some(Boolean)"))
    view.follow("how-to-play")
    expect(page.get_by_role("heading", name="How to play", level=1)).to_be_visible()
    assert not page.evaluate("waiting.some(Boolean)")


@pytest.mark.parametrize("lost", ["**/lessons", "**/styles/lessons.css", "**/pages/lessons/render.js"])
def test_a_page_that_cannot_be_had_leaves_the_player_where_they_are(view, lost):
    page = view.open().page

    def drop(route):
        page.route("**/lessons", lambda each: each.abort())
        route.abort()

    page.route(lost, drop)
    view.follow("lessons")
    expect(view.notices).to_contain_text("Can't reach that page")
    view.play("d3")
    view.await_turn()
    page.unroute_all()
    view.press("Dismiss")
    view.follow("lessons")
    expect(view.words).to_contain_text("Tap a dot")


def test_a_server_that_has_been_upgraded_gets_a_new_document(view):
    page = view.open().page
    page.evaluate("() => { document.documentElement.dataset.edition = 'static-earlier' }")
    mark(page)
    view.follow("lessons")
    expect(view.words).to_contain_text("Tap a dot")
    assert not is_same_document(page)


def test_a_link_can_still_be_opened_in_another_tab(view):
    page = view.open().page
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="lesson 1").click(modifiers=["Control"])
    expect(opened.value).to_have_url(re.compile("/lessons"))
    expect(page).not_to_have_url(re.compile("/lessons"))


def test_the_rules_and_the_guide_can_be_read_with_no_script(new_page):
    page = new_page(java_script_enabled=False, hurry=False)
    page.goto("how-to-play")
    expect(page.get_by_text("Green can play")).to_be_visible()
    page.locator("#page a[href='strategy']").click()
    expect(page.locator("#parity")).to_be_visible()


def test_after_a_player_is_removed_every_tab_speaks_the_next_ones_language(view):
    people = {"first": "Ann", "zoe": "Zoé"}
    stored = {f"lilyflip-player:{key}": json.dumps({"version": 1, "name": name}) for key, name in people.items()}
    view.store(stored | {"lilyflip@zoe:setting:language": json.dumps({"version": 1, "language": "fr"})})
    page = view.page
    page.goto("players")
    page.get_by_role("group", name="Ann").locator(".remove").click()
    page.locator("#remove-player").click()
    expect(page).to_have_url(re.compile("/fr/players$"))
    other = page.context.new_page()
    other.goto("lessons")
    expect(other).to_have_url(re.compile("/fr/lessons"))


def back_to_a_page_that_cannot_be_had(view):
    page = view.page
    page.goto("lessons")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(re.compile("/$"))
    page.reload()
    view.await_turn()
    page.route("**/lessons", lambda route: route.abort())
    mark(page)
    go_back(page)
    expect(view.notices).to_contain_text("The connection has dropped")
    return page


def test_back_to_a_page_that_cannot_be_had_waits_for_it(view):
    back_to_a_page_that_cannot_be_had(view).unroute_all()
    expect(view.words).to_contain_text("Tap a dot")
    expect(view.notices).to_be_empty()


def test_giving_up_on_such_a_page_leaves_the_others_working(view):
    page = back_to_a_page_that_cannot_be_had(view)
    navigate(page, "how-to-play")
    page.unroute_all()
    page.get_by_role("link", name="Play", exact=True).click()
    view.play("d3")
    view.expect_discs(6)
    page.wait_for_timeout(2000)
    assert is_same_document(page)


def test_back_to_my_games_finds_the_place_in_a_long_list(view):
    view.store({f"lilyflip:game:g{n}": json.dumps(saved_game(["f5"], id=f"g{n}")) for n in range(30)})
    page = view.page
    page.goto("games")
    page.locator(".more:visible").click()
    resume = page.get_by_role("link", name="Resume")
    expect(resume).to_have_count(24)
    resume.nth(20).click()
    view.await_turn()
    go_back(page)
    settled(page)
    expect(resume).to_have_count(24)
    expect(page.locator("li a:focus")).to_have_count(1)
    assert page.evaluate("scrollY") > 2000


def test_an_import_is_finished_and_reported_although_its_page_is_left(view):
    page, held = view.page, []
    page.goto("players")
    page.route("**/history/merge", lambda route: held.append(route), times=1)
    page.locator("#backup").set_input_files(LAST_RELEASE / "export-everyone.json")
    view.press("Bring them in")
    assert eventually(lambda: page.wait_for_timeout(10) or held)
    view.go_to("My games")
    expect(page.get_by_role("heading", level=1)).to_have_text("My games")
    held[0].continue_()
    expect(page.locator("#report")).to_contain_text("Brought in 14 games")
