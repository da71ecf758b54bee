"""The analysis board's panel of what people play."""

import re

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_base import PGN, choose
from support.game_page import assert_accessible
from support.study_page import StudyPage

pytestmark = pytest.mark.slow


@pytest.fixture
def board(page):
    page.goto("explore#moves=e6")
    expect(page.locator("#values .chip").first).to_be_visible()
    expect(page.locator("#played")).to_be_hidden()
    view = StudyPage(page)
    view.press("What do people play here?")
    return view


def test_files_are_added_once_and_lead_to_moves_and_games(board):
    page, moves = board.page, board.page.locator("#played-moves .chip")
    choose(page)
    expect(page.locator("#played-news")).to_contain_text(re.compile("3 games were added.*WTH_2024.wtb: game 3"))
    page.reload()
    expect(moves).to_have_text([re.compile(r"f6 2 games Hop: \S+ +won 0%, drawn 50%"), re.compile("f4 1 game ")])
    page.get_by_text("Choose a player or years").click()
    page.get_by_label("Player", exact=True).fill("al")
    page.locator("#played-color [value=white]").check()
    expect(moves).to_have_count(1)
    page.reload()
    expect(page.get_by_label("Player", exact=True)).to_have_value("al")
    expect(moves).to_have_count(1)
    page.get_by_text("List the games").click()
    expect(page.locator("#played-games a")).to_contain_text(["<b>Club</b>, 1999"])
    assert_accessible(page)
    moves.click()
    expect(moves).to_contain_text(["c3"])
    expect(page.locator("#played-games a")).to_have_attribute("href", re.compile("at=2$"))
    page.locator("#played-games a").click()
    expect(page).to_have_url(re.compile("review#.*moves=e6f4c3&black=Cy&white=Al"))
    go_back(page)
    page.get_by_label("From the year").fill("2000")
    expect(page.locator("#played-count")).to_have_text("No game went on from here, out of 3.")
    board.press("Use on a projector")
    expect(page.locator("#played")).to_be_hidden()


def test_adding_outlasts_a_lost_network_and_a_second_tab_and_all_can_be_removed(board):
    page, other = board.page, board.page.context.new_page()
    other.goto("explore")
    StudyPage(other).press("What do people play here?")
    held = []
    page.route("**/index/build", lambda route: held.append(route) if not held else route.continue_())
    with page.expect_request("**/index/build"):
        choose(page)
    choose(other, {"copy.pgn": PGN + b"\n"})
    expect(other.locator("#played-news")).to_have_text("1 game was added.")
    expect(page.locator("#played-progress")).to_be_visible()
    held[0].abort()
    expect(page.locator("#played-news")).to_contain_text("2 games were added. 1 was here already.")
    board.press("Remove all")
    board.press("Remove them")
    expect(page.locator("#played-empty")).to_be_visible()
    StudyPage(other).play("f5")
    expect(other.locator("#played-empty")).to_be_visible()


def test_a_drop_can_be_stopped_and_a_browser_that_keeps_nothing_says_so(board):
    page, news = board.page, board.page.locator("#played-news")
    drop = """() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["f5d6"], "game.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    board.lose_server()
    page.evaluate(drop)
    board.press("Stop")
    expect(news).to_contain_text("No games were added.It was stopped.")
    board.find_server()
    page.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    page.evaluate(drop)
    expect(news).to_contain_text("can't keep the games")
