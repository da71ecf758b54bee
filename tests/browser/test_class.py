"""The teacher's page."""

import re

import pytest
from playwright.sync_api import expect

from lilyflip.server.hosts import NETWORK_VARIABLE
from support.chromium import go_back
from support.game_page import DESKTOP, FOLLOW, assert_accessible, tap
from support.groups import Group
from support.layout import off_the_side, too_low_to_tap
from support.pupils import device_of, fill_class, finish_game
from support.rooms import client_of

pytestmark = pytest.mark.slow

TABLE = "**/table?*"


@pytest.fixture
def group(address):
    with client_of(address) as client:
        yield Group(client)


def teach(page, group):
    page.goto(group.link("teacher"))
    expect(page.locator("#class-name")).to_have_text("Year 4")


def press(page, *labels):
    scope = page.locator("dialog[open], body:not(:has(dialog[open]))")
    for label in labels:
        tap(scope.get_by_role("button", name=label, exact=True))


def expect_names(page, *names):
    expect(page.locator("#pupils tbody th")).to_have_text(list(names))


def test_names_are_pasted_and_nothing_typed_is_lost(page, group):
    teach(page, group)
    box, report, long = page.get_by_role("textbox"), page.locator("#naming-report"), "Maximiliana" * 3
    box.fill(f"1. Ben\n2. <b>Ann</b>\n3. Ben\n4. {long}")
    page.reload()
    page.route("**/names?*", lambda route: route.abort(), times=1)
    press(page, "Add to the class")
    expect(report).to_contain_text("try again")
    press(page, "Add to the class")
    expect_names(page, "<b>Ann</b>", "Ben")
    expect(report).to_contain_text(re.compile(f"Added 2.*added once: Ben.*shorten: {long}"))
    expect(box).to_have_value(f"Ben\n{long}")
    box.fill("Smith\tBen\nJones\tCy")
    press(page, "Add to the class", "Ben, Cy…")
    expect_names(page, "<b>Ann</b>", "Ben", "Cy")
    expect(report).to_contain_text("not added again: Ben")
    assert_accessible(page)
    press(page, "Ben")
    page.locator("#question-name").fill("cy")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("already called cy")
    page.locator("#question-name").fill("Di")
    press(page, "Save")
    expect_names(page, "<b>Ann</b>", "Cy", "Di")
    expect(page.get_by_role("button", name="Di", exact=True)).to_be_focused()
    press(page, "Cy", "Remove…", "Remove for good")
    expect_names(page, "<b>Ann</b>", "Di")


def test_the_table_fills_itself_under_the_teachers_hands(page, group):
    device = device_of(group, group.add("Zoë"))
    teach(page, group)
    expect(page.locator("#pupils-title")).to_contain_text("1 of 1 here")
    press(page, "Zoë")
    page.keyboard.type("x")
    group.add("=Ann")
    for _ in range(2):
        finish_game(device, wins=False)
    stuck = page.locator("#pupils .stuck a")
    expect(stuck).to_have_text("Lost to Hop at Easy 2 times running")
    expect(page.locator("#question-name")).to_be_focused()
    expect(page.locator("#question-name")).to_have_value(re.compile("x"))
    press(page, "Cancel")
    stuck.focus()
    page.route(TABLE, lambda route: route.abort())
    expect(page.locator("#class-away")).to_be_visible()
    group.add("Ben")
    page.unroute(TABLE)
    expect_names(page, "=Ann", "Ben", "Zoë")
    expect(page.locator("#class-away")).to_be_hidden()
    expect(stuck).to_be_focused()
    with page.expect_download() as saved:
        press(page, "Save for Excel (CSV)")
    assert re.match(r"""\ufeff"Name".*"'=Ann".*"Zoë".*Lost to""", saved.value.path().read_text("utf-8"), re.DOTALL)
    tap(stuck)
    expect(page).to_have_url(re.compile("review#.*moves="))
    go_back(page)
    expect_names(page, "=Ann", "Ben", "Zoë")
    page.emulate_media(media="print")
    expect(page.locator("#pupils thead")).to_be_visible()
    expect(page.locator("#joining")).to_be_hidden()


def test_a_teacher_who_leaves_before_the_answers_come_can_go_on_afterwards(page, group):
    page.route(re.compile(r"/(invitation|names)\?"), lambda _: None)
    teach(page, group)
    page.get_by_role("textbox").fill("Ann")
    tap(page.locator("#add-names"))
    page.evaluate(FOLLOW, "how-to-play")
    expect(page.get_by_role("heading", name="How to play", level=1)).to_be_visible()
    page.route(re.compile(r"/(invitation|names)\?"), lambda route: route.continue_())
    go_back(page)
    page.get_by_role("textbox").fill("Ben")
    tap(page.locator("#add-names"))
    expect_names(page, "Ben")


def test_the_projector_shows_codes_that_work_and_nothing_else(new_page, group, monkeypatch):
    page = new_page(viewport=DESKTOP)
    group.add("Ann")
    teach(page, group)
    expect(page.locator("#joining")).to_contain_text("cannot reach this computer", use_inner_text=True)
    monkeypatch.setenv(NETWORK_VARIABLE, "192.168.1.20:8000")
    page.reload()
    press(page, "Show on the projector")
    page.reload()
    screen, code, picture = page.get_by_role("dialog"), page.locator("#short-code"), page.locator("#large-code path")
    expect(screen).to_contain_text("192.168.1.20:8000/join", use_inner_text=True)
    assert screen.bounding_box() == {"x": 0, "y": 0, **DESKTOP}
    assert "Ann" not in screen.inner_text()
    assert group.tokens["teacher"] not in page.url + page.content()
    assert_accessible(page)

    def admits(typed):
        return group.client.post("api/v1/groups/join", json={"code": typed}).is_success

    first, drawn = code.inner_text(), picture.get_attribute("d")
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 6 * 60_000 }")
    expect(code).not_to_have_text(first)
    assert admits(first)
    assert admits(code.inner_text())
    press(page, "Close")
    expect(page).to_have_url(re.compile(f"#group={group.id}$"))
    for step in (page.reload, lambda: press(page, "Show the table")):
        expect(page.locator("#uncover")).to_be_visible()
        expect(page.locator("#pupils table")).to_be_hidden()
        step()
    expect(page.locator("#pupils table")).to_be_visible()
    tap(page.get_by_role("link", name="Board for the projector"))
    expect(page).to_have_url(re.compile("explore"))
    go_back(page)
    expect(page.locator("#uncover")).to_be_visible()
    assert_accessible(page)
    tap(page.get_by_text("Class settings"))
    press(page, "Replace the pupils' link", "Replace it")
    expect(picture).not_to_have_attribute("d", drawn)
    assert group.ask("GET", role="member").status_code == 401


def test_work_is_set_once_goes_home_and_is_withdrawn(page, group):
    ann, _ben = group.add("Ann"), group.add("Ben")
    teach(page, group)
    press(page, "Set work")
    page.get_by_role("radio", name="Puzzles").check()
    assert_accessible(page)
    page.locator("#work-chooser form").evaluate("form => [1, 2].forEach(() => form.requestSubmit())")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "Set work")
    page.get_by_role("radio", name="An opponent").check()
    press(page, "Set it for everyone")
    expect(page.locator("#open-work h3")).to_have_text(["Play Hop at Easy", "6 puzzles"])
    finish_game(device_of(group, ann))
    latest = page.locator("#open-work li").first
    expect(latest).to_contain_text("Done by 1 of 2.Not yet: Ben")
    expect(page.locator("#pupils td.work")).to_have_text(["Not yet", "Won", "Not yet", "Not yet"])
    expect(latest.get_by_role("link")).to_have_attribute("href", "worksheet#work=opponent.easy")
    tap(latest.get_by_text("Link for home"))
    expect(page.locator("#home-school")).to_be_visible()
    page.locator("#home-site").fill("example.org/club")
    press(page, "Use it")
    expect(page.locator("#home-anywhere")).to_be_visible()
    page.reload()
    tap(latest.get_by_text("Link for home"))
    expect(page.locator("#copied")).to_have_value("https://example.org/club/path#work=opponent.easy")
    assert_accessible(page)
    press(page, "Close")
    tap(latest.get_by_text("Withdraw"))
    press(page, "Withdraw")
    expect(page.locator("#open-work h3")).to_have_text(["6 puzzles"])


def test_the_fullest_table_and_the_projector_fit_every_screen(page, group, monkeypatch):
    monkeypatch.setenv(NETWORK_VARIABLE, "192.168.100.200:8864")
    fill_class(group, ["W" * 24, "Ann"])
    faults = {}
    for place, ready in {"": "#open-work li", "&projector=1": "#short-code"}.items():
        page.goto(group.link("teacher") + place)
        expect(page.locator(ready).first).to_be_visible()
        for width, height in ((360, 560), (568, 320), (768, 950), (900, 700), (1280, 800)):
            page.set_viewport_size({"width": width, "height": height})
            for size in ("200%", ""):
                page.evaluate("size => document.documentElement.style.fontSize = size", size)
                faults[place, width, size] = off_the_side(page) or too_low_to_tap(page)
    assert {where: fault for where, fault in faults.items() if fault} == {}


def test_classes_are_switched_renamed_locked_and_erased(page, group):
    closed, other = page.locator("#closed"), Group(group.client, "Year 5")
    other.add("Ann")
    page.goto("class")
    expect(closed).to_contain_text("lilyflip class", use_inner_text=True)
    page.goto(f"class#group={group.id}&token={group.tokens['member']}")
    expect(closed).to_contain_text("This page is for the teacher")
    page.goto(other.link("teacher"))
    expect_names(page, "Ann")
    teach(page, group)
    expect_names(page)
    tap(page.get_by_text("Class settings"))
    press(page, "Rename the class")
    page.locator("#question-name").fill("Year 6")
    press(page, "Save")
    expect(page.locator("#which-class option")).to_have_text(["Year 5", "Year 6"])
    press(page, "Erase the class", "Erase for good")
    expect(closed).to_contain_text("has been erased")
    assert group.ask("GET").status_code == 410
    page.locator("#which-class").select_option(label="Year 5")
    expect_names(page, "Ann")
    third = Group(group.client, "Year 3")
    page.goto(third.link("teacher"))
    page.locator("#which-class").select_option(label="Year 5")
    expect_names(page, "Ann")
    second = page.context.new_page()
    second.goto(f"class#group={other.id}")
    expect_names(second, "Ann")
    press(page, "Lock this page on this device", "Lock it")
    for each in (page, second):
        expect(each.locator("#closed")).to_be_visible()
        expect_names(each)
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not any(each.tokens["teacher"] in stored for each in (other, third))
    assert other.view()["players"]


def test_a_pupil_who_joins_on_the_teachers_device_locks_the_teachers_page(page, group):
    group.add("Ann")
    teach(page, group)
    pupil = page.context.new_page()
    pupil.goto(group.link())
    expect_names(page, "Ann")
    press(pupil, "Ann")
    expect(pupil.locator(".turn")).not_to_be_empty()
    expect(pupil.locator("#open-players")).to_contain_text("Ann")
    expect(pupil.locator("html")).to_have_attribute("data-safe", "true")
    assert group.tokens["teacher"] not in pupil.evaluate("JSON.stringify([localStorage, sessionStorage])")
    pupil.goto(f"class#group={group.id}")
    for each in (page, pupil):
        expect(each.locator("#closed")).to_contain_text("This page is for the teacher")
