"""The milestones. Each is worked out from the records, and none depends on coming every day."""

from collections.abc import Callable
from functools import partial

from lilyflip.engine import Level
from lilyflip.language import Message
from lilyflip.lessons.course import COURSES, course
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.progress.record import Record

PUZZLES = 50
ENDGAMES = 10


def _has_beaten(level: Level, record: Record) -> bool:
    return any(each.is_own_win and each.level in OPPONENTS[OPPONENTS.index(level) :] for each in record.results)


def _has_finished(courses: tuple[str, ...], record: Record) -> bool:
    """Someone who knows the rules need not do the lessons on them."""
    return all(record.has_done(lesson) for lesson in course().values() if lesson.course in courses and lesson.theme)


BADGES: dict[str, Callable[[Record], bool]] = {
    "first-game": lambda record: bool(record.results),
    **{f"beat-{level}": partial(_has_beaten, level) for level in (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)},
    "first-course": partial(_has_finished, COURSES[:1]),
    "all-courses": partial(_has_finished, COURSES),
    "puzzles": lambda record: record.puzzles >= PUZZLES,
    "endgames": lambda record: record.endgames >= ENDGAMES,
}


def gained(before: Record, after: Record) -> list[str]:
    return [name for name in earned(after) if not BADGES[name](before)]


def news(badge: str) -> Message:
    return Message("progress.new-badge", badge=Message(f"progress.badge.{badge}"))


def earned(record: Record) -> list[str]:
    return [name for name, is_earned in BADGES.items() if is_earned(record)]
