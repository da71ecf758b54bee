"""Why not here?, Warn me, Match me, and the way to a review."""

import json
import re

import pytest
from playwright.sync_api import expect

from lilyflip.engine.matching import FIRST_RUNG, Result, next_rung
from support.game_page import DESKTOP, PHONE, GamePage, assert_accessible, assert_fits
from support.games import DRAW, WIPEOUT

# Black wins by taking the corner a8. Both f7 and h8 give it away, and the win with it.
CORNER_AT_STAKE = DRAW[:56]


def switch_on_warnings(game):
    game.page.get_by_role("switch", name="Warn me").check()
    return game


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["phone", "desktop"])
def test_why_not_shows_the_punishment_and_gives_the_board_back(new_page, scheme, viewport):
    game = GamePage(new_page(color_scheme=scheme, viewport=viewport)).open(CORNER_AT_STAKE)
    game.press("Teach me")
    game.button("Why not here?").dblclick()
    game.square("f7").click()
    expect(game.words).to_contain_text("a8")
    game.expect_discs(60)
    assert_fits(game.page)
    assert_accessible(game.page)
    game.press("Show me")
    game.press("Next")
    expect(game.square("a8")).to_have_attribute("data-disc", "white")
    expect(game.words).to_contain_text("taking a corner")
    game.square("h8").click()
    game.press("Back to my game")
    game.expect_discs(60)
    assert game.squares("[data-mark=best]") == ["a8"]
    assert game.saved_moves() == [CORNER_AT_STAKE]
    game.play("f7")
    assert game.saved_moves()[0][56] == "f7"


def test_a_tap_leaves_no_move_previewed(new_page):
    game = GamePage(new_page(has_touch=True)).open(CORNER_AT_STAKE)
    for target in (game.button("Teach me"), game.button("Why not here?"), game.square("f7")):
        target.tap()
    expect(game.words).to_contain_text("f7")
    assert game.squares("[data-preview]") == []


def test_why_not_by_keyboard_alone(game):
    keys = game.open(CORNER_AT_STAKE).page.keyboard
    game.button("Teach me").focus()
    keys.press("Enter")
    expect(game.button("Why not here?")).to_be_visible()
    keys.press("Tab")
    keys.press("Enter")
    expect(game.page.locator("[data-square]:focus")).to_have_count(1)
    keys.type("a1")
    expect(game.square("a1")).to_have_attribute("data-mark", "wrong")
    keys.type("f7")
    expect(game.button("Show me")).to_be_enabled()
    expect(game.square("f7")).to_have_accessible_name(re.compile("empty, legal move.*marked"))
    for key in ("Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(game.spoken).to_contain_text("Say you play f7")
    keys.press("Shift+Tab")
    keys.press("Enter")
    game.expect_discs(60)
    keys.press("Escape")
    keys.press("Enter")
    expect(game.square("f7")).to_have_attribute("data-disc", "black")


def test_a_late_answer_to_why_not_changes_nothing(game):
    held = game.open(CORNER_AT_STAKE).hold("coach/why-not")
    game.press("Teach me")
    game.press("Why not here?")
    game.square("f7").click()
    with game.page.expect_event("requestfailed"):
        game.press("Back to my game")
    assert len(held) == 1
    expect(game.square("f7")).not_to_have_attribute("data-mark", "dot")
    expect(game.button("Teach me")).to_be_enabled()


def test_warn_me_is_off_at_first_then_remembered_and_offers_once(game):
    expect(game.open(CORNER_AT_STAKE).page.get_by_role("switch", name="Warn me")).not_to_be_checked()
    switch_on_warnings(game).page.reload()
    game.play("f7")
    expect(game.words).to_contain_text("Take it back?")
    expect(game.button("Take it back")).to_be_focused()
    assert_fits(game.page)
    assert_accessible(game.page)
    game.page.keyboard.press("Enter")
    game.expect_discs(60)
    assert game.saved_moves() == [CORNER_AT_STAKE]
    with game.page.expect_request("**/game/reply"):
        game.play("f7")


def test_a_move_can_be_kept_despite_the_warning(game):
    switch_on_warnings(game.open(CORNER_AT_STAKE)).play("h8")
    with game.page.expect_request("**/game/reply") as request:
        game.press("Keep my move")
    assert request.value.post_data_json["moves"] == [*CORNER_AT_STAKE, "h8"]


@pytest.mark.parametrize("status", [None, 422, 500])
def test_a_failed_warning_does_not_lose_the_move(game, status):
    game.page.route("**/coach/warning", lambda sent: sent.fulfill(status=status, json={}) if status else sent.abort())
    with game.page.expect_request("**/game/reply") as request:
        switch_on_warnings(game.open(CORNER_AT_STAKE)).play("f7")
    assert request.value.post_data_json["moves"] == [*CORNER_AT_STAKE, "f7"]
    expect(game.notices).to_be_empty()


def test_match_me_keeps_its_rung_for_a_game_and_climbs_after_a_win(game):
    game.open(WIPEOUT[:-1], level="match", rung=2.5).play(WIPEOUT[-1])
    expect(game.turn).to_have_text("You win!")
    game.new_game()
    for _ in range(2):
        with game.page.expect_response("**/game/reply") as response:
            game.play(game.await_turn()[0])
        assert response.value.request.post_data_json["rung"] == next_rung([Result(2.5, 13)])
        game.await_turn()
        game.store({"lilyflip:match:other": json.dumps({"version": 1, "rung": 2.5, "margin": -60, "saved": 2**45})})
        game.open()


def test_a_game_switched_to_match_me_midway_does_not_count(game):
    game.open(WIPEOUT[:-1], rung=FIRST_RUNG).page.get_by_label("Level").select_option("Match me")
    game.play(WIPEOUT[-1])
    expect(game.turn).to_have_text("You win!")
    assert game.stored("match") == []


def test_one_tap_at_the_end_opens_the_review(game):
    review = game.open(WIPEOUT[:-1]).page.get_by_role("link", name="Review", exact=True)
    expect(review).to_be_hidden()
    game.play(WIPEOUT[-1])
    expect(review).to_be_in_viewport(ratio=1)
    assert_fits(game.page)
    review.click()
    expect(game.page).to_have_url("review#game=seeded")
