"""Old browsers, keyboards, screen readers, slow lines and proxies."""

import re

import pytest
from fastapi import FastAPI
from playwright.sync_api import expect

from lilyflip.server.app import create_app
from support.game_page import DESKTOP, PHONE, GamePage, assert_accessible
from support.games import DRAW
from support.serving import serving

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lacks", ["a method", "nested rules"])
def test_an_old_browser_gets_a_plain_notice(page, lacks):
    def drop_nested_rules(route):
        route.fulfill(content_type="text/css", body=re.sub(r"&[^{}]*{[^{}]*}", "", route.fetch().text()))

    if lacks == "a method":
        page.add_init_script("delete Array.prototype.findLastIndex")
    else:
        page.route("**/*.css", drop_nested_rules)
    page.goto("how-to-play")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("main")).to_be_hidden()


def test_the_board_is_one_tab_stop_with_arrows_and_enter(game):
    keys = game.open([], hop=None).page.keyboard
    game.button("More").focus()
    keys.press("Tab")
    expect(game.square("d3")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("ArrowDown")
    expect(game.square("c4")).to_have_accessible_name("c4, empty, legal move, flips d4")
    assert game.squares("[data-preview=flip]") == ["d4"]
    keys.press("Enter")
    expect(game.square("c4")).to_have_accessible_name("c4, green pad, last move")
    expect(game.spoken).to_contain_text("played c4 and flipped 1 flower: d4")
    expect(game.square("d4").locator(".disc")).to_have_css("animation-name", "none")
    keys.press("Tab")
    expect(game.button("Teach me")).to_be_focused()


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"])
def test_axe_finds_nothing(new_page, scheme, viewport):
    game = GamePage(new_page(color_scheme=scheme, viewport=viewport)).open(DRAW[:20])
    assert_accessible(game.page)
    game.press("New game")
    assert_accessible(game.page)
    game.page.goto("how-to-play")
    assert_accessible(game.page)


def test_the_classic_look_changes_the_words_and_is_remembered(game):
    game.open().switch_look()
    expect(game.words).to_contain_text("black discs")
    expect(game.square("d4")).to_have_accessible_name("d4, white disc")
    game.follow("how-to-play")
    expect(game.page.get_by_role("main")).to_contain_text("Black goes first", use_inner_text=True)


def test_the_first_load_is_under_100_kb(game):
    game.open().page.wait_for_load_state("networkidle")
    sizes = game.page.evaluate("() => performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 100_000


def test_it_plays_under_a_path_prefix(new_page):
    site = FastAPI()
    site.mount("/school/reversi", create_app())
    with serving(site) as address:
        game = GamePage(new_page(base_url=f"{address}school/reversi/")).open()
        game.play("d3")
        game.expect_discs(6)
        game.go_to("Learn")
        for link in ("How to play", "Let's play"):
            game.page.get_by_role("link", name=link).click()
        game.go_to("My games")
        game.page.get_by_role("link", name="Resume").click()
        game.expect_discs(6)
