"""Python starts once, thinks while the player does, and gives way to a tap."""

import json

import pytest
from playwright.sync_api import expect

from support.game_page import saved_game
from support.games import DRAW
from support.worker import WATCH_WORKER

pytestmark = pytest.mark.slow

SCORES = "JSON.parse(localStorage.getItem('lilyflip-scores:first:seeded'))?.scores.length"
# For a search of every position of a game, on a busy machine.
THINKING_MS = 120_000


@pytest.fixture(scope="module")
def installed(open_device):
    with open_device() as device:
        device.page.context.add_init_script(WATCH_WORKER)
        yield device.first_visit()


@pytest.fixture
def device(installed):
    installed.page.goto("licences.txt")
    installed.page.evaluate("() => [localStorage, sessionStorage].forEach((each) => each.clear())")
    yield installed
    assert installed.page.evaluate("watched.workers") == 1


def open_game(device, moves, **changes):
    game = json.dumps(saved_game(moves, **changes))
    device.page.evaluate("game => localStorage.setItem('lilyflip:game:seeded', game)", game)
    device.page.goto("./")


def await_job(device, condition):
    device.page.wait_for_function(f"() => watched.jobs.some((job) => {condition})", polling=10)


def test_the_hint_and_the_review_are_ready_when_they_are_wanted(device):
    open_game(device, DRAW[:12])
    device.page.wait_for_function(f"() => {SCORES} === 13", timeout=THINKING_MS)
    device.press("Teach me")
    expect(device.page.locator("[data-mark=best]")).to_be_visible()
    assert "coach/hint" not in device.page.evaluate("watched.jobs.map((job) => job.operation)")
    device.page.goto("review#game=seeded")
    device.page.reload()
    expect(device.stops.first).to_be_visible()
    [views] = device.page.evaluate("watched.jobs.flatMap((job) => job.operation === 'review' ? [job.views] : [])")[-1:]
    assert not any("scores" in json.loads(view) for view in views)


def test_teach_me_waits_for_a_hint_that_is_on_its_way(device):
    open_game(device, DRAW[:20])
    device.await_turn()
    device.page.evaluate("document.querySelector('#teach').click()")
    expect(device.page.locator("[data-mark=best]")).to_be_visible()
    assert "coach/hint" not in device.page.evaluate("watched.jobs.map((job) => job.operation)")


def test_a_tap_interrupts_the_thinking_which_then_goes_on(device):
    open_game(device, DRAW[:30], hop=None)
    await_job(device, "job.operation === 'coach/ahead' && !job.isDone")
    device.play(*DRAW[30:34])
    device.page.wait_for_function(f"() => {SCORES} === 35", timeout=THINKING_MS)
    await_job(device, "job.operation === 'coach/ahead' && job.sawFlag")
    expect(device.notices).to_be_empty()


def test_undo_ends_masters_search(device):
    open_game(device, DRAW[:20], level="master")
    device.play(DRAW[20])
    await_job(device, "job.operation === 'game/reply' && job.isLong")
    device.page.evaluate("document.querySelector('#undo').click()")
    device.expect_discs(24)
    await_job(device, "job.operation === 'game/reply' && job.sawFlag && !job.views.length")
    assert DRAW[20] in device.await_turn()


def test_a_review_gives_way_to_a_tap_and_then_is_whole(device):
    device.page.goto(f"review#moves={''.join(DRAW[:40])}&side=black")
    await_job(device, "job.operation === 'review' && job.views.length > 2")
    device.page.evaluate("document.querySelector('#keep-game').click()")
    await_job(device, "job.operation === 'review' && job.sawFlag")
    expect(device.page.locator("#keep-game")).to_be_disabled()
    expect(device.stops.first).to_be_visible(timeout=120_000)
    expect(device.page.locator("#moves [data-verdict]")).to_have_count(40)


def test_a_browser_that_cannot_read_the_flag_still_searches(device):
    device.page.add_init_script("URL.createObjectURL = () => `blob:${location.origin}/none`")
    open_game(device, DRAW[:20])
    device.await_turn()
    device.press("Teach me")
    expect(device.page.locator("[data-mark=best]")).to_be_visible()
    await_job(device, "job.sawFlag")
