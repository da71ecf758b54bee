"""My games: the list, deleting, and export and import."""

import json
import re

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
    return game.page.get_by_role("listitem")


def backup(*games, version=1, **others):
    records = {f"game:{each['id']}": each for each in games} | others
    return json.dumps({"format": "lilyflip-backup", "version": version, "records": records})


def import_file(game, text, report, name="backup.json"):
    with game.page.expect_file_chooser() as chooser:
        game.press("Import")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": text.encode()})
    expect(game.page.get_by_role("status")).to_contain_text(report)


def everything(game):
    entries = game.page.evaluate("() => Object.entries(localStorage)")
    return {key: text for key, text in entries if key.startswith("lilyflip:")}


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
    cards = open_list(game, *bad, saved_game(["d3"], id="odd", level="<b>mine</b>"))
    expect(cards.get_by_role("heading")).to_have_text(["With Hop (<b>mine</b>)"])
    assert sorted(game.stored("aside")) == sorted(map(json.dumps, bad))


def test_an_export_carries_every_kind_of_record_to_another_browser(new_page):
    home, away = GamePage(new_page()), GamePage(new_page())
    others = {
        "match:won": {"version": 1, "rung": 1, "margin": 13, "saved": 2},
        "setting:warn": {"version": 1, "on": True},
        "kind-to-come:a:b": {"version": 3, "stars": 2},
        "aside:1:lilyflip:game:cut": "half a rec",
    }
    open_list(home, UNFINISHED, FINISHED, **others)
    with home.page.expect_download() as download:
        home.press("Export")
    text = download.value.path().read_text(encoding="utf-8")
    cards = open_list(away)
    import_file(away, text, "Brought in 2 games.")
    expect(cards).to_have_count(2)
    ours, theirs = ({key: json.loads(text) for key, text in everything(each).items()} for each in (home, away))
    assert ours == theirs
    import_file(away, text, "here already")


def test_an_import_merges_and_loses_nothing(game):
    ours = [saved_game(["f5", "d6"], id=name) for name in ("behind", "ahead", "apart", "only-here")]
    open_list(game, *ours, **{"kind-to-come:a": {"version": 1, "stars": 1}})
    theirs = backup(
        saved_game(["f5", "d6", "c3"], id="behind"),
        saved_game(["f5"], id="ahead"),
        saved_game(["f5", "f6"], id="apart"),
        saved_game(["f5"], id="only-here", version=2),
        **{"kind-to-come:a": {"version": 1, "stars": 3}},
    )
    import_file(game, theirs, "Brought in 2 games. Set aside 2 records")
    assert sorted(game.saved_moves()) == [*[["f5", "d6"]] * 3, ["f5", "d6", "c3"], ["f5", "f6"]]
    assert len(game.stored("aside")) == 2
    merged = everything(game)
    import_file(game, theirs, re.compile("^Set aside 2 records"))
    assert everything(game) == merged


def test_an_illegal_continuation_does_not_replace_the_game_here(game):
    cards = open_list(game, UNFINISHED)
    theirs = {**UNFINISHED, "moves": [*DRAW[:4], "h8"]}
    import_file(game, backup(theirs, **{"game:empty": None}), re.compile("^Set aside 2 records"))
    expect(cards.locator("[data-color]")).to_have_count(8)
    assert game.saved_moves() == [DRAW[:4]]
    assert theirs in map(json.loads, game.stored("aside"))


def test_a_bad_file_is_named_and_changes_nothing(game):
    open_list(game, UNFINISHED)
    before = everything(game)
    faults = [
        ("f5d6c3", "wasn't made by Export"),
        (backup(FINISHED)[:-9], "is damaged"),
        ("null", "wasn't made by Export"),
        (backup(FINISHED, version=2), "newer Lilyflip"),
        ('{"format": "lilyflip-backup", "version": 1, "records": []}', "is damaged."),
    ]
    for number, (text, fault) in enumerate(faults):
        import_file(game, text, re.compile(f"<i>{number}.json.*{fault}"), name=f"<i>{number}.json")
    assert everything(game) == before


def test_an_import_into_full_storage_says_so(game):
    open_list(game, UNFINISHED)
    game.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    import_file(game, backup(FINISHED), "Could not save 1 record")
    assert game.saved_moves() == [DRAW[:4]]


def test_a_deleted_game_can_be_put_back_after_a_new_look_and_after_leaving(game):
    open_list(game, FINISHED)
    game.press("Delete")
    game.press("Classic look")
    expect(game.button("Put it back")).to_be_visible()
    game.page.reload()
    assert_accessible(game.page)
    game.press("Put it back")
    expect(game.page.get_by_text("It is back in your games")).to_be_visible()
    expect(game.button("Remove them for good")).to_be_hidden()
    assert [json.loads(text) for text in game.stored()] == [FINISHED]
    assert game.stored("deleted") == []


def test_deleted_games_go_for_good_after_a_month_or_on_request(game):
    cards = open_list(game, FINISHED, **{"deleted:early": {"version": 1, "game": UNFINISHED, "deleted": 1}})
    expect(cards).to_have_count(1)
    game.press("Delete")
    game.page.reload()
    game.press("Remove them for good")
    expect(game.page.get_by_text("No games yet")).to_be_visible()
    assert everything(game) == {}


def test_the_result_of_an_import_is_in_view(game):
    open_list(game)
    import_file(game, backup(*(saved_game(["d3"], id=f"game{number}") for number in range(6))), "Brought in 6 games.")
    expect(game.page.get_by_role("status")).to_be_in_viewport()
