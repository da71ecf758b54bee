"""Games between two browsers that share nothing but the server."""

import json
import os

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import DESKTOP, GamePage, assert_accessible
from support.games import WIPEOUT
from support.rooms import stored

pytestmark = pytest.mark.slow


@pytest.fixture
def friends(game, new_page):
    """The host has Black and no name."""
    game.open().new_game("A friend")
    expect(game.page.get_by_role("dialog")).to_contain_text("lilyflip serve --host 0.0.0.0")
    guest = GamePage(new_page(viewport=DESKTOP))
    guest.store({"lilyflip-player:first": json.dumps({"version": 1, "name": "<i>Bo", "animal": "otter"})})
    guest.page.goto(game.page.get_by_role("textbox").input_value())
    expect(game.page.locator(".name")).to_have_text(["You", "<i>Bo"])
    return game, guest


def test_a_whole_game_is_watched_kept_by_both_and_played_again(friends, new_page):
    host, guest = friends
    watcher = GamePage(new_page())
    watcher.page.goto(host.page.url)
    expect(watcher.words).to_contain_text("watching")
    host.press("Teach me")
    expect(host.page.locator("[data-mark=best]")).to_be_visible()
    assert_accessible(host.page)
    for ply, move in enumerate(WIPEOUT):
        friends[ply % 2].play(move)
    for each, words in ((host, "You win!"), (guest, "Green wins!"), (watcher, "Green wins!")):
        expect(each.turn).to_have_text(words)
    assert (host.saved_moves(), guest.saved_moves(), watcher.saved_moves()) == ([WIPEOUT], [WIPEOUT], [])
    guest.press("Rematch")
    host.press("Yes")
    guest.play("f5")
    host.go_to("My games")
    host.page.get_by_role("link", name="Resume").click()
    host.play("d6")
    host.press("Resign")
    host.press("Yes, I resign")
    guest.press("Review")
    expect(guest.page.locator("#moves li")).to_have_count(2)


def backed_up(page):
    """Notes the row of a page's room, and returns a function that puts it back."""
    file, room = os.environ["LILYFLIP_DATABASE"].removeprefix("sqlite:///"), page.url.partition("id=")[2]
    with stored(file) as database:
        row = database.execute("SELECT version, state, id FROM rooms WHERE id = ?", [room]).fetchone()

    def restore():
        with stored(file) as database:
            database.execute("UPDATE rooms SET version = ?, state = ? WHERE id = ?", row)

    return restore


def test_both_pages_follow_a_database_that_goes_back_and_keep_the_finished_game(friends):
    host, guest = friends
    host.play("f5")
    restore = backed_up(host.page)
    guest.play("d6")
    host.press("Resign")
    host.press("Yes, I resign")
    expect(guest.words).to_contain_text("resigned")
    restore()
    for each in friends:
        each.expect_discs(5)
        assert each.saved_moves() == [["f5", "d6"]]
    guest.play("f6")
    host.play("e6")
    guest.press("Resign")
    guest.press("Yes, I resign")
    expect(host.words).to_contain_text("resigned")
    assert sorted(host.saved_moves()) == [["f5", "d6"], ["f5", "f6", "e6"]]


def test_a_guest_whom_the_database_has_forgotten_sits_down_again(game, new_page):
    game.open().new_game("A friend")
    link = game.page.get_by_role("textbox").input_value()
    restore, guest = backed_up(game.page), GamePage(new_page())
    guest.page.goto(link)
    expect(game.page.get_by_role("dialog")).to_be_hidden()
    game.play("f5")
    guest.play("d6")
    restore()
    guest.expect_discs(4)
    expect(guest.words).to_contain_text("Waiting for Green")
    game.page.reload()
    game.play("d3")
    guest.play("c3")


def test_going_back_to_a_room_after_a_rematch_keeps_the_finished_game(friends):
    host, guest = friends
    host.page.reload()
    host.play("f5")
    guest.press("Resign")
    guest.press("Yes, I resign")
    host.press("Rematch")
    guest.press("Yes")
    guest.play("d3")
    host.expect_discs(5)
    host.page.goto("games")
    go_back(host.page)
    host.play("c3")
    guest.expect_discs(6)
    assert sorted(host.saved_moves()) == [["d3", "c3"], ["f5"]]


def test_a_shared_device_asks_who_is_joining(game, new_page):
    game.open().new_game("A friend")
    guest = GamePage(new_page())
    names = {"first": "Ana", "second": "Bo"}
    guest.store({f"lilyflip-player:{id}": json.dumps({"version": 1, "name": name}) for id, name in names.items()})
    guest.page.goto(game.page.get_by_role("textbox").input_value())
    guest.press("Bo")
    expect(game.page.locator(".name")).to_have_text(["You", "Bo"])
    expect(game.page.locator("#offers button")).to_have_text(["Teach me", "Undo", "Resign"])
    game.play("d3")
    guest.play("c3")


def test_a_move_outlives_a_lost_network_and_a_reload_and_can_be_taken_back(friends):
    host, guest = friends
    host.await_turn()
    host.page.context.set_offline(True)
    host.square("d3").click()
    expect(host.notices).to_contain_text("The game is safe")
    host.page.context.set_offline(False)
    guest.expect_discs(5)
    host.page.reload()
    host.press("Undo")
    guest.press("No, thanks")
    expect(host.words).to_contain_text("<i>Bo said no")
    host.press("Undo")
    guest.press("Yes")
    host.expect_discs(4)


def test_a_resignation_that_is_on_its_way_offers_no_way_back(friends):
    host, guest = friends
    host.press("Resign")
    host.page.context.set_offline(True)
    host.press("Yes, I resign")
    expect(host.page.locator("#offers [aria-disabled=false]")).to_have_count(0)
    host.page.context.set_offline(False)
    expect(guest.words).to_contain_text("Green has resigned")


def test_the_settings_reach_the_page_and_a_bad_link_says_so(game):
    game.page.goto("room#new=1&side=white&teach=hidden&minutes=5")
    game.press("Close")
    expect(game.page.get_by_role("timer")).to_have_text(["5:00", "5:00"])
    expect(game.page.locator("#offers button")).to_have_text(["Undo", "Resign", "Invite"])
    game.page.goto("room#id=nowhere")
    expect(game.words).to_contain_text("This game isn't here")


def test_the_game_page_offers_the_way_back_to_a_friend_who_was_left(friends):
    host, guest = friends
    host.play("d3")
    guest.play("c3")
    host.expect_discs(6)
    go_back(host.page)
    host.page.get_by_role("link", name="Back to it").click()
    host.play("c4")
    guest.expect_discs(7)
