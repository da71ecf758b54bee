"""A study from a file, drilled in the trainer and compared with a game."""

import pytest
from playwright.sync_api import expect

from support.chromium import go_back
from support.game_page import assert_accessible
from support.study_page import StudyPage

pytestmark = pytest.mark.slow

PGN = '[Event "<b>Mine"]\n\n1. f5 d6 2. c3 {not c5} d3 (2... g5 3. c6) 3. c4 *\n'
REVIEW = "review#moves=f5d6c5f4&side=black"


@pytest.fixture
def view(page):
    return StudyPage(page)


def open_file(view, text):
    view.page.locator("#study-file").set_input_files({"name": "a.pgn", "mimeType": "", "buffer": text.encode()})


def test_a_file_is_opened_and_written_again(view):
    view.page.goto("explore#moves=f5f6")
    view.expect_discs(6)
    view.page.get_by_text("PGN and SGF files").click()
    open_file(view, "Dear Ann,")
    expect(view.page.locator("#study-file-news")).to_contain_text("can't be opened")
    open_file(view, PGN)
    expect(view.page.locator("#tree .chip")).to_have_text(["4. d3 c4", "4. g5 c6"])
    assert_accessible(view.page)
    with view.page.expect_download() as download:
        view.press("Download SGF")
    assert ";B[fe];W[df];B[cc](;W[dc];B[cd])(;W[ge];B[cf])" in download.value.path().read_text()
    go_back(view.page)
    view.expect_discs(6)


def test_a_study_is_drilled_and_a_review_says_where_a_game_left_it(view):
    card, tick = view.page.locator("#repertoire"), view.page.get_by_role("checkbox", name="In my repertoire")
    view.page.goto("explore")
    view.expect_discs(4)
    open_file(view, PGN)
    expect(view.page.locator("#tree .chip")).to_have_count(2)
    view.press("Save")
    view.press("Drill")
    expect(view.words).to_contain_text("practise your study")
    expect(view.page.locator("#opening option:checked")).to_have_text("<b>Mine")
    view.play("f5")
    expect(tick).to_be_checked()
    view.page.locator("[data-square=c5][data-legal]").click()
    expect(view.words).to_contain_text("your study goes another way")
    view.page.reload()
    view.press("Try 1 missed move")
    expect(view.words).to_contain_text("You missed this one before")
    assert_accessible(view.page)

    view.page.goto(REVIEW)
    expect(card).to_contain_text("You left “<b>Mine” at move 3, with c5. It has c3 there.")
    card.get_by_role("link", name="Drill it from there").click()
    expect(view.words).to_contain_text("What does your study play here?")
    view.expect_discs(6)
    tick.uncheck()
    with view.page.expect_response("**/history/repertoire") as answer:
        view.page.goto(REVIEW)
    assert answer.value.json()["view"] == []
    expect(card).to_be_hidden()
