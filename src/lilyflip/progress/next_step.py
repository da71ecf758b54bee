"""The one thing that a player might best do next."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from lilyflip.engine import Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message
from lilyflip.lessons.course import Lesson, course
from lilyflip.progress.ideas import weak_ideas
from lilyflip.progress.record import Record
from lilyflip.progress.results import GameResult

_CLEAR_WIN = 20
_HARD_RUN = 3
_LATELY = 5


class Activity(StrEnum):
    PLAY = "play"
    REVIEW = "review"
    LESSON = "lesson"
    DAILY = "daily"
    PUZZLES = "puzzles"


class NextStep(NamedTuple):
    activity: Activity
    sentence: Message
    label: Message
    subject: str | None = None
    """The level to play at, the lesson, or the puzzles' theme."""


def next_step(record: Record) -> NextStep:
    if not record.results:
        rules = [lesson for lesson in record.lessons_to_do() if not lesson.theme]
        return _lesson("lesson", rules[0]) if rules and record.solved_tasks else _step(Activity.PLAY, "first")
    return _another_level(record.results) or _review(record.results) or _practice(record)


def _another_level(results: Sequence[GameResult]) -> NextStep | None:
    last = results[-1]
    if not isinstance(last.level, Level):
        return None
    run = list(takewhile(lambda each: each.level is last.level and each.margin * last.margin > 0, reversed(results)))
    if last.margin < 0 and len(run) % _HARD_RUN == 0:
        return _step(Activity.PLAY, "gentler", "match")
    has_outgrown = last.is_own_win and (last.margin >= _CLEAR_WIN or sum(each.counts for each in run) > 1)
    if not has_outgrown or last.level is Level.MASTER:
        return None
    harder = list(Level)[list(Level).index(last.level) + 1]
    if any(each.level is harder and each.margin < 0 for each in results[-_LATELY:]):
        return _step(Activity.PLAY, "between", "match")
    return _step(Activity.PLAY, "harder", harder, level=Message(f"words.level-name.{harder}"))


def _review(results: Sequence[GameResult]) -> NextStep | None:
    """After a loss. Someone who passed over that offer gets another kind the next time."""
    passed_over = list(takewhile(lambda each: each.margin < 0 and not each.reviewed, reversed(results)))
    return _step(Activity.REVIEW, "review") if len(passed_over) % 2 else None


def _practice(record: Record) -> NextStep:
    weak = [course()[IDEAS[tally.idea].lesson] for tally in weak_ideas(record.ideas)]
    # Whoever has finished a game knows the rules.
    to_do = [lesson for lesson in record.lessons_to_do() if lesson.theme]
    # A beginner also misses ideas of the last course, and is not ready for them.
    needed = [lesson for lesson in weak if lesson in to_do and lesson.course == to_do[0].course]
    if needed:
        return _lesson("needed", needed[0])
    if not record.has_solved_todays and (not to_do or len(record.results) % 2 == 0):
        return _step(Activity.DAILY, "daily")
    if to_do:
        return _lesson("lesson", to_do[0])
    return _step(Activity.PUZZLES, "puzzles", weak[0].theme) if weak else _step(Activity.PLAY, "again")


def _lesson(case: str, lesson: Lesson) -> NextStep:
    return _step(Activity.LESSON, case, lesson.id, title=lesson.title)


def _step(activity: Activity, case: str, subject: str | None = None, **facts: object) -> NextStep:
    return NextStep(activity, Message(f"progress.{case}", **facts), Message(f"progress.{case}.label", **facts), subject)
