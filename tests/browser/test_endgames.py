"""Endgame practice, as a player meets it."""

import re

import pytest
from playwright.sync_api import expect

from lilyflip import Game
from lilyflip.puzzles.counting import line_to_count
from lilyflip.puzzles.endgames import defend, mixed_ending, won_ending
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


def test_a_line_is_counted_unseen_marked_once_and_stepped_through(page):
    board, line = StudyPage(page), line_to_count(2, 0)
    start, final = line.start.score()[0], line.score()[0]
    page.goto("endgames")
    board.await_turn()
    page.get_by_role("link", name="Counting drill").click()
    expect(board.words).to_contain_text("in your head")
    for number, move in enumerate(line.moves, 1):
        expect(board.square(str(move))).to_have_accessible_name(re.compile(f"empty, move {number},"))
    assert not re.search(r"\d\d", page.locator("main").aria_snapshot())
    for part in (page.get_by_role("grid"), board.words, board.button("Check")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    for key in ("6", "1", "Erase a digit", "4", "Check"):
        board.press(key)
    expect(board.words).to_have_text(re.compile(f"Not 64: you end with {final}.*You start with {start}"))
    page.reload()
    board.press("To the end")
    expect(page.locator("#sum")).to_have_text(re.compile(rf"^{start} \+\d+ [+\u2212]\d+ = {final}$"))
    expect(page.locator("[data-turn]")).to_have_count(0)
    board.press("Another one")
    expect(page.locator("[data-turn]")).to_have_count(1)
    page.keyboard.type(f"{line_to_count(1, 1).score()[0]}\n")
    expect(board.words).to_contain_text("Yes, you end with")
    expect(page.locator("#counted")).to_contain_text("1 of 2")
    page.go_back()
    expect(board.words).to_contain_text("Not 64")
    page.get_by_role("link", name="Back to endgame practice").click()
    expect(board.words).to_contain_text("you can win this")
    expect(page.locator("[data-turn]")).to_have_count(0)


def test_the_drill_outlasts_a_bad_link_and_an_absent_server(page):
    board = StudyPage(page)
    page.goto("endgames#count=99&number=x")
    expect(board.notices).to_contain_text("here is another")
    expect(board.words).to_contain_text("in your head")
    board.lose_server()
    page.keyboard.type("0\n")
    expect(board.notices).to_contain_text("Can't reach")
    board.find_server()
    expect(page.locator("#counted")).to_contain_text("0 of 1")


def test_a_lost_ending_is_asked_for_and_its_best_result_is_no_win(page):
    board = StudyPage(page)
    number = next(each for each in range(24) if mixed_ending(4, each)[1] < 0)
    position, best = mixed_ending(4, number)
    page.goto("endgames")
    expect(board.words).to_contain_text("you can win this")
    page.get_by_label("Include drawn and lost positions").click()
    expect(board.words).to_contain_text("Win if you can")
    expect(page.get_by_text("Every position here can be won")).to_be_hidden()
    page.goto(f"endgames#empties=4&mixed=1&number={number}")
    page.reload()
    while not position.is_over:
        move = perfect_line(position)[0]
        board.play(move)
        position = Game(position, defend(position, move, best=best).line).position
    expect(board.words).to_contain_text("nobody could have done better")
    expect(page.locator("#won")).to_contain_text("best result in 1 with 4")
    assert board.history().ask("progress")["endgames"] == 0
    page.goto("endgames")
    expect(board.words).to_contain_text("Win if you can")
    page.goto("endgames#empties=4&number=0")
    expect(board.words).to_contain_text("you can win this")
