"""What all entries share, and those of practice. `saved_games` has the entries of games."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from lilyflip.puzzles.puzzle import DIFFICULTIES, ID_LENGTH
from lilyflip.rules import Color

Name = Annotated[str, r"[A-Za-z0-9_.-]{1,80}"]
Time = Annotated[int, range(2**44)]
"""Milliseconds since 1970."""
Count = Annotated[int, range(2**48)]
PositionId = Annotated[str, f"[0-9a-f]{{{ID_LENGTH}}}"]
Transcript = Annotated[str, "(?:[a-h][1-8]){0,64}"]
Difficulty = Annotated[int, DIFFICULTIES]
WorkText = Annotated[str, r"[a-z0-9.-]{1,200}"]
"""`progress.set_work.WorkItem` reads it."""
State = Literal["kept", "deleted", "erased"]

# Of the versions of one thing. It keeps the cost of a made-up history in bounds, and only ever keeps a version more.
_MOST_COMPARED = 50
DAY = 24 * 60 * 60 * 1000
BIN_DAYS = 30
"""How long something that was deleted can be put back."""
STUDY_OPENING = "study."
"""Before a study's id, it makes the id of an opening in the trainer."""


def name_for(*facts: object) -> str:
    """The same on every device, so that doing a thing twice makes one entry."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:12]


@dataclass(frozen=True, kw_only=True)
class Deed:
    """What all of `deeds` share."""

    writer: Name
    """A random name for one opening of one page."""
    count: Count
    """Goes up with each of that writer's deeds."""
    at: Time
    day: date
    """Where the player is."""

    @property
    def id(self) -> str:
        return name_for(self.writer, self.count)


@dataclass(frozen=True, kw_only=True)
class Entry:
    kind: ClassVar[str]
    is_cache: ClassVar[bool] = False
    """Whether it is worked out from another entry. An import ignores it, and makes it again."""

    id: Name
    at: Time

    @property
    def shelf(self) -> str:
        """Where it is kept. A page sends only the shelves that it needs."""
        return self.kind

    def digests(self) -> Sequence["Entry"]:
        return ()

    @classmethod
    def compacted(cls, entries: Sequence[Self]) -> Sequence[Self]:
        """Of a shelf's entries, oldest first, those that nothing has superseded."""
        return entries


@dataclass(frozen=True, kw_only=True)
class Version(Entry):
    """The whole of something that can change, as it stood once. A change is a new version."""

    subject: Name
    seen: dict[Name, Count] = field(default_factory=dict)
    """How many deeds of each page went into it. This tells a later version from one that went another way."""
    step: Count = 0
    """How many versions led to it."""
    state: State = "kept"

    @property
    def rank(self) -> tuple[int | str, ...]:
        """The highest version is the one in force. Each ranks above all that led to it."""
        return self.step, self.at, self.id

    def has_seen(self, seen: dict[str, int]) -> bool:
        return all(self.seen.get(writer, -1) >= count for writer, count in seen.items())

    @classmethod
    def compacted(cls, entries: Sequence[Self]) -> Sequence[Self]:
        kept = {each.id for versions in by_subject(entries).values() for each in versions}
        return [each for each in entries if each.id in kept]


V = TypeVar("V", bound=Version)


def by_subject(versions: Iterable[V]) -> dict[str, list[V]]:
    """For each subject, the version in force, and then any that went another way. Erasing leaves none of those."""
    found: dict[str, list[V]] = {}
    for version in sorted(versions, key=lambda each: each.rank, reverse=True):
        higher = found.setdefault(version.subject, [])
        if not (higher and higher[0].state == "erased") and not any(
            each.has_seen(version.seen) for each in higher[:_MOST_COMPARED]
        ):
            higher.append(version)
    return found


def following(before: V, after: V, deed: Deed, absorbed: Iterable[V] = ()) -> V:
    """`after`, as the version that a deed makes of `before`. It is the later even if the clock has been put back."""
    seen = {deed.writer: deed.count}
    for writer, count in (item for each in (before, *absorbed) for item in each.seen.items()):
        seen[writer] = max(count, seen.get(writer, 0))
    name = name_for(before.id, deed.id)
    return replace(after, id=name, at=max(deed.at, before.at + 1), seen=seen, step=before.step + 1)


def is_expired(deleted: int, now: int) -> bool:
    return now - deleted > BIN_DAYS * DAY


@dataclass(frozen=True, kw_only=True)
class Study(Version):
    kind = "studies"

    name: Annotated[str, ".{0,200}"] = ""
    fragment: Annotated[str, ".{0,100000}"] = ""
    """Of a link to the analysis board."""
    saved: Time = 0


@dataclass(frozen=True, kw_only=True)
class LessonStep(Entry):
    kind = "lessons"

    lesson: Name
    solved: Count = 0
    """How many of its tasks are solved, from the first."""
    skipped: bool = False


@dataclass(frozen=True, kw_only=True)
class LessonTried(Entry):
    """A try at a lesson's task, even in a lesson that is done."""

    kind = "tasks"
    SHELF: ClassVar = LessonStep.kind
    MOST_WRONG: ClassVar = 6

    lesson: Name
    task: Count
    right: bool

    @property
    def shelf(self) -> str:
        return self.SHELF

    @classmethod
    def compacted(cls, entries: Sequence[Self]) -> Sequence[Self]:
        """For each task, the latest right try and the last few wrong ones after it."""
        right: dict[tuple[str, int], str] = {}
        wrong: dict[tuple[str, int], list[str]] = {}
        for each in entries:
            if each.right:
                right[each.lesson, each.task], wrong[each.lesson, each.task] = each.id, []
            else:
                wrong.setdefault((each.lesson, each.task), []).append(each.id)
        kept = {*right.values(), *(name for names in wrong.values() for name in names[-cls.MOST_WRONG :])}
        return [each for each in entries if each.id in kept]


@dataclass(frozen=True, kw_only=True)
class SetWork(Entry):
    """Work that was set, by a teacher or a link, or its withdrawal."""

    kind = "work"

    name: Name
    work: WorkText | None
    """None withdraws the work of this name."""


@dataclass(frozen=True, kw_only=True)
class PuzzleTried(Entry):
    """A go at a puzzle, or what came of it after a slip."""

    kind = "puzzles"

    puzzle: PositionId
    difficulty: Difficulty | None = None
    """None for one of the player's own mistakes."""
    day: date
    clean: bool | None = None
    """Whether it was solved with no wrong try and no help. None for practice, which can spoil nothing."""
    solved: bool = False
    daily: bool = False
    """Whether it was solved as the puzzle of its day."""
    rated: bool = True
    """Only the beginning of a go moves the player's level."""
    games: tuple[Name, ...] | None = None
    """For one's own mistake, the games in which it had been found. None stands for all that were played earlier."""


@dataclass(frozen=True, kw_only=True)
class OpeningTry(Entry):
    """A move that was missed in the trainer, or got right when it came back."""

    kind = "openings"

    place: PositionId
    opening: Name
    color: Color
    moves: Transcript
    day: date
    missed: bool


@dataclass(frozen=True, kw_only=True)
class RepertoireChoice(Entry):
    """A study was put into the player's repertoire for one side, or taken out."""

    kind = "repertoire"
    SHELF: ClassVar = OpeningTry.kind

    opening: Name
    color: Color
    is_in: bool

    @property
    def shelf(self) -> str:
        return self.SHELF


@dataclass(frozen=True, kw_only=True)
class EndgamesPlayed(Entry):
    kind = "endgames"

    empties: Annotated[int, range(65)]
    first: Count
    last: Count
    """The numbers of the positions. Only a total from before there were histories covers more than one."""
    won: Count


@dataclass(frozen=True, kw_only=True)
class MixedEndgame(Entry):
    """One that may have been drawn or lost from the start. It is never among the endgames won."""

    kind = "mixed-endgames"

    empties: Annotated[int, range(65)]
    number: Count
    best: bool
    """Whether the player got the best result that there was, without being shown a move."""

    @property
    def shelf(self) -> str:
        return EndgamesPlayed.kind


@dataclass(frozen=True, kw_only=True)
class LineCounted(Entry):
    """An answer in the counting drill."""

    kind = "counting"

    length: Annotated[int, range(1, 65)]
    number: Count
    right: bool

    @property
    def shelf(self) -> str:
        return EndgamesPlayed.kind
