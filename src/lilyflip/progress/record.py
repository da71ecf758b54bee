"""All that is known of one player."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from lilyflip.lessons.course import Lesson, course
from lilyflip.progress.ideas import Tally
from lilyflip.progress.results import GameResult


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

    def has_done(self, lesson: Lesson) -> bool:
        return self.solved_tasks.get(lesson.id, 0) >= len(lesson.tasks)

    def lessons_to_do(self) -> list[Lesson]:
        return [lesson for lesson in course().values() if not (self.has_done(lesson) or lesson.id in self.skipped)]
