"""Why not here?, Warn me, Match me, and the way to a review."""

import json
import re

import pytest
from playwright.sync_api import expect

from lilyflip.opponents.match_me import FIRST_RUNG, RungResult, next_rung
from support.game_page import DESKTOP, PHONE, GamePage, assert_accessible, assert_fits, saved_game
from support.games import DRAW, WIPEOUT

# Black wins by taking the corner a8. Both f7 and h8 give it away, and the win with it.
CORNER_AT_STAKE = DRAW[:56]


def open_with_warnings(game):
    game.with_aids().open(CORNER_AT_STAKE).page.get_by_role("switch", name="Warn me").check()
    return game


def ask_why_not(game, square):
    with game.page.expect_response("**/coach/why-not") as response:
        game.square(square).click()
    return response.value.json()


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["phone", "desktop"])
def test_why_not_shows_the_punishment_and_gives_the_board_back(new_page, scheme, viewport):
    game = GamePage(new_page(color_scheme=scheme, viewport=viewport)).open(CORNER_AT_STAKE)
    game.press("Teach me")
    game.button("Why not here?").dblclick()
    judgement = ask_why_not(game, "f7")
    expect(game.words).to_have_text(judgement["text"])
    expect(game.page.locator("[data-figure]")).to_have_count(len(judgement["drawing"]))
    game.expect_discs(60)
    assert_fits(game.page)
    assert_accessible(game.page)
    game.press("Show why")
    game.press("Next")
    expect(game.square("a8")).to_have_attribute("data-disc", "white")
    expect(game.words).to_have_text(judgement["steps"][1]["text"])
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
    expect(game.button("Show why")).to_be_enabled()
    assert game.squares("[data-preview]") == []


def test_why_not_by_keyboard_alone(game):
    keys = game.open(CORNER_AT_STAKE).page.keyboard
    game.button("Teach me").focus()
    keys.press("Enter")
    expect(game.button("Why not here?")).to_be_visible()
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(game.page.locator("[data-square]:focus")).to_have_count(1)
    keys.type("a1")
    expect(game.square("a1")).to_have_attribute("data-mark", "wrong")
    keys.type("f7")
    expect(game.button("Show why")).to_be_enabled()
    expect(game.square("f7")).to_have_accessible_name(re.compile("empty, legal move.*marked"))
    for key in ("Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(game.turn).to_contain_text("Step 1")
    expect(game.spoken).to_contain_text(game.words.inner_text())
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
    warn_me = game.with_aids().open(CORNER_AT_STAKE).page.get_by_role("switch", name="Warn me")
    expect(warn_me).not_to_be_checked()
    warn_me.check()
    game.page.reload()
    game.play("f7")
    expect(game.button("Take it back")).to_be_focused()
    assert_fits(game.page)
    assert_accessible(game.page)
    game.page.keyboard.press("Enter")
    game.expect_discs(60)
    assert game.saved_moves() == [CORNER_AT_STAKE]
    with game.page.expect_request("**/game/reply"):
        game.play("f7")


def test_a_move_can_be_kept_despite_the_warning(game):
    open_with_warnings(game).play("h8")
    with game.page.expect_request("**/game/reply") as request:
        game.press("Keep my move")
    assert request.value.post_data_json["moves"] == [*CORNER_AT_STAKE, "h8"]


@pytest.mark.parametrize("status", [None, 422, 500])
def test_a_failed_warning_is_owned_up_to_and_does_not_lose_the_move(game, status):
    game.page.route("**/coach/warning", lambda sent: sent.fulfill(status=status, json={}) if status else sent.abort())
    with game.page.expect_request("**/game/reply") as request:
        open_with_warnings(game).play("f7")
    assert request.value.post_data_json["moves"] == [*CORNER_AT_STAKE, "f7"]
    expect(game.notices).to_contain_text("Hop couldn't check your move, f7.")
    game.press("Undo")
    expect(game.notices).to_be_empty()


def test_a_warning_that_fails_once_is_asked_for_again(game):
    game.page.route("**/coach/warning", lambda sent: sent.abort(), times=1)
    open_with_warnings(game).play("f7")
    expect(game.button("Take it back")).to_be_visible()


@pytest.mark.parametrize("hop", ["white", "black", None])
@pytest.mark.parametrize("condition", [{"dots": False}, {"clock": {"each": 600_000, "black": 0, "white": 0}}])
def test_the_victorian_start_begins_with_the_centre_whatever_its_conditions(game, hop, condition):
    game.open(["d4"] if hop == "black" else [], start="victorian", hop=hop, **condition)
    expect(game.words).to_contain_text("in the centre. Nothing flips yet.")
    expect(game.words).not_to_contain_text("traps")
    assert_fits(game.page)


def test_with_no_dots_hop_points_to_none_once_the_centre_is_full(game):
    game.open(["d5", "d4", "e4", "e5"], start="victorian", dots=False)
    expect(game.words).to_contain_text("Now the flipping starts! Pick a square")


def test_match_me_keeps_its_rung_for_a_game_and_climbs_after_a_win(game):
    game.open(WIPEOUT[:-1], level="match", rung=2.5).play(WIPEOUT[-1])
    expect(game.turn).to_have_text("You win!")
    game.new_game()
    for _ in range(2):
        with game.page.expect_response("**/game/reply") as response:
            game.play(game.await_turn()[0])
        assert response.value.request.post_data_json["rung"] == next_rung([RungResult(2.5, 13)])
        game.await_turn()
        game.store({"lilyflip:match:other": json.dumps({"version": 1, "rung": 2.5, "margin": -60, "saved": 2**43})})
        game.open()


def test_a_game_switched_to_match_me_midway_does_not_count(game):
    game.open(WIPEOUT[:-1], rung=FIRST_RUNG).page.get_by_label("Level").select_option("Match me")
    game.play(WIPEOUT[-1])
    expect(game.turn).to_have_text("You win!")
    assert game.history().ask("match")["change"] == "first"


def test_one_tap_at_the_end_opens_the_review(game):
    review = game.open(WIPEOUT[:-1]).page.get_by_role("link", name="Review", exact=True)
    expect(review).to_be_hidden()
    game.play(WIPEOUT[-1])
    expect(review).to_be_in_viewport(ratio=1)
    assert_fits(game.page)
    review.click()
    expect(game.page).to_have_url("review#game=seeded")


def test_a_result_counts_though_the_network_went_with_the_last_move(game):
    game.open(WIPEOUT[:-1], level="match", rung=2.5).page.context.set_offline(True)
    game.square(WIPEOUT[-1]).click()
    expect(game.notices).to_contain_text("Can't reach")
    game.page.goto("about:blank")
    game.page.context.set_offline(False)
    expect(game.open().turn).to_have_text("You win!")
    assert game.history().ask("match")["rung"] == next_rung([RungResult(2.5, 13)])


def test_a_result_counts_though_its_game_was_never_opened_again(game):
    game.store({"lilyflip:game:left": json.dumps(saved_game(WIPEOUT, id="left", level="match", rung=2.5, saved=0))})
    with game.page.expect_request("**/game/reply") as request:
        game.open([], level="match").play("d3")
    assert request.value.post_data_json["rung"] == next_rung([RungResult(2.5, 13)])


def test_a_stray_tap_leaves_the_star(game):
    game.open(CORNER_AT_STAKE).press("Teach me")
    expect(game.square("a8")).to_have_attribute("data-mark", "best")
    game.square("d4").click()
    expect(game.square("d4")).to_have_attribute("data-mark", "wrong")
    assert game.squares("[data-mark=best]") == ["a8"]
    expect(game.button("Why not here?")).to_be_visible()


def test_only_the_player_answers_warn_me(game):
    replies = open_with_warnings(game).hold("game/reply")
    game.play("f7")
    expect(game.button("Take it back")).to_be_visible()
    with game.page.expect_response("**/coach/warning"):
        game.switch_look()
    game.page.get_by_label("Level").select_option("Hard")
    expect(game.button("Keep my move")).to_be_visible()
    game.page.reload()
    game.press("Take it back")
    game.expect_discs(60)
    assert replies == []


def test_switching_the_look_keeps_a_what_if_and_rewords_it(game):
    game.open(CORNER_AT_STAKE).press("Teach me")
    game.press("Why not here?")
    ask_why_not(game, "f7")
    game.press("Show why")
    with game.page.expect_response("**/coach/why-not") as response:
        game.switch_look()
    assert response.value.request.post_data_json["look"] == "classic"
    expect(game.words).to_have_text(response.value.json()["steps"][0]["text"])
    expect(game.turn).to_contain_text("Step 1")


@pytest.mark.parametrize("leaving", ["Back to my game", "Keep my move"])
def test_a_second_tap_does_not_press_what_takes_a_buttons_place(game, leaving):
    game.page.clock.install(time=0)
    open_with_warnings(game).hold("game/reply")
    if leaving == "Keep my move":
        game.play("f7")
    else:
        game.press("Teach me")
        game.press("Why not here?")
    game.button(leaving).hover()
    box, before = game.button(leaving).bounding_box(), game.saved_moves()
    game.page.clock.pause_at(3600)
    game.press(leaving)
    game.page.clock.run_for(500)
    for across in (0.1, 0.3, 0.5, 0.7, 0.9):
        game.page.mouse.click(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
    expect(game.button("Undo")).to_be_visible()
    expect(game.page.get_by_role("dialog")).to_be_hidden()
    game.page.clock.resume()
    game.press("Undo")
    game.expect_discs(4 + len(before[0]) - (1 if leaving == "Keep my move" else 2))


@pytest.mark.parametrize("control", ["#level", "#warn-me"])
def test_a_square_can_be_typed_while_a_control_has_the_focus(game, control):
    game.with_aids().open().page.locator(control).focus()
    game.page.keyboard.type("e6")
    expect(game.square("e6")).to_have_attribute("data-disc", "black")
    expect(game.page.get_by_label("Level")).to_have_value("easy")
