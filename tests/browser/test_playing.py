"""Whole games, and the moments in them."""

from playwright.sync_api import expect

from lilyflip import Game
from support.game_page import DESKTOP, GamePage
from support.games import BLACK_PASSES, DRAW, WIPEOUT


def test_a_whole_game_against_hop_by_touch(new_page):
    game = GamePage(new_page(has_touch=True)).open()
    while moves := game.await_turn():
        game.square(moves[0]).tap()
    record = Game(moves=game.saved_moves()[0])
    assert record.is_over
    expect(game.counts).to_have_text([str(count) for count in record.score()])
    expect(game.turn).to_have_text({"black": "You win!", "white": "Hop wins!", None: "A draw!"}[record.winner])


def test_two_players_draw_by_keyboard_alone(game):
    keys = game.open().page.keyboard
    game.button("New game").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        keys.press(key)
    expect(game.turn).to_have_text("Green's turn")
    for move in DRAW:
        assert move in game.await_turn()
        keys.type(move)
    expect(game.turn).to_have_text("A draw!")
    expect(game.words).to_contain_text("32 to 32")


def test_a_wipeout_is_scored_as_chosen_and_can_be_undone(game):
    game.open().new_game("2 players", "Tournament")
    game.play(*WIPEOUT)
    expect(game.turn).to_have_text("Green wins!")
    expect(game.words).to_contain_text("no flowers left")
    expect(game.counts).to_have_text(["64", "0"])
    game.press("Undo")
    expect(game.square(WIPEOUT[-1])).to_have_attribute("data-legal", "")


def test_hop_passes_and_undo_takes_back_one_move(game):
    game.open(BLACK_PASSES[:-1], hop="black").play(BLACK_PASSES[-1])
    expect(game.words).to_contain_text("I have to pass")
    expect(game.turn).to_have_text("Your turn")
    game.press("Undo")
    game.expect_discs(11)


def test_the_player_passes_and_undo_goes_back_across_it(game):
    game.open(BLACK_PASSES).await_turn()
    expect(game.spoken).to_contain_text("you pass")
    game.press("Undo")
    game.expect_discs(10)
    assert game.saved_moves() == [BLACK_PASSES[:-2]]


def test_the_victorian_start_with_hop_going_first(game):
    game.open().new_game("go second", "Victorian")
    game.expect_discs(1)
    expect(game.legal).to_have_count(3)
    expect(game.button("Undo")).to_be_disabled()
    game.press("Teach me")
    game.page.locator("[data-mark=best]").click()
    game.expect_discs(3)
    game.press("Undo")
    game.expect_discs(1)


def test_teach_me_marks_the_move_and_draws_what_hop_talks_about(game):
    game.forbid_thinking_ahead().open(DRAW[:20])
    with game.page.expect_response("**/coach/hint") as response:
        game.press("Teach me")
    hint = response.value.json()
    expect(game.words).to_contain_text(hint["text"])
    assert game.squares("[data-mark=best]") == [hint["move"]]
    assert game.squares("[data-mark]") == [hint["move"]]
    expect(game.page.locator("[data-figure]")).to_have_count(len(hint["drawing"]))


def test_hover_previews_and_an_illegal_tap_is_explained(game):
    game.open().square("d3").hover()
    assert game.squares("[data-preview=flip]") == ["d4"]
    game.square("a1").click()
    expect(game.words).to_contain_text("a1")
    assert game.squares("[data-mark=wrong]") == ["a1"]
    assert game.squares("[data-legal]") == ["d3", "c4", "f5", "e6"]


def test_taps_on_hops_turn_and_his_late_reply_change_nothing(game):
    held = game.open().hold("game/reply")
    game.square("d3").dblclick()
    expect(game.turn).to_have_text("Hop's turn")
    game.square("c3").click()
    expect(game.legal).to_have_count(0)
    assert game.saved_moves() == [["d3"]]
    game.press("Undo")
    game.play("f5")
    held[0].continue_()
    expect(game.turn).to_have_text("Hop's turn")
    assert game.saved_moves() == [["f5"]]


def test_the_level_changes_in_mid_game(game):
    game.open(DRAW[:2]).page.get_by_label("Level").select_option("Hard")
    with game.page.expect_request("**/game/reply") as request:
        game.play(DRAW[2])
    assert request.value.post_data_json["level"] == "hard"


def test_discs_flip_and_hop_waits_his_turn(new_page):
    page = new_page(hurry=False, viewport=DESKTOP, reduced_motion="no-preference")
    page.clock.install(time=0)
    game = GamePage(page).open()
    page.clock.pause_at(3600)
    with page.expect_response("**/game/reply"):
        game.play("d3")
    expect(game.square("d4").locator(".disc")).to_have_css("animation-name", "turn-over")
    page.clock.run_for(1000)
    game.expect_discs(5)
    page.clock.run_for(1000)
    game.expect_discs(6)
