"""Endgame practice, as a player meets it."""

import pytest
from playwright.sync_api import expect

from lilyflip import Game
from lilyflip.puzzles.endgames import defend, won_ending
from lilyflip.puzzles.solving import perfect_line
from support.game_page import assert_accessible
from support.goal_checker import margin
from support.study_page import StudyPage

pytestmark = pytest.mark.slow


def test_a_slip_is_counted_out_and_taken_back_and_the_win_is_kept(page):
    board, position = StudyPage(page), won_ending(5, 0)
    page.goto("puzzles")
    page.get_by_role("link", name="Endgame practice").click()
    board.await_turn()
    page.get_by_label("Empty squares at the start").select_option("5")
    expect(board.words).to_contain_text("with 5 squares left")
    board.play(next(move for move in position.legal_moves() if margin(position, move) <= 0))
    expect(board.words).to_contain_text("lets the win slip")
    board.expect_to_fit(board.button("Take it back"))
    assert_accessible(page)
    board.press("Count it out")
    board.press("Next move")
    expect(board.words).to_contain_text("for you")
    board.press("Take it back")
    while not position.is_over:
        move = perfect_line(position)[0]
        board.play(move)
        position = Game(position, defend(position, move).line).position
        if not position.is_over:
            page.reload()
    expect(board.words).to_contain_text("you beat my best defence")
    assert [(each["won"], each["next"]) for each in board.history().ask("endgames")] == [(1, 1)]
    board.press("One square more")
    expect(board.words).to_contain_text("with 6 squares left")


def test_a_bad_link_and_an_absent_server_stop_nothing(page):
    board = StudyPage(page)
    page.goto("endgames#empties=6&number=0&moves=d4")
    expect(board.notices).to_contain_text("here is another")
    board.await_turn()
    board.lose_server()
    board.press("Show me")
    expect(board.notices).to_contain_text("Can't reach")
    board.find_server()
    expect(board.words).to_contain_text("The best move is")
