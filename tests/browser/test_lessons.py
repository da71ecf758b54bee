"""The lessons, as a newcomer meets them."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from lilyflip.language import Look
from lilyflip.lessons.course import course
from lilyflip.lessons.marking import mark
from lilyflip.lessons.playing import mark_move
from lilyflip.lessons.tasks import PASS
from support.chromium import go_back
from support.game_page import DESKTOP, PHONE, assert_accessible, assert_fits
from support.puzzles import wrong_moves
from support.study_page import StudyPage
from support.words import said

pytestmark = pytest.mark.slow


class LessonPage(StudyPage):
    def __init__(self, page):
        super().__init__(page)
        self.title = page.locator("#title")
        self.done = page.locator("#done")

    def begin(self, lesson):
        self.page.goto(f"lessons#{lesson}")
        expect(self.title).to_contain_text(said(course()[lesson].title))
        return self

    def choose(self, choice):
        (self.button("Pass") if choice == PASS else self.square(choice)).click()

    def expect_task(self, number):
        expect(self.page.get_by_role("img", name=f"Task {number} of")).to_be_visible()


@pytest.fixture
def lesson(page):
    return LessonPage(page)


def speeches_of(lesson):
    yield lesson.moral
    for task in lesson.tasks:
        yield task.board.prompt
        if lesson.course == "first":
            yield from (mark(task, choice).sentences for choice in task.answers)
        else:
            marking = mark_move(task, (), task.board.solution)
            yield (*marking.sentences, *(marking.onward.prompt if marking.onward else ()))


def progress(**solved):
    return {f"lilyflip:lesson:{name}": json.dumps({"solved": count, "version": 1}) for name, count in solved.items()}


def test_a_first_visit_offers_a_lesson_and_leaves_the_board_free(game):
    offer = game.open().page.get_by_role("link", name="lesson 1")
    for part in (offer, game.page.get_by_role("grid"), game.button("Teach me")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_fits(game.page)
    offer.click()
    expect(game.words).to_contain_text("Tap a dot")
    game.play("d3")
    expect(game.square("d4")).to_have_attribute("data-disc", "black")
    game.open().play("d3")
    expect(offer).to_be_hidden()
    game.open()
    expect(game.page.locator(".first-lesson")).to_have_count(0)


def test_the_last_task_finishes_the_course_and_lessons_then_opens_at_its_end(lesson):
    lesson.store(progress(**{each.id: len(each.tasks) - (each.id == "safe-discs") for each in course().values()}))
    lesson.open().follow("lessons")
    task = course()["safe-discs"].tasks[-1]
    expect(lesson.words).to_have_text(said(task.prompt))
    lesson.choose(task.solution)
    expect(lesson.words).to_have_text(said(mark(task, task.solution).sentences))
    lesson.press("Next")
    expect(lesson.done).to_have_text(f"{len(course())} of {len(course())} done")
    lesson.open().follow("lessons")
    expect(lesson.words).to_contain_text("That's every lesson done!")
    lesson.expect_to_fit(lesson.button("Play a game"))


def test_someone_who_knows_the_rules_skips_them(lesson):
    lesson.begin("trapping").press("I know the rules")
    expect(lesson.title).to_have_text("8. Corners")
    lesson.page.goto("lessons")
    expect(lesson.page.get_by_role("link", name="Corners (next)", exact=True)).to_be_visible()
    expect(lesson.page.get_by_role("link", name="(skipped)")).to_have_count(7)


def test_a_task_of_several_moves_survives_a_miss_and_a_reload_and_leads_to_a_game(lesson):
    walls = course()["walls"]
    first, second, *rest = walls.tasks[-1].puzzle.steps.values()
    lesson.store(progress(walls=len(walls.tasks) - 1))
    lesson.begin("walls").play(first.answer)
    lesson.play(wrong_moves(second)[0])
    lesson.press("Try again")
    lesson.page.reload()
    expect(lesson.legal).to_have_count(len(second.position.legal_moves()))
    expect(lesson.square(first.answer)).not_to_have_attribute("data-disc", "empty")
    lesson.play(*(step.answer for step in (second, *rest)))
    lesson.press("Next")
    lesson.expect_to_fit(lesson.button("Practise this"), lesson.page.get_by_role("link", name="Read more"))
    lesson.press("Win it from here")
    lesson.page.wait_for_url(re.compile("/(#game=.*)?$"))
    assert lesson.saved_games()[0]["start"] == str(walls.game_to_win)


@pytest.mark.parametrize(
    ("name", "review", "label", "goal"),
    [
        ("trapping", "", "Next lesson", "/lessons#directions$"),
        ("squares", "", "Play a game", "/(#game=.*)?$"),
        ("corners", "", "Practise this", "/puzzles#theme=guards-corner&path=1$"),
        ("won-games", "", "Practise this", "/puzzles#theme=ending&path=1$"),
        ("corners", "&review=moves%3Df5", "Back to the review", "/review#moves=f5"),
    ],
)
def test_the_end_of_a_lesson_has_one_way_to_take(lesson, name, review, label, goal):
    lesson.page.goto(f"lessons#{name}{review}")
    expect(lesson.title).to_contain_text(said(course()[name].title))
    lesson.page.evaluate("place => history.replaceState(place, '')", {"id": name, "task": len(course()[name].tasks)})
    lesson.page.reload()
    expect(lesson.page.locator("#offers .primary")).to_have_text(label)
    with lesson.page.expect_event("framenavigated", lambda frame: bool(re.search(goal, frame.url))):
        lesson.press(label)


def test_a_wrong_move_is_played_out_and_tried_again(lesson):
    lesson.begin("corners").choose("f3")
    expect(lesson.words).to_contain_text("You could have had the corner h8")
    expect(lesson.square("h8")).to_have_attribute("data-disc", "white")
    expect(lesson.spoken).to_contain_text("You played f3")
    assert not lesson.history().ask("lessons")["solved"]
    lesson.press("Try again")
    expect(lesson.square("h8")).to_have_attribute("data-disc", "empty")
    lesson.choose("a1")
    expect(lesson.words).to_contain_text("There's no flower next to that square")
    lesson.press("Show me")
    expect(lesson.square("h8")).to_have_accessible_name(re.compile("suggested"))
    lesson.choose("h8")
    expect(lesson.words).to_contain_text("h8 is a corner")
    lesson.page.reload()
    lesson.expect_task(2)


def test_a_lesson_can_be_done_by_keyboard_alone(lesson):
    keys = lesson.begin("passing").page.keyboard
    lesson.enter("Pass")
    expect(lesson.button("Next")).to_be_focused()
    keys.press("Enter")
    lesson.expect_task(2)
    expect(lesson.page.locator("[data-square]:focus")).to_have_count(1)
    lesson.enter("Pass")
    expect(lesson.spoken).to_contain_text("You may pass only when you have no move")
    keys.type("a5")
    expect(lesson.button("Next")).to_be_focused()
    keys.press("Enter")
    lesson.expect_task(3)
    keys.type("e3")
    expect(lesson.button("Try again")).to_be_focused()
    lesson.tab_to(lesson.page.get_by_role("link", name="Trapping a line"))
    keys.press("Enter")
    expect(lesson.title).to_have_text("1. Trapping a line")
    expect(lesson.title).to_be_focused()


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["phone", "desktop"])
def test_the_longest_words_fit_and_axe_finds_nothing(new_page, scheme, viewport):
    lesson = LessonPage(new_page(color_scheme=scheme, viewport=viewport))
    lesson.store(progress(squares=3, gaps=2))
    lesson.begin("gaps").switch_look()
    expect(lesson.words).to_contain_text("Flip my marked white disc")
    assert_accessible(lesson.page)
    speeches = [said(words, Look.CLASSIC) for each in course().values() for words in speeches_of(each)]
    lesson.page.locator(".words").evaluate("(words, text) => words.textContent = text", max(speeches, key=len))
    title = max((said(each.title) for each in course().values()), key=len)
    lesson.title.evaluate("(title, text) => title.textContent = text", f"12. {title}")
    lesson.expect_to_fit(lesson.button("Show me"), lesson.title)


def test_a_turning_point_links_to_its_lesson_and_the_lesson_back_to_it(lesson):
    lesson.review_ending().press("Move 4")
    link = lesson.page.get_by_role("link", name="Lesson: Corners")
    lesson.expect_to_fit(link, lesson.button("Try again"))
    link.click()
    expect(lesson.title).to_have_text("8. Corners")
    expect(lesson.legal).to_have_count(3)
    go_back(lesson.page)
    expect(lesson.button("Move 4")).to_have_attribute("aria-current", "true")
    lesson.page.go_forward(wait_until="commit")
    lesson.page.reload()
    way_back = lesson.page.get_by_role("link", name="Back to move 4")
    lesson.expect_to_fit(way_back, lesson.button("Show me"))
    way_back.click()
    expect(lesson.words).to_contain_text("turns a win into a loss")


def test_a_stray_tap_leaves_the_task_and_its_star(lesson):
    task = course()["trapping"].tasks[0]
    lesson.begin("trapping").press("Show me")
    for stray, words in {"d4": "already something there", "a1": "no flower next to"}.items():
        lesson.choose(stray)
        expect(lesson.words).to_contain_text(words)
        expect(lesson.words).to_contain_text(said(task.prompt))
        assert lesson.squares("[data-mark=best]") == [task.solution]


def test_the_look_and_a_reload_keep_a_lesson_in_its_place(lesson):
    trapping = course()["trapping"]
    last = trapping.tasks[-1]
    lesson.store(progress(trapping=len(trapping.tasks) - 1))
    lesson.page.goto(f"lessons#trapping&review={quote('game=seeded&at=4')}")
    expect(lesson.words).to_contain_text(said(last.prompt))
    lesson.choose(last.solution)
    expect(lesson.button("Once more")).to_be_visible()
    lesson.expect_to_keep_its_place(lesson.switch_look, said(mark(last, last.solution).sentences, Look.CLASSIC))
    lesson.press("Next")
    lesson.expect_to_keep_its_place(lesson.switch_look, said(trapping.moral))
    lesson.page.reload()
    expect(lesson.words).to_contain_text(said(trapping.moral))
    lesson.press("Back to move 4")
    expect(lesson.page).to_have_url(re.compile("review#game=seeded&at=4"))


def test_a_bad_address_or_record_opens_the_next_lesson(lesson):
    lesson.store({**progress(squares=3), "lilyflip:lesson:trapping": '{"solved": "all", "version": 1}'})
    lesson.page.goto("lessons#chess")
    expect(lesson.title).to_have_text("1. Trapping a line")
    expect(lesson.notices).to_contain_text("no lesson at that address")
    expect(lesson.notices).to_contain_text("set aside")


def test_a_try_waits_for_a_server_that_is_away(lesson):
    lesson.begin("trapping").page.route("**/api/v1/lessons/try", lambda request: request.abort())
    lesson.choose("d3")
    expect(lesson.notices).to_contain_text("Can't reach")
    lesson.page.unroute("**/api/v1/lessons/try")
    expect(lesson.words).to_contain_text("You trapped my flower")
    expect(lesson.notices).to_be_empty()


def test_progress_is_exported_and_an_import_keeps_the_furthest(lesson, new_page):
    lesson.store(progress(squares=3, trapping=1))
    lesson.page.goto("games")
    export = lesson.export()
    elsewhere = LessonPage(new_page())
    elsewhere.store(progress(squares=1, trapping=2))
    elsewhere.page.goto("games")
    elsewhere.bring_in(export, whose="These are mine")
    elsewhere.follow("lessons")
    expect(elsewhere.page.get_by_role("link", name="Naming squares (done)")).to_be_visible()
    expect(elsewhere.title).to_have_text("1. Trapping a line")
    elsewhere.expect_task(3)
