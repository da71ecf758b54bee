"""From a file of one's own games to the report and its puzzles."""

import re

import pytest
from playwright.sync_api import expect

from support.game_page import assert_accessible, tap
from support.own_games import anns_games, as_pgn
from support.puzzle_page import PuzzlePage

pytestmark = pytest.mark.slow


@pytest.fixture
def view(page):
    return PuzzlePage(page)


def choose_file(view, text):
    view.page.goto("review")
    expect(view.button("Review it")).to_be_visible()
    view.page.locator("#file").set_input_files({"name": "mine.pgn", "mimeType": "text/plain", "buffer": text.encode()})
    view.press("These are all mine")


def test_a_file_is_kept_and_reported_on_and_its_lines_lead_to_puzzles(view):
    page, searches = view.page, []
    page.on("request", lambda sent: sent.url.endswith("/puzzles/mistakes") and searches.append(sent))
    choose_file(view, as_pgn(anns_games()[1:]))
    expect(page.locator("#my-name option")).to_contain_text(["ann lee (2)", "<b>Ed</b> (1)"])
    view.press("Keep my games")
    expect(page.locator("#mine-note")).to_have_text("2 games were kept. Not yours: 1.")
    tap(page.locator("#mine-outcome a"))
    expect(page.locator(".costs .words")).to_contain_text("Over 2 games")
    assert_accessible(page)
    page.reload()
    expect(page.locator(".costs .words")).to_contain_text("Over 2 games")

    tap(page.get_by_role("link", name="As Pink"))
    expect(page.locator("#occasion")).to_contain_text("Your mistakes: 1 of")
    count = int(re.search(r"\d+$", page.locator("#occasion").inner_text())[0])
    for number in range(2, count + 1):
        view.press("Skip")
        expect(page.locator("#occasion")).to_have_text(f"Your mistakes: {number} of {count}")
    page.reload()
    expect(page.locator(".banner h2")).to_have_text(f"Your mistakes: {count} of {count} As Pink")
    expect(page.locator("#way-back")).to_have_attribute("href", "report#by-color")
    view.press("Hint")
    view.press("Show me")
    view.press("Back to the report")
    expect(page.locator("#by-color")).to_be_in_viewport()
    assert len(searches) == 2

    choose_file(view, as_pgn(anns_games()[1:]))
    view.press("Keep my games")
    expect(page.locator("#mine-note")).to_have_text("No new game was kept. Already there: 2. Not yours: 1.")


def test_the_wrong_name_is_undone(view):
    choose_file(view, as_pgn(anns_games()))
    view.page.locator("#my-name").select_option("Bo")
    view.press("Keep my games")
    view.press("Undo this import")
    expect(view.page.locator("#mine-note")).to_have_text("The import has been undone.")
    view.page.goto("report")
    expect(view.page.locator(".costs .words")).to_contain_text("Finish a game")
    view.page.goto("puzzles#report=color.black")
    expect(view.page.get_by_text("isn't saved in this browser")).to_be_visible()
    choose_file(view, "f5d6\nc4c3\n")
    expect(view.page.locator("#mine-note")).to_contain_text("name no players")
