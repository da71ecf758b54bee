"""The climb: a quiet first screen, the path and its next step, and the creatures that are met on it."""

import json
import re

import pytest
from playwright.sync_api import expect

from lilyflip.lessons.course import course
from lilyflip.progress.path import PUZZLES
from lilyflip.puzzles.collection import shipped
from support.chromium import go_back
from support.game_page import GamePage, assert_accessible, assert_fits, saved_game, tap
from support.games import DRAW, WIPEOUT
from support.layout import CONTROLS, boxes
from support.puzzle_page import PuzzlePage

pytestmark = pytest.mark.slow


@pytest.fixture
def view(page):
    return PuzzlePage(page)


def win(game, **changes):
    game.open(WIPEOUT[:-1], **changes).play(WIPEOUT[-1])


def take_next_step(game, label):
    tap(game.page.locator("#next-step, #next").filter(has_text=label))


def expect_to_be_at(page, opponent):
    expect(page.locator("[data-here][open]")).to_have_attribute("data-stop", opponent)


def expect_opponent(game, name, face=None):
    seat = game.page.locator("[data-player=white]")
    expect(seat.locator(".name")).to_have_text(name)
    expect(seat.locator(f"[data-face={face}]" if face else "[data-face]")).to_be_visible(visible=bool(face))


@pytest.mark.parametrize(("language", "to_win"), [("en", "you win"), ("fr", "gagne"), ("ja", "勝ち")])
def test_a_newcomer_meets_nine_controls_at_most_and_is_told_how_to_win(new_page, language, to_win):
    game = GamePage(new_page(locale=language)).open()
    game.await_turn()
    expect(game.words).to_contain_text(to_win)
    names = [box["name"] for box in boxes(game.page, f":is({CONTROLS}):not([data-square], label:has(select))")]
    assert 4 <= len(names) <= 9, names
    assert_fits(game.page)


@pytest.mark.parametrize("way", ["a game ends here", "a game ended elsewhere", "they are asked for"])
def test_nudge_and_warn_me_arrive_and_stay(game, way):
    aids = game.page.locator("#nudge:visible, #warn-me:visible")
    game.open(WIPEOUT[:-1]).await_turn()
    expect(aids).to_have_count(0)
    if way == "a game ends here":
        game.play(WIPEOUT[-1])
        expect(game.turn).to_have_text("You win!")
        game.new_game()
    elif way == "a game ended elsewhere":
        game.store({"lilyflip:game:old": json.dumps(saved_game(WIPEOUT, id="old", finished=True, saved=0))})
        game.open()
    else:
        game.press("New game")
        tap(game.page.get_by_text("More choices", exact=True))
        game.page.get_by_role("switch", name="Show Nudge and Warn me").check()
        game.press("Start")
    expect(aids).to_have_count(2)
    game.page.reload()
    expect(aids).to_have_count(2)


def test_whoever_had_warn_me_on_can_still_find_it_after_switching_it_off(game):
    game.store({"lilyflip:setting:warn": json.dumps({"version": 1, "on": True})})
    game.open().page.get_by_role("switch", name="Warn me").uncheck()
    expect(game.open().page.get_by_role("switch", name="Warn me")).to_be_visible()


@pytest.mark.parametrize(("level", "is_named"), [("medium", False), ("hard", True)])
def test_openings_are_not_named_to_a_beginner(game, level, is_named):
    game.open(["f5", "d6"], level=level).await_turn()
    expect(game.page.get_by_text("Opening: Perpendicular")).to_be_visible(visible=is_named)


def test_the_next_step_leads_through_a_lesson_and_its_puzzles_to_the_creature(view):
    page = view.page
    win(view)
    take_next_step(view, "Lesson: Corners")
    for number, task in enumerate(course()["corners"].tasks, 1):
        expect(page.get_by_role("img", name=f"Task {number} of")).to_be_visible()
        view.play(task.solution)
        tap(page.locator("#offers .primary", has_text="Next"))
    tap(page.locator("#offers .primary", has_text="Practise this"))
    for number in range(1, PUZZLES + 1):
        puzzle, onward = view.current(), "Next puzzle" if number < PUZZLES else "Play Tad"
        view.solve(puzzle, onward)
        expect(page.locator("#occasion")).to_have_text(f"{number} of {PUZZLES} solved")
        take_next_step(view, onward)
        expect(page).not_to_have_url(re.compile(puzzle.id))
    expect_opponent(view, "Tad", "tadpole")
    expect(page.locator(".table .bubble")).to_contain_text("Tad the tadpole")
    go_back(page)
    expect(page.locator("#occasion")).to_have_text(f"{PUZZLES} of {PUZZLES} solved")
    view.go_to("Learn")
    expect_to_be_at(page, "tadpole")
    expect(page.locator("[data-stop=easy] .standing")).to_have_text("Beaten")
    expect(page.locator("[data-here] [data-done]")).to_contain_text(["Lesson: Corners", "Puzzles"])
    expect(page.locator("[data-next]")).to_contain_text(["Play Tad"])
    assert_accessible(page)


def test_finding_ones_place_outlasts_a_double_tap_a_reload_and_back(view):
    def expect_trial(number):
        expect(page.locator("#occasion")).to_have_text(f"Find your place: puzzle {number}")
        view.await_turn()
        return trials[-1]

    def note_trial(sent):
        if sent.url.endswith("puzzles/next"):
            trials.append(shipped()[sent.post_data_json["puzzle"]])

    page, trials = view.page, []
    page.on("request", note_trial)
    page.goto("path")
    page.get_by_role("link", name="Find your place").click()
    view.solve(expect_trial(1))
    view.button("Next puzzle").dblclick(delay=50)
    expect_trial(2)
    page.reload()
    expect_trial(2)
    go_back(page)
    expect(page.get_by_role("heading", name="Your path")).to_be_visible()
    page.go_forward(wait_until="commit")
    expect_trial(2)
    view.press("Skip")
    expect_trial(3)
    view.press("Skip")
    expect_to_be_at(page, "carp")
    go_back(page)
    view.current()
    expect(page.locator("#way-back")).to_be_hidden()


def test_a_creature_is_named_in_play_in_the_review_and_in_my_games(game):
    game.open(WIPEOUT, hop="black", level="tadpole")
    expect(game.turn).to_have_text("Tad wins!")
    expect(game.words).to_contain_text("Tad")
    assert_fits(game.page)
    tap(game.page.get_by_role("link", name="Review", exact=True))
    expect(game.page.locator(".stop").first).to_be_visible()
    expect(game.page.locator("main")).to_contain_text("Tad")
    game.go_to("My games")
    expect(game.page.get_by_role("heading", level=3)).to_have_text("With Tad")


def test_the_level_changes_from_a_creature_and_back_in_mid_game(game):
    level = game.open(DRAW[:2], level="tadpole").page.get_by_role("combobox", name="Level")
    expect_opponent(game, "Tad", "tadpole")
    level.select_option("Medium")
    expect_opponent(game, "Hop")
    level.select_option("Tad")
    expect_opponent(game, "Tad", "tadpole")
    with game.page.expect_request("**/game/reply") as request:
        game.play(DRAW[2])
    assert request.value.post_data_json["level"] == "tadpole"


def test_new_game_still_offers_the_creature_after_a_game_for_two(game):
    game.open(DRAW[:2], level="tadpole").new_game("2 players")
    expect(game.turn).to_have_text("Green's turn")
    game.page.reload()
    expect(game.turn).to_have_text("Green's turn")
    game.press("New game")
    game.page.locator("[name=players][value=hop]").check()
    expect(game.page.get_by_role("radio", name="Tad")).to_be_checked()
    game.press("Start")
    expect_opponent(game, "Tad", "tadpole")


def test_a_badge_is_shown_when_it_is_earned_and_not_again(game):
    win(game)
    expect(game.notices).to_contain_text("New badge: Beat Easy!")
    game.store({"lilyflip:game:next": json.dumps(saved_game(WIPEOUT[:-1], id="next"))})
    game.page.goto("./#game=next")
    with game.page.expect_response("**/history/badges") as response:
        game.play(WIPEOUT[-1])
    assert response.value.json()["view"] == {}


def test_after_a_game_for_two_the_next_step_is_a_fresh_game_with_hop(game):
    win(game, hop=None)
    expect(game.turn).to_have_text("Green wins!")
    game.go_to("Progress")
    take_next_step(game, "Hop")
    expect_opponent(game, "Hop")
    game.expect_discs(4)


def test_a_game_of_no_moves_offers_no_review(game):
    clock, stopped = {"each": 60_000, "black": 60_000, "white": 0}, {"loser": "black", "ending": "time"}
    game.open([], clock=clock, stopped=stopped, finished=True, played=True)
    expect(game.turn).to_have_text("Hop wins!")
    expect(game.page.get_by_role("link", name="Review", exact=True)).to_be_hidden()


def test_puzzles_lead_back_to_the_review_that_sent_the_player(view):
    view.review_ending().press("Move 4")
    place = view.page.url
    tap(view.page.get_by_role("link", name="Practise:"))
    first = view.current()
    view.press("Skip")
    expect(view.page).not_to_have_url(re.compile(first.id))
    view.page.reload()
    tap(view.page.get_by_role("link", name="Back to the review"))
    expect(view.page).to_have_url(place)
    expect(view.button("Move 4")).to_have_attribute("aria-current", "true")


def test_each_player_has_their_own_place_on_the_path(game):
    won = {"lilyflip:game:won": json.dumps(saved_game(WIPEOUT, id="won", finished=True))}
    names = {"first": "Mia", "second": "Tom"}
    game.store({f"lilyflip-player:{id}": json.dumps({"version": 1, "name": name}) for id, name in names.items()} | won)
    game.page.goto("path")
    expect_to_be_at(game.page, "tadpole")
    game.choose_player("Tom")
    expect_to_be_at(game.page, "easy")
    expect(game.page.locator("[data-done], [data-beaten]")).to_have_count(0)
