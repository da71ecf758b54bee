"""Set work in a history, and what a teacher is told of a pupil."""

from dataclasses import asdict
from urllib.parse import parse_qsl

import pytest

from lilyflip import ReversiError
from lilyflip.history.entries import DAY, LessonTried
from lilyflip.history.shelves import History, MissingShelvesError
from lilyflip.language import Voice
from lilyflip.language.languages import languages
from lilyflip.progress.pupil import pupil_report, pupil_words
from lilyflip.progress.record import SHELVES
from lilyflip.progress.set_work import WorkItem, assign, puzzles_for, standing, withdraw
from lilyflip.puzzles.collection import known_puzzle, retired, shipped
from support.device import Device
from support.games import WIPEOUT

SET = puzzles_for("corner", 1, 3, seed=1)
FIRST, SECOND, THIRD = SET.subjects
OTHER = next(name for name in shipped() if name not in SET.subjects)


class Pupil(Device):
    def history(self):
        self.ask("record")
        shelves = {shelf: {} for shelf in SHELVES}
        for (shelf, name), text in self.bundles.items():
            shelves.setdefault(shelf, {})[name] = text
        return History(shelves)

    def as_teacher(self, act, *facts, ahead=0):
        self.now += 1
        act(history := self.history(), *facts, self.now + ahead)
        self.store({"changes": list(map(asdict, history.changes())), "done": [], "view": None})
        return history.changes()

    def set(self, work, name="w", **clock):
        return self.as_teacher(assign, WorkItem.parse(str(work)), name, **clock)

    def standing(self, name="w"):
        return standing(self.history(), name)

    def report(self):
        return pupil_report(self.history())

    def next_work(self):
        """Progress, the end of a game and the path must agree."""
        steps = self.ask("path")["next"], self.ask("progress")["progress"]["next"]
        [work] = {step["subject"] if step["activity"] == "work" else None for step in steps}
        return work

    def rows(self):
        return [(each["title"], each["standing"]) for each in self.ask("path")["work"]]

    def tasks(self, *numbers, kind="lesson"):
        for task in numbers:
            self.note(kind, lesson="corners", task=task)

    def puzzle(self, name, *results):
        for result in results:
            self.note("puzzle", puzzle=name, difficulty=1, result=result, is_set=name in SET.subjects)

    def game(self, level, *, wins):
        name = self.begin(f"g{self.now}", level=level, hop="white" if wins else "black")
        self.play(WIPEOUT, name)
        return name


@pytest.fixture
def pupil():
    return Pupil()


@pytest.mark.parametrize(
    "text", ["lesson.corners", "opponent.carp", "opponent.master", str(SET), f"puzzles.{next(iter(retired()))}"]
)
def test_work_is_read_from_its_text(text):
    assert str(WorkItem.parse(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        *("", "lesson", "lesson.carp", "lesson.corners.gaps", "opponent.match", "puzzles", "essay.corners"),
        *(str(SET)[:-1], f"{SET}.", f"{SET}.{FIRST}", ".".join(["puzzles", *list(shipped())[:21]])),
    ],
)
def test_other_texts_are_refused(text):
    with pytest.raises(ReversiError, match="knows no work"):
        WorkItem.parse(text)


def test_a_set_follows_its_seed_theme_and_stars():
    assert puzzles_for("corner", 1, 3, seed=1) == SET != puzzles_for("corner", 1, 3, seed=2)
    assert {(each.theme, each.difficulty) for each in map(known_puzzle, SET.subjects)} == {("corner", 1)}
    assert WorkItem.parse(str(puzzles_for("stoner-trap", 1, 20, seed=0))).needs == 20
    stars = [known_puzzle(each).difficulty for each in puzzles_for(None, None, 20, seed=0).subjects]
    assert stars == sorted(stars)
    for theme, level, count in [("none", 1, 3), (None, 6, 3), (None, 1, 0), (None, 1, 21)]:
        with pytest.raises(ReversiError):
            puzzles_for(theme, level, count, seed=0)


def test_setting_and_withdrawing_twice_is_as_once_and_in_either_order(pupil):
    assert pupil.set(SET)
    assert not pupil.set("lesson.corners")
    assert pupil.next_work() == str(SET)
    assert pupil.as_teacher(withdraw, "w")
    assert not pupil.as_teacher(withdraw, "w")
    pupil.as_teacher(withdraw, "late")
    pupil.set(SET, "late")
    assert (pupil.next_work(), pupil.rows(), pupil.report().work) == (None, [], {})


def test_a_lesson_counts_what_was_done_before_until_it_is_set_again(pupil):
    pupil.tasks(1)
    pupil.set("lesson.corners")
    assert (pupil.standing(), pupil.next_work()) == ((1, 3), "lesson.corners")
    pupil.tasks(2, 3)
    assert (pupil.standing(), pupil.next_work()) == ((3, 3), None)
    pupil.wait(7)
    pupil.set("lesson.corners", "again")
    assert (pupil.standing(), pupil.standing("again"), pupil.next_work()) == ((3, 3), (0, 3), "lesson.corners")
    pupil.tasks(1, 2, 3)
    assert (pupil.rows(), pupil.next_work()) == ([("Lesson: Corners", "Done")], None)


def test_puzzles_are_done_when_solved_but_give_way_once_each_was_tried(pupil):
    pupil.set(SET)
    pupil.puzzle(FIRST, "slip", "shown")
    pupil.puzzle(SECOND, "slip", "solved")
    assert pupil.ask("work", work=str(SET))["to_play"] == [THIRD, FIRST]
    assert (pupil.standing(), pupil.next_work()) == ((1, 3), str(SET))
    pupil.puzzle(THIRD, "skipped")
    assert (pupil.rows(), pupil.next_work()) == ([("3 puzzles: Take the corner", "1 of 3")], None)


def test_puzzles_that_are_set_again_are_solved_again_and_spoil_nothing(pupil):
    pupil.set(SET)
    for name in SET.subjects:
        pupil.puzzle(name, "solved")
    pupil.wait(7)
    pupil.set(SET, "again")
    before = pupil.ask("puzzles")
    assert pupil.standing("again") == (0, 3)
    for name, result in zip(SET.subjects, ("solved", "shown", "solved"), strict=True):
        pupil.puzzle(name, "slip", result)
    assert (pupil.standing(), pupil.standing("again"), pupil.next_work()) == ((3, 3), (2, 3), None)
    assert pupil.ask("puzzles") == before


def test_an_opponent_is_done_by_a_whole_game_since_and_a_loss_will_do(pupil):
    pupil.game("master", wins=True)
    pupil.set("opponent.master")
    pupil.play(WIPEOUT[:4], pupil.begin("unfinished", level="master"))
    pupil.game("easy", wins=False)
    assert (pupil.standing(), pupil.next_work()) == ((0, 1), "opponent.master")
    pupil.game("master", wins=False)
    assert (pupil.standing(), pupil.rows(), pupil.next_work()) == ((1, 1), [("Play Hop at Master", "Played")], None)
    pupil.game("master", wins=True)
    assert pupil.report().work["w"].won is True


def test_a_lesson_that_is_too_hard_gives_way_and_its_tries_stay_few(pupil):
    pupil.set("lesson.corners")
    pupil.tasks(*[1] * 5, kind="wrong-try")
    assert pupil.next_work() == "lesson.corners"
    pupil.tasks(*[1] * 30, kind="wrong-try")
    assert (pupil.rows(), pupil.next_work()) == ([("Lesson: Corners", "0 of 3")], None)
    assert len(pupil.history().read(LessonTried, "lessons")) == 6
    pupil.tasks(1)
    assert pupil.next_work() == "lesson.corners"


def test_the_latest_sitting_comes_first_and_work_lapses_in_two_weeks(pupil):
    pupil.set("opponent.carp", "old")
    pupil.wait(7)
    pupil.set("lesson.corners", "z")
    pupil.set(SET, "a")
    assert [each["work"] for each in pupil.ask("path")["work"]] == ["lesson.corners", str(SET), "opponent.carp"]
    pupil.wait(13)
    assert (len(pupil.rows()), pupil.next_work()) == (2, "lesson.corners")
    pupil.wait(1)
    assert (pupil.rows(), pupil.next_work(), list(pupil.report().work)) == ([], None, ["old", "z", "a"])


@pytest.mark.parametrize(("ahead", "next_work"), [(60_000, "opponent.carp"), (400 * DAY, None)])
def test_a_device_whose_clock_is_far_behind_is_not_held_to_work_that_it_cannot_finish(pupil, ahead, next_work):
    pupil.set("opponent.carp", ahead=ahead)
    assert (pupil.next_work(), len(pupil.rows())) == (next_work, 1)


def test_a_link_doubles_nothing_but_is_new_work_next_week(pupil):
    pupil.set("lesson.corners")
    pupil.wait(10)
    pupil.note("work", work="lesson.corners")
    assert list(pupil.report().work) == ["w"]
    pupil.tasks(1, 2, 3)
    pupil.note("work", work="opponent.carp")
    pupil.game("carp", wins=True)
    pupil.wait(1)
    pupil.note("work", work="opponent.carp")
    assert (len(pupil.report().work), pupil.next_work()) == (2, None)
    pupil.wait(6)
    pupil.note("work", work="opponent.carp")
    assert (len(pupil.report().work), pupil.next_work()) == (3, "opponent.carp")


def test_work_and_wrong_tries_travel_in_an_export_and_go_with_its_undoing(pupil):
    pupil.set("lesson.corners")
    pupil.set(SET, "withdrawn")
    stale = pupil.export()
    pupil.as_teacher(withdraw, "withdrawn")
    pupil.tasks(1, 1, 1, kind="wrong-try")
    other = Pupil(pupil.now)
    assert other.bring_in(pupil.export())["aside"] == 0
    assert other.report() == pupil.report()
    assert (list(other.report().work), other.report().stuck.number) == (["w"], 1)
    other.undo_import()
    assert (other.report().work, other.report().stuck) == ({}, None)
    pupil.bring_in(stale)
    assert list(pupil.report().work) == ["w"]


def test_a_report_needs_no_visit_to_progress(pupil):
    pupil.set(SET)
    new = pupil.report()
    assert (new.stop, new.stop_number, new.step.subject) == ("easy", 1, "trapping")
    assert (new.strength, new.last_active, new.stuck) == (None, None, None)
    pupil.game("easy", wins=True)
    pupil.tasks(1, 2, 3)
    pupil.puzzle(FIRST, "solved")
    report = pupil.report()
    assert (report.stop, report.stop_number, report.step[:2]) == ("tadpole", 2, ("puzzles", "guards-corner"))
    assert (report.games, report.won, report.lessons, report.puzzles, report.last_active) == (1, 1, 1, 1, pupil.now)
    assert report.strength == pupil.ask("progress")["progress"]["strengths"][-1]
    words = pupil_words(report)
    said = [Voice().text(each) for each in (words.stop, words.step, words.work["w"])]
    assert said == ["2 of 20: Tad", "3 puzzles: Guard the corner", "1 of 3"]


def expect_stuck(pupil, english):
    report = pupil.report()
    said = {code: Voice(language=code).text(pupil_words(report).stuck) for code in languages()}
    assert said["en"] == english
    assert len(set(said.values())) == len(said)
    return report.stuck.address


@pytest.mark.parametrize("solved_before", [(1,), (1, 2, 3)])
def test_three_wrong_tries_at_a_task_are_stuck_until_it_is_solved(pupil, solved_before):
    pupil.tasks(*solved_before)
    pupil.tasks(2, 2, kind="wrong-try")
    assert pupil.report().stuck is None
    pupil.tasks(2, kind="wrong-try")
    assert expect_stuck(pupil, "Lesson: Corners, task 2") == "lessons#corners&task=2"
    pupil.tasks(2)
    assert pupil.report().stuck is None


def test_a_missed_puzzle_is_stuck_until_another_is_solved_unless_it_was_set(pupil):
    pupil.puzzle(OTHER, "slip", "shown")
    assert pupil.report().stuck.address == f"puzzles#puzzle={OTHER}"
    pupil.puzzle(FIRST, "solved")
    assert pupil.report().stuck is None
    pupil.set(SET)
    pupil.puzzle(SECOND, "skipped")
    pupil.puzzle(THIRD, "solved")
    assert expect_stuck(pupil, "Puzzle: Take the corner") == f"puzzles#puzzle={SECOND}"
    pupil.puzzle(SECOND, "solved")
    assert pupil.report().stuck is None


@pytest.mark.parametrize(("beaten", "is_past"), [("carp", True), ("medium", True), ("easy", False)])
def test_two_losses_running_are_stuck_until_a_win_there_or_higher(pupil, beaten, is_past):
    pupil.game("carp", wins=False)
    assert pupil.report().stuck is None
    pupil.game("carp", wins=False)
    page, _, fields = expect_stuck(pupil, "Lost to Gulp 2 times running").partition("#")
    assert (page, dict(parse_qsl(fields))) == ("review", {"v": "1", "moves": "".join(WIPEOUT), "side": "white"})
    pupil.game(beaten, wins=True)
    assert (pupil.report().stuck is None) == is_past


def test_a_lost_game_is_asked_for_by_its_shelf_and_not_shown_once_deleted(pupil):
    games = [pupil.game("carp", wins=False) for _ in range(2)]
    shelves = {shelf: {name: text for (on, name), text in pupil.bundles.items() if on == shelf} for shelf in SHELVES}
    with pytest.raises(MissingShelvesError) as missing:
        pupil_report(History(shelves))
    assert missing.value.shelves == [f"game/{games[1]}"]
    for game in games:
        pupil.note("delete", game=game)
    assert expect_stuck(pupil, "Lost to Gulp 2 times running") is None


def test_the_latest_trouble_is_told_and_one_long_left_behind_is_not(pupil):
    for _ in range(2):
        pupil.game("carp", wins=False)
    pupil.tasks(1, 1, 1, kind="wrong-try")
    assert pupil.report().stuck.kind == "lesson"
    pupil.wait(15)
    pupil.puzzle(OTHER, "solved")
    assert pupil.report().stuck is None
