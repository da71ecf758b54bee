"""The analysis board: both sides' moves, their values, setting up, and taking a line elsewhere."""

import re

import pytest
from playwright.sync_api import expect

from lilyflip import Game, Position, parse_game
from support.chromium import go_back
from support.game_page import DESKTOP, PHONE, assert_accessible
from support.study_page import ENDING, ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow


@pytest.fixture
def board(page):
    return StudyPage(page)


def test_every_move_has_its_value_on_a_phone(board):
    board.page.goto(f"explore#v=1&{ENDING_LINK}&at=6")
    assert board.values() == {"a8": "+16", "g8": "+8", "h8": "0", "f7": "\N{MINUS SIGN}2"}
    expect(board.square("a8")).to_have_accessible_name(re.compile(r"worth exactly \+16, best"))
    board.expect_to_fit(board.button("One move back"), board.button("Set up"))
    board.square("a1").click()
    expect(board.words).to_contain_text("a1")
    board.press("To the end")
    expect(board.turn).to_have_text("A draw")


def test_a_move_that_is_in_the_tree_leads_back_into_its_line(board):
    line = board.page.locator("#line li")
    board.page.goto("explore")
    board.play("f5", "d6", "c3")
    board.press("To the start")
    board.play("f5")
    expect(line).to_have_text(["f5", "d6", "c3"])
    board.play("f6")
    board.page.reload()
    expect(line).to_have_text(["f5", "f6"])
    board.press("One move back")
    board.play("d6")
    expect(line).to_have_text(["f5", "d6", "c3"])
    board.expect_discs(6)


def test_a_position_is_set_up_played_and_copied_by_keyboard_alone(new_page):
    board = StudyPage(new_page(permissions=["clipboard-read", "clipboard-write"]))
    keys = board.page.keyboard
    board.page.goto("explore#scoring=tournament")
    board.values()
    board.enter("Set up")
    board.enter("Clear")
    keys.type("a1")
    keys.press("Shift+Tab")
    keys.press("ArrowRight")
    keys.press("Tab")
    keys.press("ArrowRight")
    keys.press("Enter")
    board.expect_to_fit(board.button("Done"))
    board.enter("Done")
    assert board.values() == {"c1": "+64"}
    keys.type("c1")
    expect(board.turn).to_have_text("Green wins")
    board.enter("Copy line")
    expect(board.page.get_by_role("status")).to_have_text("Line copied.")
    copied = board.page.evaluate("() => navigator.clipboard.readText()")
    assert parse_game(copied) == Game(Position.from_string("XO" + "-" * 62 + "X"), ["c1"])


def test_a_link_carries_the_line_the_place_and_the_scoring_even_with_no_clipboard(board, new_page):
    board.page.add_init_script("delete Navigator.prototype.clipboard")
    board.page.goto(f"explore#{ENDING_LINK}")
    board.press("One move back")
    board.page.get_by_label("Scoring").select_option("tournament")
    board.values()
    board.press("Share link")
    field = board.page.get_by_label("Text to copy")
    expect(field).to_be_focused()
    assert field.input_value().endswith(f"/explore#v=1&{ENDING_LINK}&scoring=tournament&at=9")
    elsewhere = StudyPage(new_page())
    elsewhere.page.goto(field.input_value())
    assert elsewhere.values() == {"g8": "0"}


def test_playing_on_gives_hop_the_other_side(board):
    board.page.goto(f"explore#{ENDING_LINK}&at=3")
    board.values()
    board.press("Play on with Hop")
    expect(board.turn).to_have_text("Your turn")
    (game,) = board.saved_games()
    assert (game["moves"], game["hop"], game["given"]) == (ENDING["moves"][:3], "black", 3)


def test_playing_on_saves_one_game_and_only_when_it_can_be_shown(board, address):
    board.page.goto(f"explore#{ENDING_LINK}&at=3")
    board.values()
    board.lose_server()
    board.press("Play on with Hop")
    expect(board.notices).to_contain_text("Can't reach")
    assert not board.saved_games()
    # No content: the browser stays on this page, as it does while the next is slow.
    board.page.route(address, lambda route: route.fulfill(status=204))
    with board.page.expect_request(address):
        board.find_server()
    with board.page.expect_request(address):
        board.press("Play on with Hop")
    assert len(board.saved_games()) == 1


@pytest.mark.parametrize(("button", "discs"), [("Clear", 0), ("Usual start", 4), ("Cancel", 4)])
def test_a_position_that_is_being_set_up_is_never_lost(board, button, discs):
    def expect_the_position():
        board.expect_discs(5)
        expect(board.square("a1")).to_have_attribute("data-disc", "black")
        expect(board.page.locator("[name=turn][value=white]")).to_be_checked()
        expect(board.button("Done")).to_be_visible()

    board.page.goto("explore")
    board.values()
    board.press("Set up")
    board.square("a1").click()
    board.page.locator("[name=turn][value=white]").check()
    board.page.reload()
    expect_the_position()
    board.expect_to_keep_its_place(board.switch_look, "Pick a piece")
    for undo in (lambda: go_back(board.page), board.page.get_by_role("link", name="Put my position back").click):
        board.press(button)
        board.expect_discs(discs)
        undo()
        expect_the_position()


def test_the_look_and_a_stray_tap_keep_the_values(board):
    board.page.goto("explore#moves=f5d6&at=1")
    values = board.values()
    board.expect_to_keep_its_place(board.switch_look, "white discs")
    expect(board.turn).to_have_text("White to play")
    board.expect_to_keep_its_place(board.square("d4").click, "something on d4")
    assert board.values() == values


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [("moves=f5a1", "move 2: a1 traps nothing"), ("scoring=golf", "its scoring must be"), ("setup=X", "is damaged")],
)
def test_a_bad_link_says_why_and_leaves_a_board_to_play_on(board, fragment, cause):
    board.page.goto(f"explore#{fragment}")
    expect(board.notices).to_contain_text(cause)
    board.play("d3")


def test_a_move_made_while_the_server_is_away_is_kept(board):
    board.page.goto(f"explore#{ENDING_LINK}&at=3")
    board.values()
    board.page.route("**/api/**", lambda route: route.abort())
    board.square("h1").click()
    expect(board.notices).to_contain_text("Can't reach")
    board.page.unroute("**/api/**")
    expect(board.square("h1")).to_have_attribute("data-disc", "white")


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"])
def test_axe_finds_nothing(new_page, scheme, viewport):
    board = StudyPage(new_page(color_scheme=scheme, viewport=viewport))
    board.page.goto(f"explore#{ENDING_LINK}&at=3")
    board.values()
    assert_accessible(board.page)
    board.press("Set up")
    assert_accessible(board.page)


def test_done_with_nothing_changed_keeps_the_moves(board):
    board.page.goto("explore#moves=f5d6")
    board.values()
    board.press("Set up")
    board.press("Done")
    expect(board.button("Set up")).to_be_visible()
    assert "moves=f5d6" in board.page.url
