"""Nudge, Show why and Hop's drawings. His answers are replaced, so that no test depends on what he finds to say."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.game_page import amend, assert_accessible, assert_fits
from support.games import DRAW
from support.page_states import CORNER_AT_STAKE
from support.study_page import ENDING_LINK, StudyPage


def shape(figure, squares, side="black"):
    return {"figure": figure, "squares": squares.split(), "side": side}


EVERY_FIGURE = [
    shape("area", "a1 b1 a2"),
    shape("band", "b2 g7", "white"),
    shape("dots", "a8 h8", "white"),
    shape("arrow", "h8 a8"),
    shape("order", "a8 f7 h8"),
]


def figures(game):
    return game.page.locator("[data-figure]").evaluate_all("all => all.map(each => each.dataset.figure)")


def line(game, start, end):
    """The steps of a drawn game between two move counts. Only the last has a drawing."""
    views = game.page.request.post("api/v1/explore/line", data={"moves": DRAW[:end]}).json()["views"][start + 1 :]
    steps = [view | {"text": f"Words {number}.", "drawing": []} for number, view in enumerate(views, 1)]
    return [*steps[:-1], steps[-1] | {"drawing": [shape("band", "a1 h1")]}]


def test_a_nudge_marks_nothing_and_teach_me_then_draws_the_same_answer(game):
    asked = amend(game, "coach/hint", nudge="Look at the edges. " * 7, text="Here.", drawing=EVERY_FIGURE)
    game.with_aids().open().press("Nudge")
    expect(game.words).to_contain_text("Look at the edges.")
    assert game.squares("[data-mark]") == figures(game) == []
    assert_fits(game.page)
    game.square("a1").click()
    expect(game.square("a1")).to_have_attribute("data-mark", "wrong")
    game.page.context.set_offline(True)
    game.press("Teach me")
    expect(game.words).to_contain_text("Here.")
    assert len(asked) == len(game.squares("[data-mark]")) == 1
    assert figures(game) == [each["figure"] for each in EVERY_FIGURE]
    expect(game.page.locator(".drawing text")).to_have_text(["1", "2", "3"])
    assert_fits(game.page)
    game.page.context.set_offline(False)
    game.play("d3")
    assert figures(game) == []


def test_a_hints_line_is_stepped_to_its_last_words_and_left_at_any_step(game):
    amend(game, "coach/hint", text="Here.", drawing=[shape("dots", "a1")], steps=line(game, 20, 32))
    game.open(DRAW[:20]).press("Teach me")
    game.button("Show why").dblclick()
    game.square(DRAW[21]).click()
    expect(game.words).to_have_text("Words 1.")
    assert game.squares(":is([data-mark], [data-legal])") == figures(game) == []
    expect(game.button("Step back")).to_be_disabled()
    game.button("Next").focus()
    for _ in range(13):
        game.page.keyboard.press("Enter")
    expect(game.words).to_have_text("Words 12.")
    game.expect_discs(36)
    assert figures(game) == ["band"]
    assert_fits(game.page)
    game.page.keyboard.press("Escape")
    expect(game.words).to_have_text("Here.")
    expect(game.button("Show why")).to_be_focused()
    game.expect_discs(24)
    assert (figures(game), game.saved_moves()) == (["dots"], [DRAW[:20]])


def test_warn_me_draws_and_shows_why_and_then_still_waits_for_an_answer(game):
    amend(game, "coach/warning", drawing=[shape("arrow", "h8 a8")], steps=line(game, 56, 59))
    game.with_aids().open(CORNER_AT_STAKE).page.get_by_role("switch").check()
    game.play("f7")
    assert figures(game) == ["arrow"]
    game.press("Show why")
    expect(game.words).to_have_text("Words 1.")
    game.press("Back to my game")
    expect(game.button("Take it back")).to_be_focused()
    game.page.keyboard.press("Enter")
    game.expect_discs(60)
    assert figures(game) == []


def test_hop_is_told_the_ideas_of_earlier_moves_that_he_explained(game):
    asked = amend(game, "coach/hint", idea="wall", nudge="Look.", text="Here.")

    def heard(button):
        game.await_turn()
        game.press(button)
        expect(game.words).to_have_text("Look." if button == "Nudge" else "Here.")
        return asked[-1]["heard"]

    game.with_aids().open(DRAW[:1], hop=None)
    for move, button, count in zip(DRAW[1:], ["Teach me", "Nudge", "Teach me"], [0, 1, 1], strict=False):
        assert heard(button) == ["wall"] * count
        game.play(move)
    game.page.reload()
    assert heard("Teach me") == ["wall", "wall"]
    game.press("Undo")
    game.expect_discs(7)
    assert heard("Teach me") == ["wall"]


@pytest.mark.slow
def test_an_area_is_outlined_round_its_squares_and_no_others(game):
    squares = "a1 b1 c1 a2 c2 a3 b3 c3 d4 e4 e5 g7 h8"
    amend(game, "coach/hint", drawing=[shape("area", squares)])
    game.open().press("Teach me")
    covered = """path => [..."12345678"].flatMap((row, y) => [..."abcdefgh"].flatMap(
        (column, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)) ? column + row : []))"""
    assert game.page.locator(".tint").evaluate(covered) == squares.split()
    assert_accessible(game.page)


@pytest.mark.slow
def test_a_nudge_outlasts_a_lost_network_and_the_look_without_giving_the_move_away(game):
    game.with_aids().forbid_thinking_ahead().open(CORNER_AT_STAKE).page.context.set_offline(True)
    game.button("Nudge").dblclick()
    expect(game.notices).to_contain_text("Can't reach")
    for action in (lambda: game.page.context.set_offline(False), game.switch_look):
        with game.page.expect_response("**/coach/hint") as response:
            action()
        expect(game.words).to_have_text(response.value.json()["nudge"])
        assert game.squares("[data-mark]") == figures(game) == []


@pytest.mark.slow
def test_a_review_draws_each_move_and_step_and_its_summary_links_to_a_lesson(page):
    def answer(sent):
        def amended(match):
            event = json.loads(match[0])
            if event.get("move"):
                event["move"] |= {"drawing": [shape("area", "a1")], "better_drawing": [shape("arrow", "a1 h1")]}
            else:
                event["summaries"]["white"]["topic"], event["summaries"]["black"]["topic"] = "corners", None
            return json.dumps(event)

        sent.fulfill(body=re.sub("{.*}", amended, sent.fetch().text()))

    review, lesson = StudyPage(page), page.get_by_role("link", name="Lesson:")
    page.route("**/api/v1/review", answer)
    amend(review, "coach/why-not", steps=line(review, 20, 32))
    page.goto(f"review#{ENDING_LINK}&side=white&at=4&show=why&step=12")
    expect(review.words).to_have_text("Words 12.")
    assert figures(review) == ["band"]
    for button, drawn in (("Done", ["area"]), ("Try again", []), ("Show the answer", ["arrow"]), ("Summary", [])):
        review.press(button)
        assert figures(review) == drawn
    lesson.click()
    expect(page).to_have_url(re.compile("lessons#corners&"))
    page.get_by_role("link", name="Back to the review").click()
    expect(lesson).to_be_visible()
    review.press("Review the other side")
    expect(lesson).to_be_hidden()
