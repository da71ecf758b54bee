"""The clock of a game on one device. The page's own time is moved by hand."""

import re

import pytest
from playwright.sync_api import expect

from support.game_page import GamePage
from support.games import DRAW

pytestmark = pytest.mark.slow


@pytest.fixture
def game(new_page):
    game = GamePage(new_page(hurry=False))
    game.page.clock.install()
    game.open(DRAW[:4], hop=None, clock={"each": 600_000, "black": 0, "white": 0}).await_turn()
    return game


def think(game, minutes):
    game.page.clock.run_for(300)
    game.page.clock.fast_forward(minutes * 60_000)


def expect_minutes(game, *minutes):
    """Each clock is within half a minute below these."""
    for clock, left in zip(game.page.locator(".clock").all(), minutes, strict=True):
        expect(clock).to_have_text(re.compile(f"^({left}:00|{left - 1}:[345].)$"))


def test_leaving_with_a_dialog_open_keeps_the_time_taken(game):
    think(game, 3)
    game.press("New game")
    think(game, 2)
    game.page.reload()
    expect_minutes(game, 7, 10)


def test_undo_gives_the_time_back(game):
    think(game, 3)
    game.play(DRAW[4])
    think(game, 2)
    expect_minutes(game, 7, 8)
    game.press("Undo")
    expect_minutes(game, 10, 10)


def test_a_flag_that_falls_without_the_server_stands(game):
    game.page.context.set_offline(True)
    think(game, 11)
    expect(game.legal).to_have_count(0)
    game.page.goto("about:blank")
    game.page.context.set_offline(False)
    expect(game.open().turn).to_have_text("Pink wins!")
    assert game.saved_games()[0]["stopped"] == {"loser": "black", "ending": "time"}


def test_a_second_tab_makes_no_second_game(game):
    think(game, 3)
    other = GamePage(game.page.context.new_page()).open()
    expect_minutes(other, 7, 10)
    think(other, 1)
    other.page.close()
    assert game.saved_moves() == [DRAW[:4]]
