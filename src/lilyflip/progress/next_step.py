"""The one thing that a player might best do next: set work, or the path's next step unless that is out of reach."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lilyflip.engine import Level
from lilyflip.history.saved_games import MATCH_ME
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message
from lilyflip.lessons.course import course
from lilyflip.opponents.ladder import LADDER
from lilyflip.progress.ideas import weak_ideas
from lilyflip.progress.path import Activity, Step, steps_ahead, stops, within_reach
from lilyflip.progress.record import Record
from lilyflip.progress.results import GameResult
from lilyflip.progress.set_work import opponent_facts

_HARD_RUN = 2


class NextStep(NamedTuple):
    activity: Activity
    sentence: Message
    label: Message
    subject: str | None = None
    """The level to play at, the lesson, the puzzles' theme, or the text of set work."""


def next_step(record: Record) -> NextStep:
    if record.work:
        return way_on(record)
    if not (record.results or record.solved_tasks or record.skipped):
        return _step(Activity.PLAY, "first", Level.EASY)
    return _review(record.results) or way_on(record)


def way_on(record: Record) -> NextStep:
    """Set work, or the next step on the path, or one that helps a player who is not ready for that."""
    if record.work:
        work = record.work[0]
        # The theme would not fit on a button.
        label = Message("work.puzzles", count=work.needs) if work.kind == "puzzles" else work.title
        return NextStep(Activity.WORK, Message("progress.work"), label, str(work))
    step = next(iter(steps_ahead(record)), None)
    if step is None:
        return _game("again", Level.MASTER) if record.has_solved_todays else _step(Activity.DAILY, "daily")
    if step.activity is not Activity.PLAY:
        return _practice(step)
    losses = list(takewhile(lambda each: each.margin < 0, reversed(record.results)))
    run, fair = sum(each.level == step.subject for each in losses), within_reach(record)
    if step.subject in fair and run < _HARD_RUN:
        return _game("again" if run else "harder" if record.results else "first", step.subject)
    if practice := _practice_near(step.subject, record):
        return practice
    return _game("build-up", fair[-1]) if fair and not losses else _step(Activity.PLAY, "gentler", MATCH_ME)


def _review(results: Sequence[GameResult]) -> NextStep | None:
    """After a loss on the board. Someone who passed over that offer gets another kind the next time."""
    passed_over = takewhile(lambda each: each.margin < 0 and not (each.reviewed or each.stopped), reversed(results))
    return _step(Activity.REVIEW, "review") if len(list(passed_over)) % 2 else None


def _practice_near(opponent: str, record: Record) -> NextStep | None:
    """An earlier lesson that the player's games show a need of, or else what is left at the stops on either side."""
    place = LADDER.index(opponent)
    reached = [lesson for stop in stops()[: place + 2] for lesson in stop.lessons]
    for lesson in (course()[IDEAS[tally.idea].lesson] for tally in weak_ideas(record.ideas)):
        if lesson.id in reached and not record.has_done(lesson):
            return _step(Activity.LESSON, "needed", lesson.id, title=lesson.title)
    # Whoever has finished a game knows the rules.
    near = (stop for stop in stops()[max(place - 1, 1) : place + 2] if not stop.is_skipped(record))
    return next((_practice(step) for stop in near for step in stop.steps[:-1] if not step.is_done(record)), None)


def _practice(step: Step) -> NextStep:
    if step.activity is Activity.LESSON:
        return _step(step.activity, "lesson", step.subject, title=course()[step.subject].title)
    return _step(step.activity, "puzzles", step.subject)


def _game(case: str, opponent: str) -> NextStep:
    return _step(Activity.PLAY, case, opponent, **opponent_facts(opponent))


def _step(activity: Activity, case: str, subject: str | None = None, **facts: object) -> NextStep:
    return NextStep(activity, Message(f"progress.{case}", **facts), Message(f"progress.{case}.label", **facts), subject)
