"""The pages in French and Japanese: how the language is chosen, and that every page fits a small phone."""

import json
import re

import pytest
from playwright.sync_api import expect

import lilyflip as lf
from lilyflip.site.pages import PAGES
from support.game_page import GamePage, assert_fits, saved_game
from support.games import DRAW, WIPEOUT
from support.layout import below_the_fold, off_the_side, too_low_to_tap
from support.page_states import CORNER_AT_STAKE, STATES

pytestmark = pytest.mark.slow


def test_it_follows_the_browser_until_a_player_chooses_and_each_has_their_own(new_page):
    game = GamePage(new_page(locale="fr-CA"))
    page = game.open(DRAW[:10]).page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.locator("#teach[aria-disabled=false]").click()
    advice = lf.hint(lf.Game(None, DRAW[:10]).position, tournament=False, hop=lf.Color.WHITE, language="fr", knows=[])
    expect(game.words).to_contain_text(advice.text)
    page.goto("explore#moves=f5f5")
    expect(game.notices).not_to_contain_text("move 2")
    page.goto("explore#moves=f5")
    page.locator("#open-menu").click()
    page.locator("#language").select_option("ja")
    page.wait_for_url("**/ja/explore#*moves=f5")
    page.evaluate("""() => {
        localStorage["lilyflip-player:tom"] = '{"version": 1, "name": "Tom"}';
        sessionStorage["lilyflip-chosen"] = "tom";
    }""")
    page.goto("ja/games")
    page.wait_for_url("**/fr/games")


@pytest.mark.parametrize("language", ["fr", "ja"])
def test_every_page_fits_a_small_phone(new_page, language):
    game, faults = GamePage(new_page(locale=language)), {}
    games = [saved_game(WIPEOUT, id="won", finished=True), saved_game(CORNER_AT_STAKE)]
    game.store({f"lilyflip:game:{each['id']}": json.dumps(each) for each in games})
    page = game.page

    def check(state, ready):
        page.locator(ready).first.wait_for()
        faults[state] = below_the_fold(page) + too_low_to_tap(page) + off_the_side(page)
        if language == "ja":
            faults[state] += re.findall(r"\b(?:the|and|you|Jan)\b", page.locator("body").inner_text())

    for address in PAGES:
        page.goto(f"{language}/{address}{STATES[address][0]}")
        check(address, STATES[address][1])
    page.goto(f"{language}/#game=seeded")
    check("playing", "[data-legal]")
    assert_fits(page)
    for button, ready in {
        "#teach": "#why-not",
        "#new-game": "#setup",
        "#open-menu": "#menu",
    }.items():
        page.keyboard.press("Escape")
        page.locator(button).press("Enter")
        check(button, ready)
    page.locator("#choose-player").press("Enter")
    check("players", "#players")
    assert {state: fault for state, fault in faults.items() if fault} == {}
