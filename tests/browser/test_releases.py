"""What a release stored in the browser, or exported, opens whole."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.game_page import GamePage
from support.releases import FIRST_RELEASE, LAST_RELEASE

STORED = json.loads((FIRST_RELEASE / "local-storage.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("way", ["storage", "export"])
def test_the_first_releases_records_open(game, way):
    page = game.page
    if way == "storage":
        game.store(STORED)
    else:
        page.goto("games")
        game.bring_in((FIRST_RELEASE / "export.json").read_text(encoding="utf-8"), report="Brought in 3 games")
    page.goto("games")
    expect(page.get_by_role("heading", level=3)).to_have_text(["With Hop (Hard)", "2 players", "With Hop (Match me)"])
    expect(page.locator(".standing")).to_contain_text(["Your turn", "White's turn", "Hop wins! · 39 to 25"])
    page.get_by_role("link", name="Resume").first.click()
    game.expect_discs(14)
    expect(page.get_by_role("switch", name="Warn me")).to_be_checked()
    page.goto("lessons")
    expect(game.words).to_contain_text("g6")
    page.goto("puzzles")
    game.legal.first.wait_for()
    expect(game.notices).to_be_empty()
    assert {key for key in STORED if key in game.storage()} == {"lilyflip:setting:look", "lilyflip:setting:warn"}
    assert game.set_aside() == []


def sample(name):
    return json.loads((LAST_RELEASE / name).read_text(encoding="utf-8"))


STORE_ARCHIVES = """archives => new Promise(resolve => {
  const opening = indexedDB.open("lilyflip", 1);
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore("archives");
    for (const [player, records] of Object.entries(archives)) table.put(new Map(Object.entries(records)), player);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def bring_in(game, *names):
    game.page.goto("players")
    game.bring_in(*((LAST_RELEASE / name).read_text(encoding="utf-8") for name in names))


def expect_row(game, name, figures):
    cells = game.page.get_by_role("row").filter(has_text=name).get_by_role("cell")
    for index, figure in enumerate(figures):
        expect(cells.nth(index)).to_have_text(figure)


def released_rows():
    """Each player's figures, as the release's All players showed them, but with the two games that it did not count.

    Leo's last move in one was made offline, and Mia deleted the other before she opened Progress.
    """
    lines = (LAST_RELEASE / "all-players.txt").read_text(encoding="utf-8").splitlines()
    leo, mia = (lines[lines.index(name) + 1].strip().split("\t") for name in ("Leo", "Mia"))
    assert (leo[:3], mia[:2]) == (["8", "5", "581"], ["3", "0"])
    # Today's coach looks through their games again, and gives the faults to the ideas that a beginner knows.
    leo[6] = mia[6] = "Having more moves to choose from"
    return {"Leo": ["9", "6", re.compile("^[67]..$"), *leo[3:]], "Mia": ["4", "1", *mia[2:]]}


@pytest.mark.parametrize("way", ["storage", "archive", "export"])
def test_the_last_releases_players_open_with_their_figures(new_page, way):
    game = GamePage(new_page(timezone_id="UTC"))
    page = game.page
    page.clock.set_system_time("2027-01-03")
    if way == "storage":
        game.store(sample("local-storage.json"))
    elif way == "archive":
        game.store(sample("archived-storage.json")["localStorage"])
        page.evaluate(STORE_ARCHIVES, sample("archived-storage.json")["indexedDB"]["archives"])
    else:
        bring_in(game, "export-everyone.json")
    page.goto("players")
    for name, figures in released_rows().items():
        expect_row(game, name, figures)
    game.choose_player("Mia")
    page.goto("games")
    for group, count in {"unfinished": 2, "finished": 3, "deleted": 1}.items():
        expect(page.locator(f"#{group} li")).to_have_count(count)
    page.goto("explore")
    expect(page.locator("#studies bdi")).to_have_text(["Third", "FFO 41"])
    expect(game.notices).to_be_empty()


@pytest.mark.parametrize(
    ("name", "figures"), [("export.json", ["4", "1", "232"]), ("week-1.json", ["1", "0"]), ("week-2.json", ["2", "1"])]
)
def test_the_last_releases_export_of_one_player_opens(game, name, figures):
    bring_in(game, name)
    expect_row(game, "Mia", figures)


def test_two_weeks_with_an_undo_between_are_two_games(game):
    bring_in(game, "week-1.json")
    bring_in(game, "week-2.json")
    expect_row(game, "Mia", ["2", "1"])


def test_the_old_records_stay_until_the_history_is_stored(game):
    game.store(STORED)
    game.page.add_init_script(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
          if (key.includes(":puzzles:") && location.hash === "#full") throw new DOMException("", "QuotaExceededError");
          set.call(this, key, value);
        };"""
    )
    game.page.goto("games#full")
    expect(game.page.locator("li.card")).to_have_count(3)
    assert STORED.items() <= game.storage().items()
    game.page.goto("progress")
    expect(game.page.locator("#puzzles-done")).to_contain_text("1")
    assert "lilyflip:lesson:squares" not in game.storage()


def test_an_archive_that_the_browser_erased_is_reported(game):
    game.store(sample("archived-storage.json")["localStorage"])
    game.page.goto("games")
    expect(game.page.locator("#lost")).to_contain_text("has erased")
    expect(game.page.get_by_text("No games yet")).to_be_hidden()
