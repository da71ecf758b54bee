"""The pages tell Hop what the player has learned, and show what he makes of it."""

import re
import time

import pytest
from playwright.sync_api import expect

from lilyflip.lessons.course import course
from support.device import Device
from support.game_page import amend, assert_accessible, assert_fits
from support.games import DRAW
from support.study_page import ENDING_LINK


def finish_lessons(game, *lessons, days_ago=0):
    device = Device(int(time.time() * 1000))
    device.wait(-days_ago)
    for lesson in lessons:
        device.note("lesson", lesson=lesson, task=len(course()[lesson].tasks))
    game.store({f"lilyflip-of:first:deed:{name}": text for name, text in device.deeds.items()})


@pytest.mark.parametrize("lessons", [[], ["corners", "walls"]], ids=len)
def test_a_hint_and_a_verdict_keep_to_the_lessons_done(game, lessons):
    finish_lessons(game, *lessons)
    hints, verdicts = amend(game, "coach/hint", text="Here."), amend(game, "coach/why-not", text="Not there.")
    moves = game.open(DRAW[:2]).await_turn()
    game.press("Teach me")
    game.press("Why not here?")
    game.square(moves[0]).click()
    expect(game.words).to_have_text("Not there.")
    assert hints[0]["knows"] == verdicts[0]["knows"] == lessons


@pytest.mark.slow
def test_a_review_keeps_to_them_too(game):
    finish_lessons(game, "centre")
    with game.page.expect_request("**/api/v1/review") as asked:
        game.page.goto(f"review#{ENDING_LINK}")
    assert asked.value.post_data_json["knows"] == ["centre"]


def test_a_new_idea_offers_its_lesson_and_the_game_waits(game):
    amend(game, "coach/hint", text="Here it is. " * 10, is_new=True, lesson="walls")
    game.with_aids().open(DRAW[:2]).await_turn()
    offer = game.page.get_by_role("link", name="Learn this")
    game.press("Nudge")
    expect(offer).to_be_hidden()
    game.press("Teach me")
    expect(offer).to_be_visible()
    assert_fits(game.page)
    offer.click()
    expect(game.page).to_have_url(re.compile("lessons#walls"))
    game.page.go_back()
    game.expect_discs(6)
    expect(offer).to_be_hidden()


def test_a_second_nudge_leaves_only_the_candidates_lit_and_any_move_can_still_be_played(game):
    amend(game, "coach/hint", nudge="Look.", candidates=["d3", "c4"])
    game.with_aids().open().await_turn()
    game.button("Nudge").dblclick()
    expect(game.words).to_contain_text("Look.")
    assert game.squares("[data-mark]") == []
    game.press("Nudge")
    expect(game.words).to_contain_text("Look. Try one of those that are lit.")
    assert game.squares("[data-mark]") == game.squares("[data-legal]") == ["d3", "c4"]
    assert_accessible(game.page)
    game.square("f5").click()
    expect(game.square("f5")).not_to_have_attribute("data-disc", "empty")
    assert game.squares("[data-mark=highlight]") == []


def test_hop_notices_the_players_own_moves_and_counts_how_often(game):
    finish_lessons(game, "walls")
    asked = amend(game, "coach/notice", text="Well played!")
    game.open(DRAW[:2])
    for times in (0, 1):
        game.play(game.await_turn()[0])
        expect(game.words).to_contain_text("Well played!")
        game.await_turn()
        expect(game.words).to_contain_text("Well played!")
        assert (asked[-1]["lately"], asked[-1]["times"]) == (["walls"], times)
        game.page.reload()
    game.await_turn()
    game.press("Teach me")
    game.page.locator("[data-mark=best]").click()
    game.expect_discs(12)
    assert len(asked) == 2


def test_an_old_lesson_is_known_but_is_no_news(game):
    finish_lessons(game, "walls", days_ago=15)
    asked, hints = amend(game, "coach/notice", text="Well played!"), amend(game, "coach/hint", text="Here.")
    game.play(game.open(DRAW[:2]).await_turn()[0])
    game.expect_discs(8)
    game.await_turn()
    game.press("Teach me")
    expect(game.words).to_have_text("Here.")
    assert (asked, hints[0]["knows"]) == ([], ["walls"])
