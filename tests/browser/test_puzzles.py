"""The page Puzzles: solving, failing, help, the day's puzzle, one's own mistakes, and what is saved."""

import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from lilyflip import Game, Position, Square
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.picking import daily_puzzle
from lilyflip.puzzles.puzzle import puzzle_id
from lilyflip.puzzles.replies import prompt_at
from support.game_page import DESKTOP, assert_accessible, saved_game
from support.puzzle_page import PuzzlePage
from support.puzzles import long_puzzle, puzzle_where, wrong_moves
from support.study_page import ENDING

pytestmark = pytest.mark.slow

LATER = 2**43


@pytest.fixture
def board(page):
    return PuzzlePage(page)


def game_with_a_mistake(name, **changes):
    """The player has White, and ends with the blunder f8."""
    game = saved_game(**{**ENDING, "moves": ENDING["moves"][:4], "hop": "black", "id": name, **changes})
    return {f"lilyflip:game:{name}": json.dumps(game)}


def test_the_link_opens_on_a_first_puzzle_and_solving_it_leads_to_another(board):
    board.page.goto("how-to-play")
    board.page.get_by_role("link", name="Puzzles", exact=True).click()
    first = board.current()
    expect(board.words).to_contain_text("corner")
    board.expect_to_fit(board.button("Hint"), board.button("Skip"))
    assert_accessible(board.page)
    board.solve(first)
    expect(board.page.locator("#solved")).to_have_text("1")
    board.button("Next puzzle").dblclick()
    expect(board.page).not_to_have_url(re.compile(first.id))
    second = board.current()
    assert board.results() == {first.id: (True, True)}
    board.page.reload()
    board.expect_position(second.position)
    board.press("Skip")
    expect(board.page).not_to_have_url(re.compile(second.id))
    assert board.results()[second.id] == (False, False)


def test_a_wrong_try_is_played_out_and_a_reload_does_not_forget_it(board):
    puzzle = board.open_puzzle(puzzle_where(lambda puzzle: puzzle.theme == "guards-corner"))
    board.play(wrong_moves(puzzle.steps[0])[0])
    expect(board.words).to_contain_text("I can take the corner")
    expect(board.page.locator("[data-last][data-mark=highlight]")).to_have_attribute(
        "data-square", re.compile("[ah][18]")
    )
    board.expect_to_fit(board.button("Try again"))
    board.press("Try again")
    board.expect_position(puzzle.position)
    board.page.reload()
    board.solve(puzzle)
    assert board.results() == {puzzle.id: (True, False)}


def test_hop_replies_hints_and_shows_by_keyboard_alone(new_page):
    board = PuzzlePage(new_page(viewport=DESKTOP, color_scheme="dark"))
    keys, puzzle = board.page.keyboard, board.open_puzzle(long_puzzle())
    first, *later = puzzle.steps.values()
    board.tab_to(board.square("d3"))
    for key in (
        ["ArrowUp"] * 2 + ["ArrowLeft"] * 3 + ["ArrowDown"] * first.answer.row + ["ArrowRight"] * first.answer.column
    ):
        keys.press(key)
    keys.press("Enter")
    expect(board.spoken).to_contain_text(f"I answer {puzzle.line[1]}.")
    for step in later:
        board.expect_position(step.position)
        expect(board.button("Hint")).to_be_enabled()
        board.enter("Hint")
        expect(board.square(step.answer)).to_have_attribute("data-mark", "highlight")
        board.enter("Show me")
        expect(board.words).to_contain_text(f"The move is {step.answer}.")
    board.expect_position(Game(puzzle.position, puzzle.line).position)
    assert board.results() == {puzzle.id: (False, False)}
    assert_accessible(board.page)
    board.enter("Explore")
    expect(board.page.locator("#line li")).to_have_text(list(map(str, puzzle.line)))


def test_the_days_puzzle_goes_by_the_browsers_date(new_page):
    board = PuzzlePage(new_page(timezone_id="Pacific/Auckland"))
    board.page.clock.set_fixed_time(datetime(2027, 1, 3, 20, tzinfo=UTC))
    board.page.goto("puzzles")
    board.press(re.compile("Today's puzzle"))
    board.solve(daily_puzzle(shipped().values(), date(2027, 1, 4)))
    board.expect_to_fit(board.button("Next puzzle"))
    expect(board.page.locator("#todays")).to_contain_text("Solved!")
    expect(board.page.locator("#days")).to_have_text("1")
    board.page.clock.set_fixed_time(datetime(2027, 1, 4, 11, 1, tzinfo=UTC))
    expect(board.page.locator("#todays")).to_contain_text("January 5")
    expect(board.page.locator(".banner")).not_to_contain_text("Today")
    assert board.current() == daily_puzzle(shipped().values(), date(2027, 1, 4))


def test_a_chosen_theme_and_difficulty_last_from_puzzle_to_puzzle(board):
    board.page.goto("puzzles")
    board.current()
    board.page.get_by_label("Theme").select_option("tempo")
    board.page.get_by_role("combobox", name="Stars").select_option("4")
    board.page.locator("#choose").click()
    expect(board.page.locator("#theme")).to_have_text("The waiting move")
    first = board.current()
    board.page.reload()
    board.expect_position(first.position)
    board.press("Skip")
    expect(board.page).not_to_have_url(re.compile(first.id))
    assert {(each.theme, each.difficulty) for each in (first, board.current())} == {("tempo", 4)}


def test_a_miss_comes_back_after_one_day_and_then_after_three(board):
    def visit(day):
        board.page.clock.set_fixed_time(datetime(2027, 1, day, 12, tzinfo=UTC))
        board.page.goto("api/v1/health")
        board.page.goto("puzzles")
        return board.current()

    missed = visit(4)
    board.press("Hint")
    assert visit(4) != missed == visit(5)
    board.solve(missed)
    assert visit(7) != missed == visit(8)


def test_a_mistake_from_a_saved_game_comes_back_until_it_is_put_right(board):
    board.store(game_with_a_mistake("first"))
    board.page.goto("puzzles")
    own = board.page.locator("#own")
    expect(own).to_contain_text("1 to put right")
    own.click()
    expect(board.words).to_contain_text("you played f8")
    board.page.keyboard.type("f8")
    expect(board.words).to_contain_text("turns a win into a loss")
    board.expect_to_fit(board.button("Try again"))
    own.click()
    board.play("h1")
    expect(own).to_contain_text("None waiting")
    expect(board.button("Next puzzle")).to_be_visible()
    own.click()
    expect(board.words).to_contain_text("no mistakes")
    board.store(game_with_a_mistake("first", moves=ENDING["moves"][:5], saved=LATER))
    board.page.goto("puzzles")
    expect(own).to_contain_text("None waiting")
    board.store(game_with_a_mistake("again"))
    board.page.goto("puzzles")
    expect(own).to_contain_text("1 to put right")
    own.click()
    expect(board.words).to_contain_text("you played f8")
    board.expect_to_keep_its_place(board.page.reload, "you played f8")
    board.play("h1")
    expect(own).to_contain_text("None waiting")


@pytest.mark.parametrize(("played", "note"), [(1, "None waiting"), (LATER, "1 to put right")])
def test_a_result_that_names_no_games_goes_by_its_time(board, played, note):
    name = puzzle_id(Game(Position.from_string(ENDING["start"]), ENDING["moves"][:3]).position)
    result = {"version": 1, "id": name, "difficulty": None, "clean": True, "solved": True, "days": [], "saved": 2}
    board.store({f"lilyflip:puzzle:{name}": json.dumps(result), **game_with_a_mistake("old", saved=played)})
    board.page.goto("puzzles")
    expect(board.page.locator("#own")).to_contain_text(note)


def test_hop_looks_through_every_game_and_skips_moves_that_were_handed_over(board):
    board.store(game_with_a_mistake("oldest"))
    for number in range(7):
        board.store(game_with_a_mistake(f"shared{number}", moves=ENDING["moves"][:6], given=4, saved=2))
    board.page.goto("puzzles")
    board.page.wait_for_function("() => Object.values(localStorage).filter(text => /judged/.test(text)).length === 3")
    expect(board.page.locator("#own")).to_contain_text("Let Hop look")
    board.page.locator("#own").click()
    expect(board.words).to_contain_text("you played f8")
    totals = board.history().ask("puzzles")
    assert (totals["waiting"], totals["unseen"]) == (1, [])


def test_neither_a_stray_tap_nor_the_look_erases_the_goal_or_the_hint(board):
    puzzle = board.open_puzzle(
        puzzle_where(lambda each: each.theme == "quiet" and each.position.turn == "white" and not each.later)
    )
    taken = next(square for square in Square if puzzle.position[square])
    board.square(taken).click()
    expect(board.words).to_contain_text(re.compile(f"{taken} is taken.*Find the quiet move"))
    assert board.results() == {}
    board.press("Hint")
    hinted = board.squares("[data-mark=highlight]")
    board.square(taken).click()
    expect(board.words).to_contain_text(re.compile(f"{taken} is taken.*You're Pink.*Look "))
    board.lose_server()
    board.expect_to_keep_its_place(board.switch_look, "One moment")
    board.expect_to_keep_its_place(board.find_server, "You're White")
    assert str(puzzle.line[0]) in board.squares("[data-mark=highlight]") == hinted
    board.play(wrong_moves(puzzle.steps[0])[0])
    expect(board.words).to_contain_text("white discs touch")
    board.expect_to_keep_its_place(board.switch_look, "flowers touch")
    board.press("Try again")
    expect(board.words).to_contain_text(re.compile("You're Pink.*Look "))


def test_a_hint_leaves_the_marks_that_the_goal_speaks_of(board):
    prompt = prompt_at(board.open_puzzle(puzzle_where(lambda each: each.theme == "tempo")))
    board.press("Hint")
    expect(board.legal).to_have_count(len(prompt.clue.squares))
    assert board.squares("[data-mark=highlight]") == list(map(str, prompt.marked))


def test_a_skip_counts_once_though_the_server_is_away(board):
    puzzle = board.open_puzzle(long_puzzle())
    board.lose_server()
    board.press("Skip")
    expect(board.notices).to_contain_text("Can't reach")
    board.press("Skip")
    board.find_server()
    expect(board.page).not_to_have_url(re.compile(puzzle.id))
    assert board.results() == {puzzle.id: (False, False)}


def test_the_level_follows_a_result_at_once(board):
    puzzle = board.open_puzzle(puzzle_where(lambda each: each.difficulty == 3 and len(each.line) == 1))
    expect(board.page.locator("#fair")).to_have_accessible_name("Difficulty 1 of 5")
    board.solve(puzzle)
    expect(board.page.locator("#fair")).to_have_accessible_name("Difficulty 2 of 5")


@pytest.mark.parametrize(
    ("fragment", "cause"), [("mistake=00000000", "isn't saved"), ("chess", "names no puzzle"), ("theme=chess", "theme")]
)
def test_a_bad_link_says_why(board, fragment, cause):
    board.page.goto(f"puzzles#{fragment}")
    expect(board.notices).to_contain_text(cause)
    expect(board.legal.first).to_be_visible()


def test_progress_travels_in_the_export_and_merges(board, new_page):
    puzzle = board.open_puzzle(puzzle_where(lambda puzzle: len(puzzle.line) == 1))
    board.solve(puzzle)
    board.page.goto("games")
    export = board.export()
    other = PuzzlePage(new_page())
    older = {"version": 1, "id": puzzle.id, "difficulty": 1, "clean": False, "solved": True, "days": ["2020-01-01"]}
    other.store({f"lilyflip:puzzle:{puzzle.id}": json.dumps({**older, "saved": 1})})
    other.page.goto("games")
    other.bring_in(export, whose="These are mine")
    assert other.results() == {puzzle.id: (True, True)}
    assert other.history().ask("puzzles")["days"] == 1


def test_a_stale_link_damaged_progress_and_an_absent_server_stop_nothing(board):
    board.store({"lilyflip:puzzle:00000000": '{"version": 1, "id": "00000000", "difficulty": 9}'})
    board.page.goto("puzzles#puzzle=nonsense")
    expect(board.notices).to_contain_text("set aside")
    expect(board.notices).to_contain_text("here is another")
    expect(board.page).not_to_have_url(re.compile("nonsense"))
    puzzle = board.current()
    board.page.route("**/puzzles/try", lambda request: request.abort())
    board.square(puzzle.line[0]).click()
    expect(board.notices).to_contain_text("Can't reach")
    board.page.unroute("**/puzzles/try")
    expect(board.button("Next puzzle")).to_be_visible()


def test_puzzles_move_on_when_storage_is_full_and_follow_the_look(board):
    board.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    board.page.goto("puzzles")
    first = board.current()
    board.switch_look()
    expect(board.words).to_contain_text(f"You're {first.position.turn.title()}.")
    board.solve(first)
    board.press("Next puzzle")
    expect(board.page).not_to_have_url(re.compile(first.id))
    expect(board.notices).to_contain_text("isn't saving")
