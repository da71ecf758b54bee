"""What a club player uses: the opening trainer, variations, games from elsewhere and tournament conditions."""

import re

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import assert_accessible
from support.games import DRAW, WIPEOUT
from support.study_page import ENDING_LINK, StudyPage
from support.wthor import name_file, wthor

pytestmark = pytest.mark.slow


@pytest.fixture
def view(page):
    return StudyPage(page)


def test_a_missed_move_comes_back_until_it_is_found(view):
    view.page.goto("openings#opening=tiger&side=black&moves=f5d6")
    view.page.locator("[data-square=c7][data-legal]").click()
    expect(view.words).to_contain_text("costs you about")
    assert_accessible(view.page)
    view.play("c3")
    view.expect_discs(8)
    view.page.reload()
    view.expect_discs(8)
    view.press("Try 1 missed move")
    expect(view.words).to_contain_text("You missed this one before")
    view.play("c3")
    expect(view.button("No missed moves waiting")).to_be_visible()


def test_a_finished_line_is_still_there_after_a_look_at_the_analysis_board(view):
    view.page.goto("openings#opening=tiger&side=black&moves=f5d6c3d3c4f4f6f3e6e7d7g6")
    view.press("Show me")
    expect(view.words).to_contain_text("the end of this line")
    view.page.locator("#explore").click()
    view.page.wait_for_url("**/explore#*")
    go_back(view.page)
    expect(view.words).to_contain_text("the end of this line")


def test_variations_are_kept_shared_pruned_and_saved(view):
    rows = view.page.locator("#tree .chip")
    view.page.goto("explore#v=1&moves=f5d6c3d3c4&at=2")
    expect(view.page.get_by_text("Opening: Perpendicular")).to_be_visible()
    view.play("c5", "f4")
    expect(rows).to_have_text(["3. c3 d3 c4", "3. c5 f4"])
    assert view.page.url.endswith("moves=f5d6c5f4&tree=0f5d6c3d3c4.2c5f4")
    view.page.get_by_role("textbox", name="Name of this study").fill("<b>Mine")
    view.press("Save")
    rows.first.click()
    expect(view.square("c3")).to_have_attribute("data-disc", "black")
    view.press("Delete this move")
    expect(rows.first).to_be_hidden()
    go_back(view.page)
    expect(rows.first).to_be_visible()
    view.page.goto("explore")
    view.page.get_by_role("link", name="<b>Mine").click()
    expect(rows).to_have_text(["3. c3 d3 c4", "3. c5 f4"])


def test_a_link_with_a_bad_variation_still_opens_its_line(view):
    view.page.goto("explore#v=1&moves=f5d6&tree=0f5d6.9c3")
    expect(view.notices).to_contain_text("variations in that link are damaged")
    view.expect_discs(6)
    view.page.goto("explore#v=1&moves=f5d6&tree=0f5d6.1a1")
    view.page.locator("#tree .chip", has_text="a1").click()
    expect(view.notices).to_contain_text("a1 traps nothing")
    view.expect_discs(6)


def test_think_longer_solves_an_ending_and_can_be_stopped(view):
    view.page.goto(f"explore#moves={''.join(DRAW[:42])}")
    expect(view.page.locator("#depth")).to_contain_text("Depth")
    view.press("Think longer")
    expect(view.page.locator("#depth")).to_have_text("Solved to the end")
    view.press("To the start")
    view.values()
    view.press("Think longer")
    view.press("Stop thinking")
    expect(view.page.locator("#depth")).not_to_contain_text("deeper")


def test_a_game_from_several_files_keeps_its_names_and_feeds_progress(view):
    files = {"a.wtb": wthor((WIPEOUT, 64), (DRAW[:4], 10)), "WTH.JOU": name_file(20, "?", "Ann", "<i>Bo")}
    view.page.goto("review")
    view.page.locator("#file").set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    )
    view.page.get_by_role("button", name="Green won 64-0").click()
    view.press("Ann")
    view.press("Keep in My games")
    expect(view.page.locator("[data-losses=white]")).to_contain_text(re.compile(r"\d"))
    link = view.page.url
    view.go_to("Progress")
    expect(view.page.locator("#results tbody tr > *")).to_have_text(["People", "1", "0", "0"])
    view.page.evaluate("() => sessionStorage.clear()")
    view.page.goto(link)
    expect(view.page.locator("#sides .name")).to_have_text(["Ann", "<i>Bo"])
    view.page.get_by_role("checkbox", name="eight moves were dealt").check()
    expect(view.page.locator("#moves li").nth(7)).to_contain_text("Dealt")


def test_a_deep_review_is_asked_for_and_outlives_a_reload(view):
    view.page.goto(f"review#{ENDING_LINK}")
    with view.page.expect_request(lambda sent: sent.url.endswith("/review") and sent.post_data_json["deep"]):
        view.page.get_by_role("checkbox", name="Deep review").check()
    view.page.reload()
    expect(view.page.get_by_role("checkbox", name="Deep review")).to_be_checked()


def test_a_dealt_game_without_dots_cannot_be_undone_into_its_deal(game):
    game.open().new_game("Dealt", "No dots")
    game.expect_discs(12)
    expect(game.words).to_contain_text("no dots")
    expect(game.legal).to_have_count(0)
    expect(game.button("Undo")).to_be_disabled()
    [dealt] = game.saved_moves()
    game.open().expect_discs(12)
    assert game.saved_moves() == [dealt]


def test_running_out_of_time_loses_and_undo_plays_on(game):
    game.open(DRAW[:4], played=True, clock={"each": 60_000, "black": 59_700, "white": 0})
    expect(game.words).to_contain_text("Your time has run out")
    expect(game.open().turn).to_have_text("Hop wins!")
    game.press("Undo")
    assert game.await_turn()
    assert game.saved_moves() == [DRAW[:4]]
