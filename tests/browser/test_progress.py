"""What comes after a game: the next step, the Progress page and the care of storage."""

import json

import pytest
from playwright.sync_api import expect

from support.game_page import assert_accessible, saved_game, tap
from support.games import WIPEOUT

pytestmark = pytest.mark.slow

SAFARI = """Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
navigator.storage.persist = async () => !(window.askedToPersist = true);"""


def win(game, **changes):
    game.open(WIPEOUT[:-1], **changes).play(WIPEOUT[-1])


def test_hop_offers_the_paths_next_step_and_progress_shows_the_wins(game):
    game.store({"lilyflip:game:old": json.dumps(saved_game(WIPEOUT, id="old", finished=True, saved=0))})
    win(game)
    game.page.get_by_role("link", name="Lesson: Corners").click()
    expect(game.page.locator("#title")).to_contain_text("Corners")
    game.go_to("Progress")
    expect(game.page.locator("#results tbody tr > *")).to_have_text(["Easy", "2", "0", "0"])
    expect(game.page.locator("#strength")).to_be_hidden()
    tap(game.page.get_by_text("Show Hop's first guess"))
    expect(game.page.locator("#strength")).to_be_visible()
    expect(game.page.locator("#climb")).to_be_hidden()
    expect(game.page.locator("[data-earned]")).to_contain_text(["Finish a game", "Beat Easy"])
    assert_accessible(game.page)


def test_the_graph_comes_with_the_third_game(game):
    game.store({f"lilyflip:game:{id}": json.dumps(saved_game(WIPEOUT, id=id, finished=True)) for id in "abc"})
    game.page.goto("progress")
    expect(game.page.get_by_role("img", name="Over 3 games")).to_be_visible()
    assert_accessible(game.page)


def test_a_loss_offers_its_review_once(game):
    game.open(WIPEOUT, hop="black")
    expect(game.words).to_contain_text("where the game turned")
    expect(game.page.locator("main a:visible")).to_have_text(["Review"])


def test_the_link_to_todays_puzzle_shows_its_board(game):
    game.page.goto("puzzles#daily")
    game.await_turn()
    expect(game.page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)


def test_match_me_says_what_it_is_and_how_it_has_changed(game):
    game.open().new_game("Match me")
    expect(game.words).to_contain_text("I get stronger when you win")
    game.store({"lilyflip:match:old": json.dumps({"version": 1, "rung": 1, "margin": 20, "saved": 1})})
    expect(game.open().words).to_contain_text("I've got a little stronger")


def test_safari_is_asked_to_keep_the_games_and_a_second_game_brings_a_warning(game):
    game.page.add_init_script(SAFARI)
    win(game)
    game.page.wait_for_function("() => window.askedToPersist")
    expect(game.notices).to_contain_text("New badge")
    expect(game.notices).not_to_contain_text("after a week away")
    game.store({"lilyflip:game:next": json.dumps(saved_game(WIPEOUT[:-1], id="next"))})
    game.page.goto("./#game=next")
    game.play(WIPEOUT[-1])
    expect(game.notices).to_contain_text("after a week away")
