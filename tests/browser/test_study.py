"""What a club player uses: the opening trainer, variations, games from elsewhere and tournament conditions."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import assert_accessible, saved_game
from support.games import DRAW, WIPEOUT
from support.study_page import ENDING, ENDING_LINK, StudyPage
from support.wthor import name_file, wthor

pytestmark = pytest.mark.slow


@pytest.fixture
def view(page):
    return StudyPage(page)


def test_a_missed_move_comes_back_until_it_is_found(view):
    view.page.goto("openings#opening=tiger&side=black&moves=f5d6")
    view.page.locator("[data-square=c7][data-legal]").click()
    expect(view.words).to_contain_text("Try once more")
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
    view.unfold().page.get_by_role("checkbox", name="eight moves were dealt").check()
    expect(view.page.locator("#moves li").nth(7)).to_contain_text("Dealt")


def test_a_deep_review_is_asked_for_and_outlives_a_reload(view):
    view.page.goto(f"review#{ENDING_LINK}")
    view.unfold()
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
    expect(game.turn).to_have_text("Your turn")
    assert game.await_turn()
    assert game.saved_moves() == [DRAW[:4]]


def test_the_trainer_lists_the_moves_that_it_plays_and_takes_another_order(view):
    view.page.goto("openings#opening=tiger&side=white&moves=d3")
    expect(view.page.locator("#moves")).to_have_text("d3 c5 f6 f5 e6")
    view.page.goto("openings#opening=tiger&side=black&moves=f5d6")
    view.play("c4")
    expect(view.words).to_contain_text("in another order")
    expect(view.page.locator("#moves")).to_have_text("f5 d6 c4 d3 c3")
    expect(view.button("No missed moves waiting")).to_be_visible()


def test_the_analysis_board_keeps_what_it_has_solved(view):
    view.page.goto(f"explore#v=1&moves={''.join(DRAW[:40])}")
    depth = view.page.locator("#depth")
    expect(depth).to_contain_text("Depth")
    view.press("Think longer")
    expect(depth).to_have_text("Solved to the end", timeout=60_000)
    solved = view.values()
    view.play(DRAW[40])
    expect(view.words).to_contain_text("I can see to the end")
    view.press("One move back")
    view.switch_look()
    expect(view.words).to_contain_text("Black")
    expect(depth).to_have_text("Solved to the end")
    assert view.values() == solved


@pytest.mark.parametrize(
    ("seating", "words"),
    [
        ({"hop": "white"}, "You ran out of time, so I won."),
        ({"hop": None, "own": "white", "room": "r"}, "Green ran out of time, so you won."),
    ],
)
def test_the_review_of_a_saved_game_and_its_link_say_who_lost_on_time(view, seating, words):
    lost = saved_game(DRAW[:6], finished=True, stopped={"loser": "black", "ending": "time"}, **seating)
    view.store({"lilyflip:game:seeded": json.dumps(lost)})
    view.page.goto("review#game=seeded")
    expect(view.words).to_contain_text(words)
    view.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    view.unfold().press("Share link")
    expect(view.page.get_by_text("Link copied.")).to_be_visible()
    view.page.goto(view.page.evaluate("navigator.clipboard.readText()"))
    expect(view.words).to_contain_text(re.compile("ran out of time, so (Pink|you) won"))


def test_the_review_of_a_file_says_who_resigned(view):
    view.page.goto("review")
    view.choose_file("(;GM[2]SZ[8]RE[W+R];B[fe];W[df];B[cc])")
    view.press("Pink")
    expect(view.words).to_contain_text("Green resigned, so you won.")
    view.page.reload()
    expect(view.words).to_contain_text("Green resigned, so you won.")


@pytest.mark.parametrize(("own", "words"), [("black", "Say Pink plays"), ("white", "Say you play")])
def test_show_why_between_two_people_keeps_to_the_readers_side(view, own, words):
    view.store({"lilyflip:game:seeded": json.dumps(saved_game(**ENDING, hop=None, own=own))})
    view.page.goto("review#game=seeded&at=4&show=why")
    expect(view.words).to_contain_text(words)


def test_a_deleted_study_can_be_put_back_after_another_is_saved(view):
    view.page.goto("explore#v=1&moves=f5d6")
    for name in ("One", "Two"):
        view.values()
        view.page.get_by_role("textbox", name="Name of this study").fill(name)
        view.press("Save")
        expect(view.page.locator("#studies bdi").first).to_have_text(name)
        view.press("Delete") if name == "One" else view.page.reload()
        expect(view.button("Put it back")).to_be_visible()
    view.press("Put it back")
    expect(view.page.locator("#studies a:not([inert]) bdi")).to_have_text(["Two", "One"])


def test_a_study_opens_under_its_own_name(view):
    name = view.page.get_by_role("textbox", name="Name of this study")
    for title, moves in {"One": "f5d6", "Two": "f5f4"}.items():
        view.page.goto("api/v1/health")
        view.page.goto(f"explore#v=1&moves={moves}")
        view.values()
        name.fill(title)
        view.press("Save")
        expect(view.page.locator("#studies bdi").first).to_have_text(title)
    for title in ("One", "Two", "One"):
        view.page.locator("#studies a", has_text=title).click()
        expect(name).to_have_value(title)
