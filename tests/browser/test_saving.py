"""A game survives reloads, new games, other tabs, bad storage and a missing server."""

import json

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import GamePage, saved_game
from support.games import DRAW, WIPEOUT

pytestmark = pytest.mark.slow


def test_a_reload_on_hops_turn_resumes(game):
    game.open().hold("game/reply")
    game.play("d3")
    game.page.unroute_all(behavior="ignoreErrors")
    game.page.reload()
    game.expect_discs(6)
    assert game.saved_moves()[0][0] == "d3"


def test_a_new_game_keeps_the_unfinished_one(game):
    game.open(["f5", "d6"]).press("New game")
    expect(game.page.get_by_text("This game isn't finished")).to_be_visible()
    game.press("Start")
    game.expect_discs(4)
    game.page.reload()
    game.expect_discs(4)
    game.go_to("My games")
    game.page.get_by_role("link", name="Resume").click()
    game.expect_discs(6)


def test_two_tabs_play_one_game(game):
    game.open(["f5"], hop=None)
    other = GamePage(game.page.context.new_page()).open()
    game.play("d6")
    other.expect_discs(6)
    other.play("c3")
    game.expect_discs(7)
    assert game.saved_moves() == [["f5", "d6", "c3"]]


def test_back_shows_the_game_as_it_now_stands(game):
    game.open(["f5"], hop=None).page.evaluate("() => { window.wasHere = true; }")
    game.go_to("My games")
    game.page.get_by_role("link", name="Resume").click()
    game.play("d6")
    for _ in range(2):
        go_back(game.page)
    game.expect_discs(6)
    assert game.page.evaluate("() => window.wasHere")
    game.play("c3")
    assert game.saved_moves() == [["f5", "d6", "c3"]]


def test_unreadable_records_are_set_aside_and_the_rest_open(game):
    bad = {
        "cut": '{"version": 1, "mov',
        "newer": json.dumps(saved_game(id="newer", version=2, saved=5)),
        "shapeless": json.dumps(saved_game(7, id="shapeless", saved=6)),
    }
    game.store({f"lilyflip:game:{name}": text for name, text in bad.items()})
    game.open(["f5", "d6"]).expect_discs(6)
    expect(game.notices).to_contain_text("set aside")
    assert sorted(json.loads(text)["text"] for text in game.set_aside()) == sorted(bad.values())


def test_a_saved_game_that_breaks_the_rules_is_set_aside(game):
    game.open(["f5", "a1"]).expect_discs(4)
    assert [json.loads(text)["record"] for text in game.set_aside()] == ["game:seeded"]


def test_a_refused_reply_leaves_the_game_in_place(game):
    game.page.route("**/game/reply", lambda request: request.fulfill(status=422, json={"detail": "<b>no</b>"}))
    game.open(["f5"])
    expect(game.notices).to_contain_text("<b>no</b>")
    assert game.saved_moves() == [["f5"]]


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
    ],
    ids=["full", "disabled"],
)
def test_play_goes_on_without_storage(game, fault):
    game.page.add_init_script(fault)
    game.open().play("d3")
    game.expect_discs(6)
    expect(game.notices).to_contain_text("isn't saving")


def test_the_game_waits_for_a_missing_server(game):
    game.open().page.context.set_offline(True)
    game.square("d3").click()
    expect(game.notices).to_contain_text("Can't reach")
    assert game.saved_moves() == [["d3"]]
    game.page.context.set_offline(False)
    game.expect_discs(6)
    expect(game.notices).to_be_empty()


def test_the_game_asks_again_when_the_server_is_busy(game):
    game.open().page.route("**/game/reply", lambda route: route.fulfill(status=503, headers={"Retry-After": "2"}))
    game.play("d3")
    expect(game.notices).to_contain_text("busy")
    game.page.unroute("**/game/reply")
    game.expect_discs(6)
    expect(game.notices).to_be_empty()


def test_a_server_that_hangs_is_reported_until_it_answers(game):
    held = game.open().hold("history/table")
    game.square("d3").click()
    expect(game.notices).to_contain_text("Still waiting")
    held[0].continue_()
    expect(game.notices).to_be_empty()


def test_undo_pressed_again_and_again_without_the_server_goes_back_once(game):
    game.open(DRAW[:12]).page.context.set_offline(True)
    for _ in range(5):
        game.press("Undo")
    expect(game.notices).to_contain_text("Can't reach")
    game.expect_discs(16)
    game.page.context.set_offline(False)
    game.expect_discs(14)
    assert game.saved_moves() == [DRAW[:10]]


def test_undo_takes_back_a_waiting_move_without_the_server(game):
    game.open(DRAW[:2]).page.context.set_offline(True)
    game.square(DRAW[2]).click()
    expect(game.square(DRAW[2])).to_have_attribute("data-mark", "pending")
    game.press("Undo")
    expect(game.square(DRAW[2])).to_have_attribute("data-legal", "")
    assert game.saved_moves() == [DRAW[:2]]


def test_a_new_game_without_the_server_clears_the_old_board(game):
    game.open(DRAW[:12]).page.context.set_offline(True)
    game.new_game()
    game.expect_discs(0)
    game.page.context.set_offline(False)
    game.expect_discs(4)
    assert game.saved_moves() == [[], DRAW[:12]]


def test_a_level_picked_after_the_end_is_for_the_next_game(game):
    game.open(WIPEOUT[:-1]).play(WIPEOUT[-1])
    expect(game.turn).to_have_text("You win!")
    before = game.saved_games()
    game.page.get_by_label("Level").select_option("Hard")
    game.page.reload()
    expect(game.turn).to_have_text("You win!")
    assert game.saved_games() == before
    game.new_game()
    with game.page.expect_request("**/game/reply") as request:
        game.play("d3")
    assert request.value.post_data_json["level"] == "hard"


def test_my_games_names_the_levels_at_which_hop_moved(game):
    level = game.open(DRAW[:4]).page.get_by_label("Level")
    level.select_option("Medium")
    game.play(DRAW[4])
    game.expect_discs(10)
    level.select_option("Master")
    game.page.goto("games")
    expect(game.page.get_by_role("heading", level=3)).to_have_text("With Hop (Easy and Medium)")


def test_games_in_which_only_hop_moved_are_not_kept(game):
    game.open(["f5", "d6"])
    for _ in range(2):
        game.new_game("go second")
        game.expect_discs(5)
    assert len(game.saved_games()) == 2
    game.page.goto("games")
    expect(game.page.get_by_role("listitem")).to_have_count(1)


def test_a_game_that_is_asked_for_as_the_page_opens_stays_open(game):
    """The page then reads the address before it hears that this has changed."""
    game.open(["f5", "d6"]).new_game()
    game.expect_discs(4)
    game.page.evaluate("""() => {
      location.hash = "game=seeded";
      dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
    }""")
    game.expect_discs(6)


def test_an_address_that_names_no_saved_game_says_so(game):
    game.open(["f5", "d6"]).page.goto("./#game=nope")
    expect(game.notices).to_contain_text("isn't saved in this browser")
    game.expect_discs(6)
