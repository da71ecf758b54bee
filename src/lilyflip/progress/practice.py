"""How a history stands with lessons, endgames and the opening trainer."""

from collections.abc import Iterable, Mapping, Set
from datetime import date
from typing import NamedTuple

from lilyflip.history.deeds import ChooseRepertoire, DoLesson, PlayEndgame, TryOpening
from lilyflip.history.entries import (
    STUDY_OPENING,
    Deed,
    EndgamesPlayed,
    LessonStep,
    LessonTried,
    MixedEndgame,
    OpeningTry,
    RepertoireChoice,
    name_for,
)
from lilyflip.history.shelves import History
from lilyflip.lessons.course import course
from lilyflip.puzzles.repetition import Miss, due_in_trainer
from lilyflip.rules import Color

_LATELY_MS = 14 * 24 * 60 * 60 * 1000
_LATEST_LESSONS = 3


def solved_tasks(history: History) -> Mapping[str, int]:
    return {each.lesson: each.solved for each in sorted(history.read(LessonStep), key=lambda each: each.solved)}


def skipped_lessons(history: History) -> Set[str]:
    return {each.lesson for each in history.read(LessonStep) if each.skipped}


def lessons_done(history: History) -> dict[str, int]:
    """When each finished lesson was first finished, the latest first."""
    steps = (each for each in history.read(LessonStep) if each.lesson in course())
    finished = sorted(
        (each for each in steps if each.solved >= len(course()[each.lesson].tasks)), key=lambda each: -each.at
    )
    return dict(sorted({each.lesson: each.at for each in finished}.items(), key=lambda pair: -pair[1]))


def lately_done(history: History, now: int) -> list[str]:
    return [lesson for lesson, at in lessons_done(history).items() if now - at < _LATELY_MS][:_LATEST_LESSONS]


def record_lesson(history: History, deed: DoLesson) -> None:
    if deed.kind == "skip-rules":
        skip_lessons(history, (each.id for each in course().values() if not each.theme), deed)
    elif deed.lesson:
        right, tries = deed.kind == "lesson", history.read(LessonTried, LessonTried.SHELF)
        if right and deed.task > solved_tasks(history).get(deed.lesson, 0):
            history.add(LessonStep(id=deed.id, at=deed.at, lesson=deed.lesson, solved=deed.task))
        if all(each.id != name_for(deed.id) for each in tries):
            history.add(LessonTried(id=name_for(deed.id), at=deed.at, lesson=deed.lesson, task=deed.task, right=right))


def wrong_tries(tries: Iterable[LessonTried]) -> dict[tuple[str, int], list[LessonTried]]:
    """By lesson and task. A history holds only those since the task was last solved."""
    found: dict[tuple[str, int], list[LessonTried]] = {}
    for each in (each for each in tries if not each.right):
        found.setdefault((each.lesson, each.task), []).append(each)
    return found


def skip_lessons(history: History, lessons: Iterable[str], deed: Deed) -> None:
    skipped = skipped_lessons(history)
    for name in (each for each in lessons if each not in skipped):
        history.add(LessonStep(id=name_for(deed.id, name), at=deed.at, lesson=name, skipped=True))


class Endgames(NamedTuple):
    """Of one size."""

    next: int = 0
    """The number of the position that comes next."""
    won: int = 0


def endgames_by_size(history: History) -> dict[int, Endgames]:
    """The size that was played last comes last. A position that was won twice counts once."""
    played, sizes = history.read(EndgamesPlayed), {}
    for size in reversed(dict.fromkeys(each.empties for each in reversed(played))):
        ours = [each for each in played if each.empties == size]
        won = {each.last for each in ours if each.won and each.first == each.last}
        totals = [each for each in ours if each.first < each.last]
        covered, total = (
            max((each.last + 1 for each in totals), default=0),
            max((each.won for each in totals), default=0),
        )
        # Position 0 on its own may be an earlier total.
        within = min(total + sum(0 < number < covered for number in won), covered)
        sizes[size] = Endgames(max(each.last for each in ours) + 1, within + sum(number >= covered for number in won))
    return sizes


def mixed_by_size(history: History) -> dict[int, Endgames]:
    """As `endgames_by_size`, where `won` is how many ended in the best result that there was."""
    played = history.read(MixedEndgame, EndgamesPlayed.kind)
    return {
        size: Endgames(
            max(each.number for each in played if each.empties == size) + 1,
            len({each.number for each in played if each.empties == size and each.best}),
        )
        for size in reversed(dict.fromkeys(each.empties for each in reversed(played)))
    }


def was_last_mixed(history: History) -> bool:
    latest = [*history.read(EndgamesPlayed)[-1:], *history.read(MixedEndgame, EndgamesPlayed.kind)[-1:]]
    return isinstance(max(latest, key=lambda each: each.at, default=None), MixedEndgame)


def record_endgame(history: History, deed: PlayEndgame) -> None:
    empties, number = deed.empties, deed.number
    history.add(
        MixedEndgame(id=deed.id, at=deed.at, empties=empties, number=number, best=deed.won)
        if deed.mixed
        else EndgamesPlayed(id=deed.id, at=deed.at, empties=empties, first=number, last=number, won=int(deed.won))
    )


def opening_misses(history: History) -> dict[str, tuple[OpeningTry, list[date]]]:
    """The latest miss at each place, and the days on which it has been got right since. The latest tried comes last."""
    misses: dict[str, tuple[OpeningTry, list[date]]] = {}
    for each in history.read(OpeningTry):
        if each.missed:
            misses.pop(each.place, None)
            misses[each.place] = each, []
        elif each.place in misses:
            miss, days = misses.pop(each.place)
            misses[each.place] = miss, sorted({*days, each.day})
    return misses


def due_openings(history: History, today: date) -> list[OpeningTry]:
    """The earliest in its line comes first, since playing on from there may meet the others."""
    misses = opening_misses(history)
    due = due_in_trainer([Miss(place, miss.day, days) for place, (miss, days) in reversed(misses.items())], today)
    return sorted((misses[place][0] for place in due), key=lambda each: len(each.moves))


def repertoire_choices(history: History) -> dict[tuple[str, Color], bool]:
    """Whether each study that has been drilled or chosen for a side is in the repertoire."""
    return {(each.opening, each.color): each.is_in for each in history.read(RepertoireChoice, RepertoireChoice.SHELF)}


def record_repertoire(history: History, deed: ChooseRepertoire) -> None:
    earlier = history.read(RepertoireChoice, RepertoireChoice.SHELF)
    if all(each.id != deed.id for each in earlier):
        at = max(deed.at, earlier[-1].at + 1) if earlier else deed.at
        history.add(RepertoireChoice(id=deed.id, at=at, opening=deed.opening, color=deed.color, is_in=deed.is_in))


def record_opening(history: History, deed: TryOpening) -> None:
    """Finding the move at the second try is no pass. Drilling a study puts it into the repertoire."""
    if deed.opening.startswith(STUDY_OPENING) and (deed.opening, deed.color) not in repertoire_choices(history):
        # It is dated before anything that the player has chosen, on any device.
        name = name_for(deed.opening, deed.color.value)
        history.add(RepertoireChoice(id=name, at=0, opening=deed.opening, color=deed.color, is_in=True))
    is_due = any(each.place == deed.place for each in due_openings(history, deed.day))
    tries = history.read(OpeningTry)
    if (
        deed.result == "found-again"
        or (deed.result == "found" and not is_due)
        or any(each.id == deed.id for each in tries)
    ):
        return
    history.add(
        OpeningTry(
            id=deed.id,
            at=max(deed.at, tries[-1].at + 1) if tries else deed.at,
            place=deed.place,
            opening=deed.opening,
            color=deed.color,
            moves=deed.moves,
            day=deed.day,
            missed=deed.result != "found",
        )
    )
