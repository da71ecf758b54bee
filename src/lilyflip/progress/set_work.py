"""Work that a teacher sets: what it is, how it enters a history, and how far the pupil is with it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lilyflip.engine import Level
from lilyflip.errors import ReversiError, quoted, whole_number
from lilyflip.history.deeds import TakeWork
from lilyflip.history.entries import DAY, LessonTried, PuzzleTried, SetWork, name_for
from lilyflip.history.shelves import History
from lilyflip.language import Message
from lilyflip.lessons.course import course
from lilyflip.opponents.ladder import LADDER
from lilyflip.progress import practice
from lilyflip.progress.games import ended_games
from lilyflip.puzzles import picking
from lilyflip.puzzles.collection import known_puzzle, shipped
from lilyflip.puzzles.puzzle import DIFFICULTIES
from lilyflip.puzzles.themes import Theme

MOST_PUZZLES = 20
LAPSES_AFTER = 14 * DAY

_SITTING = DAY // 2
_SAME_WEEK = 6 * DAY
# A device whose clock is further behind the server's could date nothing after the work, and so never finish it.
_MOST_BEHIND = DAY // 24

Kind = Literal["lesson", "opponent", "puzzles"]


@dataclass(frozen=True)
class WorkItem:
    kind: Kind
    subjects: tuple[str, ...]
    """The lesson, the opponent, or the puzzles' ids in order."""

    @classmethod
    def parse(cls, text: str) -> "WorkItem":
        kind, *subjects = text.split(".", MOST_PUZZLES + 1)
        if kind == "lesson" and len(subjects) == 1 and subjects[0] in course():
            return cls("lesson", tuple(subjects))
        if kind == "opponent" and len(subjects) == 1 and subjects[0] in LADDER:
            return cls("opponent", tuple(subjects))
        is_set = 0 < len(set(subjects)) == len(subjects) <= MOST_PUZZLES
        if kind == "puzzles" and is_set and all(map(known_puzzle, subjects)):
            return cls("puzzles", tuple(subjects))
        raise ReversiError(Message("errors/requests.no-work", text=quoted(text)))

    def __str__(self) -> str:
        return ".".join((self.kind, *self.subjects))

    @property
    def needs(self) -> int:
        """Tasks, puzzles, or one game."""
        return len(course()[self.subjects[0]].tasks if self.kind == "lesson" else self.subjects)

    @property
    def title(self) -> Message:
        if self.kind == "lesson":
            return Message("work.lesson", title=course()[self.subjects[0]].title)
        if self.kind == "opponent":
            return Message("work.game", **opponent_facts(self.subjects[0]))
        theme, *others = {puzzle.theme for puzzle in map(known_puzzle, self.subjects) if puzzle}
        if others:
            return Message("work.puzzles", count=self.needs)
        return Message("work.puzzles.themed", count=self.needs, theme=theme.heading)


def opponent_facts(opponent: str) -> dict[str, object]:
    """For a message that names a creature, or Hop at a level."""
    kind = "level" if opponent in tuple(Level) else "creature"
    return {"kind": kind, "level": Message(f"words.level-name.{opponent}")}


def puzzles_for(theme: str | None, stars: int | None, count: int, seed: int) -> WorkItem:
    """The easiest first. If the theme has too few with those stars, the nearest make up the number."""
    whole_number("the number of puzzles", count, 1, MOST_PUZZLES)
    if stars is not None:
        whole_number("the stars", stars, DIFFICULTIES[0], DIFFICULTIES[-1])
    if theme is not None and theme not in tuple(Theme):
        raise ReversiError(f"there is no theme {quoted(theme)}")
    pool = picking.chosen(shipped().values(), None if theme is None else Theme(theme), None)
    random.Random(seed).shuffle(pool)
    nearest = sorted(pool, key=lambda each: abs(each.difficulty - stars) if stars else 0)[:count]
    return WorkItem("puzzles", tuple(each.id for each in sorted(nearest, key=lambda each: each.difficulty)))


def assign(history: History, work: WorkItem, name: str, at: int) -> None:
    """Does nothing if work of this name was ever set."""
    _add_once(history, SetWork(id=name_for("set", name), at=at, name=name, work=str(work)))


def withdraw(history: History, name: str, at: int) -> None:
    """For good, even if the work itself reaches this history later."""
    _add_once(history, SetWork(id=name_for("withdrawn", name), at=at, name=name, work=None))


def _add_once(history: History, entry: SetWork) -> None:
    if all(each.id != entry.id for each in history.read(SetWork)):
        history.add(entry)


def take_on(history: History, deed: TakeWork) -> None:
    """A link sets nothing that is still open, or that was set this week."""
    work = WorkItem.parse(deed.work)
    same = [each for each in all_work(history) if each.work == work]
    if not any(each.is_open(deed.at) or abs(deed.at - each.at) < _SAME_WEEK for each in same):
        assign(history, work, f"link-{name_for(deed.work, deed.day)}", deed.at)


class WorkProgress(NamedTuple):
    done: int
    needs: int


@dataclass(frozen=True)
class Assignment:
    """Set work as it stands with one pupil."""

    name: str
    work: WorkItem
    at: int
    done: int
    """Tasks, puzzles that were solved and not shown, or the one game."""
    won: bool | None = None
    """Once there is a game against the opponent, whether any was won."""
    is_beyond: bool = False
    """Whether the pupil has had a fair go at it without finishing."""
    unsolved: tuple[str, ...] = ()
    """Of its puzzles: those not yet tried, and then the others."""

    @property
    def needs(self) -> int:
        return self.work.needs

    @property
    def is_done(self) -> bool:
        return self.done == self.needs

    def is_open(self, now: int) -> bool:
        """Whether it comes before the path."""
        return not (self.is_done or self.is_beyond) and -_MOST_BEHIND < now - self.at < LAPSES_AFTER


def standing(history: History, name: str) -> WorkProgress:
    """Raises `KeyError` if no work of this name was set."""
    settings = _settings(history)
    found = _assignment(history, settings, name)
    return WorkProgress(found.done, found.needs)


def all_work(history: History, since: int = 0) -> list[Assignment]:
    """What was set and not withdrawn, oldest first."""
    settings, withdrawn = _settings(history), {each.name for each in history.read(SetWork) if each.work is None}
    names = (name for name, (_, at) in settings.items() if at >= since and name not in withdrawn)
    return [_assignment(history, settings, name) for name in names]


def current_work(history: History, now: int) -> list[Assignment]:
    """What has not lapsed, each work once. The latest sitting's comes first, in the order in which it was set."""
    once = {each.work: each for each in all_work(history, now - LAPSES_AFTER + 1)}.values()
    latest = max((each.at for each in once), default=0)
    return sorted(once, key=lambda each: ((latest - each.at) // _SITTING, each.at))


def _settings(history: History) -> dict[str, tuple[WorkItem, int]]:
    found = {}
    for each in history.read(SetWork):
        try:
            found[each.name] = WorkItem.parse(each.work or ""), each.at
        except ReversiError:
            # A withdrawal, or work from a newer release.
            continue
    return found


def _assignment(history: History, settings: dict[str, tuple[WorkItem, int]], name: str) -> Assignment:
    work, at = settings[name]
    subject = work.subjects[0]
    if work.kind == "opponent":
        margins = [each.margin for _, each in ended_games(history) if each.level == subject and each.at >= at]
        return Assignment(name, work, at, min(len(margins), 1), won=max(margins) > 0 if margins else None)
    # What a pupil had done already counts, unless the work is set again in order to be done again.
    is_again = any(other == work and earlier < at - _SITTING for other, earlier in settings.values())
    if work.kind == "lesson":
        tries = [
            each for each in history.read(LessonTried, LessonTried.SHELF) if each.lesson == subject and each.at >= at
        ]
        done = min(practice.solved_tasks(history).get(subject, 0), work.needs)
        if is_again and practice.lessons_done(history).get(subject, at) < at:
            done = min(max((each.task for each in tries if each.right), default=0), work.needs)
        is_beyond = any(len(each) >= LessonTried.MOST_WRONG for each in practice.wrong_tries(tries).values())
        return Assignment(name, work, at, done, is_beyond=is_beyond and done < work.needs)
    unsolved, untried = _puzzles_left(history.read(PuzzleTried), work.subjects, at, is_again)
    order = tuple(dict.fromkeys([*untried, *unsolved]))
    return Assignment(name, work, at, work.needs - len(order), is_beyond=bool(order and not untried), unsolved=order)


def _puzzles_left(
    tries: Sequence[PuzzleTried], puzzles: Sequence[str], at: int, is_again: bool
) -> tuple[list[str], list[str]]:
    """Those that are unsolved, and those of them that are also untried."""
    solved = {each.puzzle for each in tries if each.solved and (each.at >= at or not is_again)}
    tried = {each.puzzle for each in tries if each.at >= at}
    unsolved = [each for each in puzzles if each not in solved]
    return unsolved, [each for each in unsolved if each not in tried]
