"""The path and its next step, the badges, and strong and weak ideas."""

import pytest

from lilyflip import LADDER, Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Voice
from lilyflip.lessons.course import course
from lilyflip.opponents.creatures import MINDS, Creature
from lilyflip.progress.badges import BADGES, earned
from lilyflip.progress.ideas import Tally, strong_ideas, weak_ideas
from lilyflip.progress.next_step import next_step, way_on
from lilyflip.progress.path import stops
from lilyflip.progress.placing import lessons_passed, trial_after
from lilyflip.progress.record import Record
from lilyflip.progress.results import GameResult
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.themes import Theme

ALL_LESSONS = {lesson.id: len(lesson.tasks) for lesson in course().values()}
LOSS, NARROW_WIN, ROUT = (GameResult(Level.EASY, margin) for margin in (-4, 4, 58))
SEEN_LOSS = LOSS._replace(reviewed=True)
CORNERS = {"solved_tasks": {"corners": ALL_LESSONS["corners"]}, "themes": {"guards-corner": 3}}
EVERYTHING = {"solved_tasks": ALL_LESSONS, "themes": dict.fromkeys(Theme, 6)}


@pytest.mark.parametrize(
    ("record", "wanted"),
    [
        (Record(), "play easy"),
        (Record(solved_tasks={"trapping": 1}), "lesson trapping"),
        (Record([NARROW_WIN]), "lesson corners"),
        (Record([ROUT._replace(helps=20)]), "lesson corners"),
        (Record([NARROW_WIN], CORNERS["solved_tasks"], themes={"guards-corner": 2}), "puzzles guards-corner"),
        (Record([NARROW_WIN], **CORNERS), "play tadpole"),
        (Record([NARROW_WIN, GameResult(Creature.TADPOLE, 2)], **CORNERS), "lesson beside-corners"),
        # A loss
        (Record([LOSS]), "review None"),
        (Record([LOSS._replace(margin=-1, stopped=True)]), "play easy"),
        (Record([SEEN_LOSS]), "play easy"),
        (Record([SEEN_LOSS] * 2), "lesson corners"),
        (Record([SEEN_LOSS] * 2, **CORNERS), "play match"),
        (Record([SEEN_LOSS._replace(margin=-50)], **CORNERS), "play match"),
        (Record([GameResult("people", 10)]), "play easy"),
        # Credit for what was done before there was a path
        (Record([GameResult(Level.MEDIUM, 10)]), "lesson centre"),
        (Record([GameResult(Level.MEDIUM, 10)], **EVERYTHING), "play moorhen"),
        (Record([GameResult("match", 2, rung=2)] * 3), "lesson last-move"),
        (Record([GameResult(Level.HARD, 30, helps=30)]), "play easy"),
        (
            Record([GameResult(each, 9, helps=9) for each in (Level.EASY, Creature.TADPOLE)], **EVERYTHING),
            "play minnow",
        ),
        (Record(skipped=set(lessons_passed([True] * 6)), **EVERYTHING), "play moorhen"),
        # Out of reach
        (Record([GameResult(Level.HARD, 2)], **EVERYTHING), "play hard"),
        (Record([GameResult(Level.HARD, 2)], ideas=[Tally("parity", 0, 5)]), "lesson last-move"),
        (Record([SEEN_LOSS] * 2, ideas=[Tally("wedge", 0, 5)]), "lesson corners"),
        (Record([GameResult(Level.MASTER, 2)]), "daily None"),
        (Record([GameResult(Level.MASTER, 2)], has_solved_todays=True), "play master"),
    ],
)
def test_the_next_step_follows_from_the_record(record, wanted):
    step = next_step(record)
    assert f"{step.activity} {step.subject}" == wanted
    for language in ("en", "fr", "ja"):
        assert "{" not in Voice(language=language).say(step.sentence, step.label)


def test_the_path_has_every_lesson_and_opponent_once_and_each_creature_follows_its_lesson():
    assert [lesson for stop in stops() for lesson in stop.lessons] == list(course())
    assert tuple(stop.opponent for stop in stops()) == LADDER
    assert all(stop.lessons[-1] == MINDS[stop.opponent].lesson for stop in stops() if stop.opponent in MINDS)


def test_puzzles_of_a_theme_that_comes_twice_are_not_counted_twice():
    record = Record([NARROW_WIN], themes={"guards-corner": 4})
    steps = [step for stop in stops() for step in stop.steps if step.subject == "guards-corner"]
    assert [step.done_by(record) for step in steps] == [3, 1]


@pytest.mark.parametrize(
    ("passed", "lesson"), [("00", "trapping"), ("100", "choices"), ("10110", "centre"), ("111111", "access")]
)
def test_a_few_puzzles_find_a_place(passed, lesson):
    passed = [each == "1" for each in passed]
    assert all(trial_after(passed[:count], []) in shipped() for count in range(len(passed)))
    assert trial_after(passed, []) is None
    assert way_on(Record(skipped=set(lessons_passed(passed)))).subject == lesson


def test_badges_are_earned_by_the_players_own_work():
    assert earned(Record()) == []
    assert earned(Record([GameResult(Level.HARD, 2, helps=6)], puzzles=49, endgames=9)) == ["first-game"]
    assert earned(Record([GameResult(Level.MEDIUM, 2)])) == ["first-game", "beat-easy", "beat-medium"]
    assert earned(Record([GameResult(Level.MASTER, 2)], ALL_LESSONS, puzzles=50, endgames=10)) == list(BADGES)


def test_an_idea_is_strong_or_weak_only_on_enough_evidence():
    strong, weak, rare, mixed = (Tally(*each) for each in zip(IDEAS, (9, 1, 0, 5), (1, 6, 2, 4), strict=False))
    assert strong_ideas([rare, mixed, weak, strong]) == [strong]
    assert weak_ideas([rare, mixed, weak, strong]) == [weak]
