"""A game survives reloads, new games, other tabs, bad storage and a missing server."""

import json

import pytest
from playwright.sync_api import expect

from support.game_page import GamePage, saved_game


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
    game.page.get_by_role("link", name="Games").click()
    game.page.get_by_role("link", name="Resume").click()
    game.expect_discs(6)


def test_two_tabs_on_one_game_each_keep_their_moves(game):
    game.open(["f5"], hop=None)
    other = GamePage(game.page.context.new_page()).open()
    game.play("d6")
    other.play("f6")
    assert sorted(other.saved_moves()) == [["f5", "d6"], ["f5", "f6"]]
    expect(game.open().square("d6")).to_have_attribute("data-disc", "white")


def test_unreadable_records_are_set_aside_and_the_rest_open(game):
    bad = {
        "cut": '{"version": 1, "mov',
        "newer": json.dumps(saved_game(id="newer", version=2, saved=5)),
        "shapeless": json.dumps(saved_game(7, id="shapeless", saved=6)),
    }
    game.store({f"lilyflip:game:{name}": text for name, text in bad.items()})
    game.open(["f5", "d6"]).expect_discs(6)
    expect(game.notices).to_contain_text("set aside")
    assert sorted(game.stored("aside")) == sorted(bad.values())


def test_a_saved_game_that_breaks_the_rules_is_set_aside(game):
    game.open(["f5", "a1"]).expect_discs(4)
    assert [json.loads(text)["moves"] for text in game.stored("aside")] == [["f5", "a1"]]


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
