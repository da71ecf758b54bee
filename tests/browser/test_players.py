"""Several players on one device."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.game_page import GamePage, assert_accessible, saved_game, tap
from support.games import DRAW, WIPEOUT

pytestmark = pytest.mark.slow


def name_player(game, action, name):
    game.list_players()
    game.press(action)
    game.page.get_by_role("textbox", name="Name").fill(name)
    game.press("Save")
    expect(game.page.get_by_role("button", name=f"Playing as {name}.")).to_be_visible()


def add_player(game, name):
    with game.page.expect_event("load"):
        name_player(game, "Add a player", name)


def column(game, name, *values):
    expect(game.page.locator(f"[data-column={name}]")).to_have_text(list(values))


def export_of(name, games):
    records = {f"game:{each['id']}": each for each in games}
    player = {"mark": name, "name": name, "animal": "otter"}
    text = json.dumps({"format": "lilyflip-backup", "version": 1, "player": player, "records": records})
    return {"name": f"{name}.json", "mimeType": "application/json", "buffer": text.encode()}


def test_the_masthead_shows_the_player_once_there_is_a_name_or_a_choice(game):
    button = game.open().page.locator("#open-players")
    expect(button).to_be_hidden()
    name_player(game, "My name and animal", "Mia")
    tap(button)
    expect(game.button("Add a player")).to_be_visible()
    game.store({f"lilyflip-player:{id}": '{"version": 1}' for id in ("first", "second")})
    game.open()
    expect(button).to_have_accessible_name("Playing as Player 1. Change player")


def test_each_has_their_own_games_and_settings_even_in_two_tabs(game):
    name_player(game.open(DRAW[:4]), "My name and animal", "<i>Mia")
    game.switch_look()
    other = GamePage(game.page.context.new_page()).open()
    add_player(other, "Tom")
    other.play("d3")
    other.expect_discs(6)
    other.expect_look("pond")
    game.page.reload()
    game.expect_discs(8)
    assert game.saved_moves() == [DRAW[:4]]
    game.choose_player("Tom")
    game.expect_discs(6)


def test_a_game_for_two_seats_both_by_name_and_is_kept_for_both(game):
    name_player(game.open(), "My name and animal", "Mia")
    add_player(game, "Tom")
    game.press("New game")
    tap(game.page.get_by_role("radio", name="2 players"))
    game.page.locator("#partner").select_option(label="Mia")
    game.press("Start")
    game.play("d3")
    expect(game.page.locator(".name")).to_have_text(["Tom", "Mia"])
    game.choose_player("Mia")
    game.go_to("My games")
    expect(game.page.get_by_role("listitem")).to_contain_text("Tom")


def test_a_removed_player_comes_back_from_the_export_that_was_offered(game):
    name_player(game.open(WIPEOUT, finished=True), "My name and animal", "Mia")
    add_player(game, "Tom")
    game.go_to("All players")
    column(game, "won", "1", "0")
    assert_accessible(game.page)
    remove = game.page.get_by_role("group", name="Mia").get_by_role("button", name="Remove")
    tap(remove)
    game.press("Cancel")
    assert game.saved_moves() == [WIPEOUT]
    tap(remove)
    with game.page.expect_download() as download:
        game.press("Export them first")
    assert download.value.suggested_filename.startswith("lilyflip-Mia-")
    game.press("Remove for good")
    column(game, "won", "0")
    assert not [key for key in game.storage() if ":first" in key or key.startswith("lilyflip:")]
    game.page.locator("#backup").set_input_files(download.value.path())
    game.press("Bring them in")
    column(game, "won", "1", "0")
    expect(game.page.get_by_role("rowheader")).to_have_text(["Mia", "Tom"])


def test_removing_the_only_player_ends_their_game_in_another_tab(game):
    game.open(DRAW[:4]).expect_discs(8)
    other = GamePage(game.page.context.new_page())
    other.page.goto("players")
    other.press("Remove")
    with other.page.expect_event("load"):
        other.press("Remove for good")
    expect(game.page).to_have_url(re.compile("players$"))
    game.go_to("Play")
    game.expect_discs(4)
    assert game.saved_moves() == [[]]


def test_a_class_is_gathered_and_a_later_file_merges_with_its_player(game):
    won = [saved_game(WIPEOUT, id=f"g{number}", finished=True) for number in range(3)]
    game.page.goto("players")
    for files, report in (
        ([export_of("Ana", won[:1]), export_of("Bo", won[:2])], "Added 2 players. Brought in 3 games."),
        ([export_of("Ana", won)], "Brought in 2 games."),
    ):
        game.page.locator("#backup").set_input_files(files)
        game.press("Bring them in")
        expect(game.page.locator("#report")).to_have_text(report)
    column(game, "games", "3", "2")
    expect(game.page.locator("#open-players")).not_to_contain_text("Ana")
    game.press("See games: Ana")
    expect(game.page.locator("li.card")).to_have_count(3)


def test_a_nameless_export_asks_and_a_merge_by_hand_is_remembered(game):
    name_player(game.open(), "My name and animal", "Mia")
    game.page.goto("players")
    weeks = [json.loads(export_of("", [saved_game(WIPEOUT, id=id)])["buffer"]) for id in "ab"]
    one, two = (json.dumps(each | {"player": {"mark": "ipad"}}) for each in weeks)
    game.bring_in(one, report="Added 1 player")
    expect(game.page.get_by_role("rowheader")).to_have_text(["Mia", "Player 2"])
    game.press("Undo this import")
    column(game, "games", "0")
    game.bring_in(one, whose="Merge with Mia")
    column(game, "games", "1")
    game.bring_in(two)
    expect(game.page.locator("#arrivals bdi")).to_have_text("Mia: 1 game")
    column(game, "games", "2")


def test_the_next_player_inherits_neither_the_place_in_a_lesson_nor_its_credit(game):
    name_player(game.open(), "My name and animal", "Mia")
    game.page.goto("lessons#corners")
    game.press("Show me")
    tap(game.page.locator("[data-mark=best]"))
    game.press("Next")
    add_player(game, "Tom")
    expect(game.page).to_have_url(re.compile("#trapping$"))
    tom = game.storage()["lilyflip-chosen"]
    assert [game.history(each).ask("lessons")["solved"] for each in ("first", tom)] == [{"corners": 1}, {}]


def test_an_imported_look_shows_at_once(game):
    records = {"setting:look": {"version": 1, "look": "classic"}}
    text = json.dumps({"format": "lilyflip-backup", "version": 1, "records": records})
    game.page.goto("games")
    game.bring_in(text)
    expect(game.page.locator("html")).to_have_attribute("data-look", "classic")


def test_undo_takes_back_the_import_that_is_shown_or_says_that_it_cannot(game):
    def text_of(name):
        return export_of(name, [saved_game(WIPEOUT)])["buffer"].decode()

    game.page.goto("players")
    game.bring_in(text_of("Ana"))
    other = GamePage(game.page.context.new_page())
    other.page.goto("players")
    other.bring_in(text_of("Bo"), text_of("Cy"))
    game.press("Undo this import")
    expect(game.page.locator("#report")).to_contain_text("no longer")
    tap(other.page.get_by_role("group", name="Bo").get_by_role("button", name="Remove"))
    other.press("Remove for good")
    expect(other.page.get_by_role("rowheader")).to_have_text(["Ana", "Cy"])
    other.press("Undo this import")
    expect(other.page.get_by_role("rowheader")).to_have_text(["Ana"])
