"""My games: the list, deleting, and export and import."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from support.game_page import DESKTOP, PHONE, GamePage, assert_accessible, saved_game
from support.games import DRAW, WIPEOUT

pytestmark = pytest.mark.slow

UNFINISHED = saved_game(DRAW[:4], id="early", saved=1)
FINISHED = saved_game(WIPEOUT, id="won", saved=2, finished=True, level="match")


def open_list(game, *games, **others):
    records = {f"game:{each['id']}": each for each in games} | others
    game.store({f"lilyflip:{name}": json.dumps(record) for name, record in records.items()})
    game.page.goto("games")
    return game.page.locator("li.card")


def backup(*games, version=1, **others):
    records = {f"game:{each['id']}": each for each in games} | others
    return json.dumps({"format": "lilyflip-backup", "version": version, "records": records})


def everything(game):
    return {key: text for key, text in game.storage().items() if ":bundle:" in key}


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["phone", "desktop"])
def test_games_are_listed_with_their_boards_and_can_be_resumed(new_page, scheme, viewport):
    game = GamePage(new_page(color_scheme=scheme, viewport=viewport))
    early, won = (open_list(game, UNFINISHED, FINISHED).nth(index) for index in range(2))
    expect(won).to_contain_text("With Hop (Match me)")
    expect(won).to_contain_text("You win! · 13 to 0")
    expect(won.get_by_role("link")).to_have_attribute("href", "review#game=won")
    expect(early.locator("[data-color]")).to_have_count(8)
    assert game.page.evaluate("() => document.documentElement.scrollWidth") == viewport["width"]
    assert_accessible(game.page)
    early.get_by_role("link", name="Resume").click()
    game.expect_discs(8)
    game.page.reload()
    game.expect_discs(8)
    game.new_game()
    game.page.reload()
    game.expect_discs(4)


def test_delete_and_put_back_by_keyboard(game):
    open_list(game, FINISHED).get_by_role("link", name="Review").focus()
    keys = game.page.keyboard
    keys.press("Tab")
    keys.press("Enter")
    expect(game.button("Put it back")).to_be_focused()
    assert game.saved_moves() == []
    keys.press("Enter")
    assert game.saved_moves() == [WIPEOUT]
    keys.press("Enter")
    game.page.reload()
    expect(game.button("Put it back")).to_be_in_viewport(ratio=1)
    expect(game.page.get_by_text("No games yet")).to_be_hidden()


def test_a_long_list_comes_in_parts(game):
    cards = open_list(game, *(saved_game(["d3"], id=f"game{number}") for number in range(14)))
    expect(cards).to_have_count(12)
    game.press("Show more")
    expect(cards.nth(12).get_by_role("link", name="Resume")).to_be_focused()
    expect(cards).to_have_count(14)


def test_bad_records_are_set_aside_and_the_rest_listed(game):
    bad = [saved_game(["a1"], id="illegal"), saved_game(["d3"], id="newer", version=2)]
    cards = open_list(game, *bad, saved_game(["d3"], id="odd", hop=None, names={"black": "<b>Al</b>"}))
    expect(cards.get_by_role("heading")).to_have_text(["<b>Al</b> and Pink"])
    assert sorted(json.loads(text)["text"] for text in game.set_aside()) == sorted(map(json.dumps, bad))


def test_an_export_carries_every_kind_of_record_to_another_browser(new_page):
    home, away = GamePage(new_page()), GamePage(new_page())
    others = {
        "match:won": {"version": 1, "rung": 1, "margin": 13, "saved": 2},
        "setting:warn": {"version": 1, "on": True},
        "kind-to-come:a:b": {"version": 3, "stars": 2},
        "aside:1:lilyflip:game:cut": "half a rec",
    }
    expect(open_list(home, UNFINISHED, FINISHED, **others)).to_have_count(2)
    home.page.evaluate("seat => localStorage.setItem('lilyflip-seat:first:abc', seat)", seat := '{"token":"t"}')
    export = home.export()
    cards = open_list(away)
    away.bring_in(export, report="Brought in 2 games.")
    expect(cards).to_have_count(2)
    assert (away.saved_games(), sorted(away.set_aside())) == (home.saved_games(), sorted(home.set_aside()))
    assert (away.storage()["lilyflip-seat:first:abc"], len(away.set_aside())) == (seat, 2)
    assert json.loads(away.storage()["lilyflip:setting:warn"])["on"]
    away.bring_in(export, report="here already")


def test_an_import_merges_loses_nothing_and_can_be_undone_after_a_reload(game):
    cards = open_list(game, *(saved_game(["f5", "d6"], id=name) for name in ("behind", "ahead", "apart", "only-here")))
    expect(cards).to_have_count(4)
    before = game.saved_games()
    theirs = backup(
        saved_game(["f5", "d6", "c3"], id="behind", saved=2),
        saved_game(["f5"], id="ahead", saved=0),
        saved_game(["f5", "f6"], id="apart", saved=2),
        saved_game(["f5", "h8"], id="only-here", saved=2),
        **{"setting:look": {"version": 1, "look": "classic"}},
    )
    game.bring_in(theirs, report="Brought in 2 games. Set aside 1 record", whose="These are mine")
    expect(game.page.locator("#arrivals")).to_have_text("You: 2 games")
    assert sorted(game.saved_moves()) == [*[["f5", "d6"]] * 2, ["f5", "d6", "c3"], ["f5", "f6"]]
    expect(game.page.get_by_role("link", name="Another way it went")).to_have_attribute("href", re.compile("=f5d6$"))
    game.page.reload()
    game.press("Undo this import")
    expect(game.page.locator("#report")).to_have_text("The import has been undone.")
    assert (game.saved_games(), game.set_aside()) == (before, [])
    game.expect_look("pond")


def test_a_bad_file_is_named_and_changes_nothing(game):
    expect(open_list(game, UNFINISHED)).to_have_count(1)
    before = everything(game)
    faults = [
        ("f5d6c3", "wasn't made by Export"),
        (backup(FINISHED)[:-9], "is damaged"),
        ("null", "wasn't made by Export"),
        (backup(FINISHED, version=3), "newer Lilyflip"),
        ('{"format": "lilyflip-backup", "version": 1, "records": []}', "is damaged."),
    ]
    for number, (text, fault) in enumerate(faults):
        with game.page.expect_file_chooser() as chooser:
            game.press("Import")
        chooser.value.set_files({"name": f"<i>{number}.json", "mimeType": "application/json", "buffer": text.encode()})
        expect(game.page.get_by_role("status")).to_contain_text(re.compile(f"<i>{number}.json.*{fault}"))
    assert everything(game) == before


def test_an_import_into_full_storage_says_so(game):
    expect(open_list(game, UNFINISHED)).to_have_count(1)
    game.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    game.bring_in(backup(FINISHED), report="could not be saved", whose="These are mine")
    assert game.saved_moves() == [DRAW[:4]]


def test_a_deleted_game_can_be_put_back_after_a_new_look_and_after_leaving(game):
    open_list(game, FINISHED)
    game.press("Delete")
    game.switch_look()
    expect(game.button("Put it back")).to_be_visible()
    game.page.reload()
    assert_accessible(game.page)
    game.press("Put it back")
    expect(game.page.get_by_text("It is back in your games")).to_be_visible()
    expect(game.button("Remove them for good")).to_be_hidden()
    assert game.saved_moves() == [WIPEOUT]


def test_removing_for_good_asks_and_takes_only_the_games_that_are_listed_as_deleted(game):
    now = int(time.time() * 1000)
    in_bin = {"early": 1, "late": now}
    deleted = {
        f"deleted:{id}": {"version": 1, "game": saved_game(DRAW, id=id), "deleted": at} for id, at in in_bin.items()
    }
    cards = open_list(game, FINISHED, **deleted)
    expect(cards).to_have_count(2)
    game.press("Delete")
    for answer, left in [("Cancel", 2), ("Remove for good", 1)]:
        game.press("Remove them for good")
        expect(game.page.get_by_role("dialog")).to_contain_text("Remove 1 game for good?")
        game.press(answer)
        expect(cards).to_have_count(left)
    game.page.reload()
    game.press("Put it back")
    assert (game.saved_moves(), game.history().results()) == ([WIPEOUT], (3, 1))
    assert "".join(DRAW) not in json.dumps(game.storage())


def test_a_long_history_lives_in_the_database_and_its_erasing_is_reported(game):
    game.store({"ballast": "x" * 500_000})
    expect(open_list(game, UNFINISHED, FINISHED)).to_have_count(2)
    game.page.goto("./#game=early")
    game.play(DRAW[4])
    game.expect_discs(10)
    game.page.goto("games")
    export = game.export()
    assert everything(game) == {}
    game.page.goto("api/v1/health")
    game.page.evaluate(
        "() => new Promise((done) => { indexedDB.deleteDatabase('lilyflip-history').onsuccess = done; })"
    )
    game.page.goto("games")
    expect(game.page.locator("#lost")).to_contain_text("has erased")
    expect(game.page.get_by_text("No games yet")).to_be_hidden()
    game.export()
    expect(game.page.locator("#report")).to_contain_text("not a whole backup")
    game.bring_in(export, report="Brought in 2 games")
    expect(game.page.locator("li.card")).to_have_count(2)
    expect(game.page.locator("#lost")).to_be_hidden()


def test_large_bundles_are_read_from_the_database(game):
    game.store({"ballast": "x" * 500_000})
    game.page.goto("games")
    tried = {"version": 1, "difficulty": 1, "clean": True, "solved": True, "days": [], "saved": 1}
    game.bring_in(backup(**{f"puzzle:{number:08x}": tried for number in range(8000)}))
    assert everything(game) == {}
    for _ in range(3):
        game.page.goto("progress")
        expect(game.page.locator("#puzzles-done")).to_contain_text("8000")


def test_the_result_of_an_import_is_in_view(game):
    open_list(game)
    game.bring_in(backup(*(saved_game(["d3"], id=f"game{number}") for number in range(6))))
    expect(game.page.locator("li.card")).to_have_count(6)
    expect(game.page.get_by_role("status")).to_be_in_viewport()
