"""Hop thinks while the player does, and what he finds is kept with the game."""

import json

import pytest
from playwright.sync_api import expect

from lilyflip import Game
from lilyflip.coach.scores import search
from support.device import call
from support.games import DRAW, WIPEOUT
from support.study_page import StudyPage

KEY = "lilyflip-scores:first:seeded"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def searched(monkeypatch):
    positions, weigh = [], search.weigh_moves
    monkeypatch.setattr(search, "weigh_moves", lambda *given: positions.append(given[0]) or weigh(*given))
    return positions


def await_scores(page, count):
    kept = f"JSON.parse(localStorage.getItem('{KEY}'))"
    page.wait_for_function(f"() => {{ try {{ return {kept}.scores.length === {count} }} catch {{}} }}")


def sent_to(page, route):
    sent = []
    page.on("request", lambda request: request.url.endswith(route) and sent.append(request.post_data_json))
    return sent


def test_the_hint_is_ready_and_is_no_help_until_it_is_shown(game, new_page):
    asked = sent_to(game.page, "coach/hint")
    await_scores(game.open(DRAW[:12]).page, 13)
    assert '"helps"' not in str(game.storage())
    expect(game.page.locator("[data-mark=best]")).to_have_count(0)
    game.press("Teach me")
    expect(game.page.locator("[data-mark=best]")).to_be_visible()
    assert not asked
    assert '"helps"' in " ".join(game.history().bundles.values())

    unprepared = StudyPage(new_page())
    unprepared.forbid_thinking_ahead().open(DRAW[:12]).press("Teach me")
    expect(unprepared.page.locator("[data-mark=best]")).to_be_visible()
    assert unprepared.page.locator(".bubble").inner_text() == game.words.inner_text()
    expect(unprepared.notices).to_be_empty()


def test_a_hint_that_was_ready_follows_the_look(game):
    def words(played, look):
        return call("coach/hint", moves=DRAW[:played], look=look, knows=[])["text"]

    played = next(each for each in range(4, 60) if words(each, "pond") != words(each, "classic"))
    await_scores(game.open(DRAW[:played], hop=None).page, played + 1)
    game.switch_look()
    game.press("Teach me")
    expect(game.words).to_contain_text(words(played, "classic"))


def test_thinking_that_hangs_shows_nothing_and_holds_up_nothing(game):
    held = game.hold("coach/ahead")
    game.open(DRAW[:12]).await_turn()
    game.press("Teach me")
    expect(game.page.locator("[data-mark=best]")).to_be_visible()
    expect(game.page.locator("html")).not_to_have_attribute("data-waiting", "")
    assert held
    await_scores(game.page, 1)


def test_a_hidden_page_rests(game):
    await_scores(game.open(DRAW[:4], hop=None).page, 5)
    thoughts = sent_to(game.page, "coach/ahead")
    game.page.evaluate(HIDE, True)
    game.play(*DRAW[4:6])
    assert all(len(each["moves"]) == 4 for each in thoughts)
    game.page.evaluate(HIDE, False)
    await_scores(game.page, 7)


def test_nothing_is_searched_twice_by_the_review_progress_or_puzzles(page, searched):
    game = StudyPage(page)
    await_scores(game.open(WIPEOUT, hop="black").page, 9)
    assert set(searched) == set(Game(None, WIPEOUT).positions[:-1])
    searched.clear()
    page.goto("fr/review#game=seeded")
    expect(game.stops.first).to_be_visible()
    page.reload()
    expect(game.stops.first).to_be_visible()
    with page.expect_response("**/puzzles/mistakes"):
        page.goto("progress")
    page.goto("puzzles")
    game.await_turn()
    with page.expect_response(lambda answer: answer.url.endswith("puzzles/next") and "played" in answer.text()):
        page.locator("#own").click()
    assert not searched


def test_coming_back_to_a_linked_review_searches_nothing(page, searched):
    game, link = StudyPage(page), f"review#moves={''.join(WIPEOUT)}&side=black"
    page.goto(link)
    expect(game.stops.first).to_be_visible()
    assert searched
    game.follow("how-to-play")
    expect(game.stops).to_have_count(0)
    searched.clear()
    game.follow(link)
    expect(game.stops.first).to_be_visible()
    assert not searched


@pytest.mark.parametrize(
    "damage", ["{", "null", '{"version": 1, "scores": [3, [0, 0, "é"], [1, 0, "a b"], [99, 0, "a"], [2]]}']
)
def test_damaged_scores_are_made_again(game, damage):
    game.store({KEY: damage})
    await_scores(game.open(DRAW[:4]).page, 5)
    expect(game.notices).to_be_empty()


def test_scores_are_not_exported_and_go_with_their_game(game):
    await_scores(game.open(DRAW[:4]).page, 5)
    text = json.loads(game.storage()[KEY])["scores"][0][2]
    game.go_to("My games")
    assert text[:10] not in game.export()
    game.page.get_by_role("button", name="Delete").click()
    game.page.wait_for_function(f"() => !localStorage.getItem('{KEY}')")


def test_only_the_latest_games_keep_their_scores(game):
    game.store({f"lilyflip-scores:other:{n}": json.dumps({"version": 1, "at": n + 1, "scores": []}) for n in range(45)})
    await_scores(game.open(DRAW[:4]).page, 5)
    kept = {key for key in game.storage() if key.startswith("lilyflip-scores:")}
    assert kept == {KEY, *(f"lilyflip-scores:other:{n}" for n in range(6, 45))}


def test_scores_give_way_to_anything_else_that_must_be_stored(game):
    await_scores(game.with_aids().open(DRAW[:12]).page, 13)
    game.page.evaluate("""() => {
      for (let size = 2 ** 22, count = 0; size >= 1; size /= 2)
        try { for (;;) localStorage.setItem(count++, "x".repeat(size)); } catch {}
    }""")
    game.page.get_by_role("switch", name="Warn me").check()
    assert "lilyflip:setting:warn" in game.storage()


def test_scores_that_another_tab_has_removed_do_not_come_back(game):
    await_scores(game.open(DRAW[:4], hop=None).page, 5)
    game.page.evaluate(f"() => localStorage.removeItem('{KEY}')")
    with game.page.expect_response(lambda answer: answer.url.endswith("coach/ahead") and answer.json()["scores"]):
        game.play(DRAW[4])
    game.play(DRAW[5])
    game.expect_discs(10)
    assert KEY not in game.storage()


def test_thinking_goes_on_when_the_network_is_back(game):
    game.page.route("**/coach/ahead", lambda route: route.abort())
    with game.page.expect_event("requestfailed"):
        game.open(DRAW[:4])
    game.page.unroute_all()
    game.page.evaluate("() => dispatchEvent(new Event('online'))")
    await_scores(game.page, 5)
