"""What a release stored in the browser, or exported, opens whole."""

import json

import pytest
from playwright.sync_api import expect

from support.releases import FIRST_RELEASE

STORED = json.loads((FIRST_RELEASE / "local-storage.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("way", ["storage", "export"])
def test_the_first_releases_records_open(game, way):
    page = game.page
    if way == "storage":
        game.store(STORED)
    else:
        page.goto("games")
        page.locator("#backup").set_input_files(FIRST_RELEASE / "export.json")
        expect(page.get_by_role("status")).to_contain_text("Brought in 3 games")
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
    kept = dict(page.evaluate("() => Object.entries(localStorage)"))
    for key, text in STORED.items():
        was, now = json.loads(text), json.loads(kept[key])
        assert all(now[field] == value for field, value in was.items() if field != "version"), key
    assert game.stored("aside") == []
