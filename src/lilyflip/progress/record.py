"""All that is known of one player."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import date

from lilyflip.history.entries import EndgamesPlayed, LessonStep, PuzzleTried, SetWork
from lilyflip.history.saved_games import GameDigest, IdeasDigest
from lilyflip.history.shelves import History
from lilyflip.lessons.course import Lesson, course
from lilyflip.progress import games, practice
from lilyflip.progress.ideas import Tally
from lilyflip.progress.puzzles import Puzzles
from lilyflip.progress.results import GameResult
from lilyflip.progress.set_work import WorkItem

SHELVES = tuple(kind.kind for kind in (GameDigest, IdeasDigest, LessonStep, PuzzleTried, EndgamesPlayed, SetWork))


@dataclass(frozen=True, slots=True)
class Record:
    results: Sequence[GameResult] = ()
    """Oldest first."""
    solved_tasks: Mapping[str, int] = field(default_factory=dict)
    """By lesson."""
    skipped: Set[str] = frozenset()
    puzzles: int = 0
    themes: Mapping[str, int] = field(default_factory=dict)
    """How many puzzles of each were solved."""
    endgames: int = 0
    has_solved_todays: bool = False
    ideas: Sequence[Tally] = ()
    work: Sequence[WorkItem] = ()
    """The set work that is open, in the order in which to do it."""

    def has_done(self, lesson: Lesson) -> bool:
        return self.solved_tasks.get(lesson.id, 0) >= len(lesson.tasks)

    def lessons_to_do(self) -> list[Lesson]:
        return [lesson for lesson in course().values() if not (self.has_done(lesson) or lesson.id in self.skipped)]


def read_record(history: History, today: date) -> Record:
    """Without the set work, which depends on the time."""
    history.require(*SHELVES)
    puzzles = Puzzles(history)
    return Record(
        results=games.results_of(games.ended_games(history)),
        solved_tasks=practice.solved_tasks(history),
        skipped=practice.skipped_lessons(history),
        puzzles=puzzles.solved,
        themes=puzzles.themes,
        endgames=sum(each.won for each in practice.endgames_by_size(history).values()),
        has_solved_todays=today in puzzles.days,
        ideas=games.recent_ideas(history)[0],
    )
