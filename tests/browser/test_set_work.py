"""Set work as a pupil meets it, from a link, and on paper."""

import json
import re

import pytest
from playwright.sync_api import expect

from lilyflip.history.shelves import History
from lilyflip.lessons.course import course
from lilyflip.progress.pupil import pupil_report
from lilyflip.progress.record import SHELVES
from lilyflip.progress.set_work import puzzles_for
from lilyflip.puzzles.collection import retired, shipped
from support.chromium import go_back
from support.game_page import assert_accessible, assert_fits, tap
from support.games import WIPEOUT
from support.puzzle_page import PuzzlePage

pytestmark = pytest.mark.slow

TASKS = course()["corners"].tasks


@pytest.fixture
def view(page):
    return PuzzlePage(page)


def take(page, *works):
    for work in works:
        page.goto(f"path#work={work}")
        expect(page).to_have_url(re.compile("/path$"))


def expect_work(page, *standings):
    expect(page.locator("#next")).to_be_visible()
    expect(page.locator("#work small")).to_have_text(list(standings))


def report_on(view):
    stored = view.history().bundles.items()
    return pupil_report(
        History({shelf: {name: text for (on, name), text in stored if on == shelf} for shelf in SHELVES})
    )


def test_one_piece_of_work_leads_to_the_next(view):
    page, puzzles = view.page, [*map(shipped().get, puzzles_for("corner", 1, 2, 1).subjects)]
    puzzles.insert(1, next(iter(retired().values())))
    take(page, "lesson.corners", ".".join(["puzzles", *(each.id for each in puzzles)]), "opponent.carp")
    expect_work(page, "Not yet", "Not yet", "Not yet")
    assert_accessible(page)
    tap(page.locator("#next", has_text="Lesson: Corners"))
    for number, task in enumerate(TASKS, 1):
        expect(page.get_by_role("img", name=f"Task {number} of")).to_be_visible()
        view.play(task.solution)
        tap(page.locator("#offers .primary", has_text="Next"))
    expect(view.button("3 puzzles")).to_be_visible()
    page.reload()
    view.press("3 puzzles")
    expect(page.locator("#occasion")).to_have_text("Set for you: 1 of 3")
    view.solve(puzzles[0])
    view.button("Next puzzle").dblclick(delay=50)
    view.expect_position(puzzles[1].position)
    page.reload()
    expect(page.locator("#occasion")).to_have_text("Set for you: 2 of 3")
    view.press("Skip")
    view.solve(puzzles[2], "Play Gulp")
    view.press("Play Gulp")
    expect(page.locator("[data-player=white] .name")).to_have_text("Gulp")
    view.go_to("Learn")
    expect_work(page, "Done", "2 of 3", "Not yet")
    tap(page.locator("#work a", has_text="2 of 3"))
    view.expect_position(puzzles[1].position)
    view.press("Skip")
    expect(page.locator("[data-player=white] .name")).to_have_text("Gulp")


def test_the_end_of_a_game_offers_the_work(view):
    take(view.page, "lesson.stoner-trap")
    view.open(WIPEOUT[:-1]).play(WIPEOUT[-1])
    expect(view.page.locator("#next-step")).to_have_text("Lesson: The Stoner trap")
    assert_fits(view.page)


def test_a_link_asks_who_is_playing_each_time_and_sets_the_work_once(view):
    page, names = view.page, {"first": "Mia", "second": "Tom"}
    view.store({f"lilyflip-player:{id}": json.dumps({"version": 1, "name": name}) for id, name in names.items()})
    for _ in range(2):
        page.goto("path#work=lesson.corners")
        expect(page.locator("#players")).to_be_visible()
        page.reload()
        tap(page.locator("#players").get_by_role("button", name="Tom"))
        expect(page).to_have_url(re.compile("/path$"))
        expect_work(page, "Not yet")
    view.choose_player("Mia")
    expect_work(page)
    go_back(page)
    expect_work(page)


@pytest.mark.parametrize("name", ["path", "puzzles", "worksheet"])
def test_a_damaged_link_says_so(view, name):
    view.page.goto(f"{name}#work=puzzles.%3Cb%3E{'0' * 300}")
    expect(view.page.locator("main")).to_contain_text("This link to some work is damaged")
    assert not report_on(view).work


def test_a_teacher_opens_the_task_at_which_a_pupil_is_stuck(view, new_page):
    view.page.goto("lessons#corners")
    view.await_turn()
    view.play(TASKS[0].solution)
    tap(view.page.locator("#offers .primary", has_text="Next"))
    for _ in range(3):
        view.play(next(move for move, answer in TASKS[1].answers.items() if not answer.right))
        view.press("Try again")
    view.go_to("Learn")
    expect_work(view.page)
    teacher = PuzzlePage(new_page())
    teacher.page.goto(report_on(view).stuck.address)
    teacher.expect_position(TASKS[1].position)
    teacher.page.reload()
    teacher.expect_position(TASKS[1].position)
    teacher.play(TASKS[1].solution)
    expect(teacher.page.locator("#offers .primary")).to_have_text("Next")
    teacher.go_to("Learn")
    expect_work(teacher.page)
    assert report_on(teacher).last_active is None


@pytest.mark.parametrize(("language", "paper", "title"), [("en", "Letter", "6 puzzles"), ("fr", "A4", "6 défis")])
def test_six_puzzles_print_on_one_page_and_their_key_on_another(new_page, language, paper, title):
    def pages():
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))

    page, work = new_page(locale=language), puzzles_for("stoner-trap", None, 6, seed=0)
    page.goto(f"worksheet#work={work}")
    expect(page.locator("#sheet-title")).to_contain_text(title)
    first = shipped()[work.subjects[0]]
    expect(page.locator("#exercises li").first.locator(".black")).to_have_count(first.position.count("black"))
    expect(page.locator("#answers h3").first).to_have_text(f"1. {first.line[0]}")
    expect(page.locator("#exercises .cross")).to_have_count(0)
    assert pages() == 2
    page.locator("#with-key").uncheck()
    assert pages() == 1
