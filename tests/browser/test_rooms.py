"""Games between two browsers that share nothing but the server."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import DESKTOP, PHONE, UNCOVERED, GamePage, assert_accessible, assert_fits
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


def kept_by(player):
    return [game["moves"] for game in player.saved_games() if game["room"]]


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
    assert (kept_by(host), kept_by(guest), kept_by(watcher)) == ([WIPEOUT], [WIPEOUT], [])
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
        assert kept_by(each) == [["f5", "d6"]]
    guest.play("f6")
    host.play("e6")
    guest.press("Resign")
    guest.press("Yes, I resign")
    expect(host.words).to_contain_text("resigned")
    assert kept_by(host) == [["f5", "f6", "e6"]]
    host.page.goto("games")
    expect(host.page.locator("#finished .other-lines a")).to_have_attribute("href", re.compile("f5d6"))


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
    assert sorted(kept_by(host)) == [["d3", "c3"], ["f5"]]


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


def change_player(game, choice, name=None):
    game.list_players()
    with game.page.expect_event("load"):
        game.press(choice)
        if name:
            game.page.get_by_role("textbox", name="Name").fill(name)
            game.press("Save")


def test_a_player_whom_the_host_adds_or_chooses_takes_no_seat_unasked(game, new_page):
    game.open().new_game("A friend")
    game.press("Close")
    change_player(game, "Add a player", "Cy")
    expect(game.words).to_contain_text("This is Player 1's game")
    expect(game.page.locator("#offers button")).to_have_text(["Play against Player 1", "Back to Player 1"])
    assert_fits(game.page)
    game.press("Back to Player 1")
    game.press("Close")
    change_player(game, "Cy")
    expect(game.words).to_contain_text("This is Player 1's game")
    guest = GamePage(new_page())
    guest.page.goto(game.page.url)
    expect(game.words).to_contain_text("watching")
    game.press("Back to Player 1")
    game.play("f5")
    guest.play("d6")


def test_a_player_of_the_hosts_device_can_choose_to_take_the_seat(game):
    game.open().new_game("A friend")
    game.press("Close")
    game.play("f5")
    change_player(game, "Add a player", "Cy")
    game.press("Play against Player 1")
    game.play("d6")


def assert_listed(game, unfinished, won, lost):
    game.page.goto("progress")
    expect(game.page.locator("#results tbody td")).to_have_text([str(won), "0", str(lost)])
    game.page.goto("games")
    expect(game.page.locator("#finished li")).to_have_count(won + lost)
    expect(game.page.locator("#unfinished li")).to_have_count(unfinished)


def bring_in(game, download):
    game.page.goto("games")
    game.page.locator("#backup").set_input_files(download.value.path())
    confirm = game.page.locator("#destinations [value=yes]")
    confirm.wait_for()
    confirm.evaluate(UNCOVERED)
    confirm.click()
    expect(game.page.locator("#undo-import")).to_be_visible()


def resign(game):
    game.press("Resign")
    game.press("Yes, I resign")
    expect(game.words).to_contain_text("You resigned")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_game_of_a_room_counts_once_on_each_device_that_has_the_seat(friends, new_page, size):
    host, guest = friends
    host.page.set_viewport_size(size)
    link, second = host.page.url, GamePage(new_page(viewport=size))
    host.play(WIPEOUT[0])
    host.page.goto("games")
    with host.page.expect_download() as early:
        host.press("Export")
    host.page.get_by_role("link", name="Resume").click()
    for ply, move in list(enumerate(WIPEOUT))[1:]:
        friends[ply % 2].play(move)
    host.press("Rematch")
    guest.press("Yes")
    guest.play("f5")
    resign(host)
    host.press("Rematch")
    guest.press("Yes")
    host.play("d3")
    host.page.reload()
    host.expect_discs(5)
    assert_listed(host, unfinished=1, won=1, lost=1)
    with host.page.expect_download() as late:
        host.press("Export")

    bring_in(second, early)
    expect(second.page.locator("#unfinished li")).to_have_count(1)
    guest.play("c3")
    for _ in range(2):
        with second.page.expect_response("**/history/record"):
            second.page.goto(link)
        second.expect_discs(6)
        assert_listed(second, unfinished=1, won=1, lost=1)
    second.page.goto("./")
    second.page.get_by_role("link", name="Back to it").click()
    resign(second)
    second.press("Rematch")
    guest.press("Yes")
    guest.play("f5")
    second.expect_discs(5)
    bring_in(second, late)
    with host.page.expect_response("**/history/record"):
        host.page.goto(link)
    for each in (host, second):
        assert_listed(each, unfinished=1, won=1, lost=2)
    assert_listed(guest, unfinished=1, won=2, lost=1)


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
