"""All the ideas, and which of them a learner knows."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from lilyflip import ideas
from lilyflip.errors import ReversiError, quoted
from lilyflip.ideas.parts.idea import Idea

_NAMES = [each.name for each in pkgutil.iter_modules(ideas.__path__) if not each.ispkg and each.name != "syllabus"]
_FOUND: list[Idea] = [import_module(f"{ideas.__name__}.{name}").IDEA for name in _NAMES]

IDEAS = {idea.id: idea for idea in sorted(_FOUND, key=lambda idea: (idea.course, idea.id))}
SIGNS = {sign: idea for idea in IDEAS.values() for sign in idea.signs}
THEMES = {theme: idea for idea in IDEAS.values() for theme in idea.goals}
LAST_COURSE = max(idea.course for idea in _FOUND)


class Knowledge(NamedTuple):
    ideas: frozenset[Idea]

    @staticmethod
    def of(lessons: Iterable[str] | None) -> "Knowledge":
        """Of someone who has done these lessons. None is all of them, and one that teaches no idea changes nothing."""
        if lessons is None:
            return Knowledge(frozenset(_FOUND))
        done = None if isinstance(lessons, str) or not isinstance(lessons, Iterable) else list(lessons)
        if done is None or not all(isinstance(each, str) for each in done):
            raise ReversiError(f"knows must be a list of lessons' ids, or None, not {quoted(lessons)}")
        return Knowledge(frozenset(idea for idea in _FOUND if idea.is_tip or set(idea.lessons) & set(done)))

    @property
    def course(self) -> int:
        """The furthest that they have reached."""
        return max(idea.course for idea in self.ideas)

    @property
    def is_beginner(self) -> bool:
        return self.course == 1


EVERYTHING = Knowledge.of(None)
