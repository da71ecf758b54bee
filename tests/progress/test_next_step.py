"""The next step, the badges, and strong and weak ideas."""

import pytest

from lilyflip import Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Voice
from lilyflip.lessons.course import course
from lilyflip.progress.badges import BADGES, earned
from lilyflip.progress.ideas import Tally, strong_ideas, weak_ideas
from lilyflip.progress.next_step import next_step
from lilyflip.progress.record import Record
from lilyflip.progress.results import GameResult

ALL_LESSONS = {lesson.id: len(lesson.tasks) for lesson in course().values()}
LOSS, NARROW_WIN, ROUT = (GameResult(Level.EASY, margin) for margin in (-10, 4, 58))
MATCH = GameResult("match", 4)


@pytest.mark.parametrize(
    ("record", "label"),
    [
        (Record(), "Play with Hop"),
        (Record([ROUT]), "Try Medium"),
        (Record([NARROW_WIN] * 2), "Try Medium"),
        (Record([ROUT._replace(helps=20)]), "Lesson: Corners"),
        (Record([GameResult(Level.MEDIUM, -30), ROUT]), "Try Match me"),
        (Record([LOSS]), "Look at it with me"),
        (Record([LOSS._replace(reviewed=True)]), "Lesson: Corners"),
        (Record([LOSS] * 2), "Today's puzzle"),
        (Record([LOSS] * 3), "Try Match me"),
        (Record([MATCH], skipped={"corners"}), f"Lesson: {Voice().text(course()['beside-corners'].title)}"),
        (Record([MATCH], ALL_LESSONS), "Today's puzzle"),
        (Record([GameResult(Level.MASTER, 30)], ALL_LESSONS, has_solved_todays=True), "Play with Hop"),
        (Record([MATCH], ALL_LESSONS, has_solved_todays=True, ideas=[Tally("parity", 0, 5)]), "Try them"),
        (Record([MATCH], ideas=[Tally("parity", 0, 5)]), "Lesson: The last move"),
        (Record([MATCH], ideas=[Tally("wedge", 0, 5)]), "Lesson: Corners"),
    ],
)
def test_the_next_step_follows_from_the_record(record, label):
    assert Voice().text(next_step(record).label) == label


def test_badges_are_earned_by_the_players_own_work():
    assert earned(Record()) == []
    assert earned(Record([GameResult(Level.HARD, 2, helps=6)], puzzles=49, endgames=9)) == ["first-game"]
    assert earned(Record([GameResult(Level.MEDIUM, 2)])) == ["first-game", "beat-easy", "beat-medium"]
    assert earned(Record([GameResult(Level.MASTER, 2)], ALL_LESSONS, puzzles=50, endgames=10)) == list(BADGES)


def test_an_idea_is_strong_or_weak_only_on_enough_evidence():
    strong, weak, rare, mixed = (Tally(*each) for each in zip(IDEAS, (9, 1, 0, 5), (1, 6, 2, 4), strict=False))
    assert strong_ideas([rare, mixed, weak, strong]) == [strong]
    assert weak_ideas([rare, mixed, weak, strong]) == [weak]
