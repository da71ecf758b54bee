"""The path: lessons, a few puzzles on each, and then the opponent who falls to them."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from lilyflip.engine import Level
from lilyflip.lessons.course import course
from lilyflip.opponents.creatures import MINDS, Creature
from lilyflip.opponents.ladder import OPPONENTS, Opponent
from lilyflip.opponents.strengths import strengths
from lilyflip.progress.record import Record
from lilyflip.progress.results import MOST_HELP
from lilyflip.progress.strength import estimates_after

PUZZLES = 3
"""For each lesson."""

# A player wins about three games in eight against someone this much stronger, which leaves room for a wrong guess.
_REACH = 65
_STEP = 95
_GAMES_TO_TRUST = 3


class Activity(StrEnum):
    PLAY = "play"
    REVIEW = "review"
    LESSON = "lesson"
    DAILY = "daily"
    PUZZLES = "puzzles"
    WORK = "work"


class Step(NamedTuple):
    activity: Activity
    subject: str
    """The lesson, the puzzles' theme, or the opponent."""
    earlier: int = 0
    """How many puzzles of the theme belong to earlier steps."""

    @property
    def needs(self) -> int:
        if self.activity is Activity.LESSON:
            return len(course()[self.subject].tasks)
        return PUZZLES if self.activity is Activity.PUZZLES else 1

    def done_by(self, record: Record) -> int:
        """Tasks, puzzles or wins."""
        if self.activity is Activity.LESSON:
            done = record.solved_tasks.get(self.subject, 0)
        elif self.activity is Activity.PUZZLES:
            done = max(record.themes.get(self.subject, 0) - self.earlier, 0)
        else:
            done = any(each.level == self.subject and each.margin > 0 for each in record.results)
        return min(int(done), self.needs)

    def is_done(self, record: Record) -> bool:
        return self.done_by(record) == self.needs


class Stop(NamedTuple):
    opponent: Opponent
    steps: Sequence[Step]
    """The last is the game."""

    @property
    def lessons(self) -> list[str]:
        return [step.subject for step in self.steps if step.activity is Activity.LESSON]

    def is_skipped(self, record: Record) -> bool:
        """Whether the player was placed beyond it. To skip the rules is not to beat Easy."""
        return self.opponent is not Level.EASY and bool(self.lessons) and set(self.lessons) <= record.skipped


@cache
def stops() -> Sequence[Stop]:
    """One for each opponent. The rules come before Easy, and the lessons that no creature needs before Hard."""
    rules = [lesson.id for lesson in course().values() if not lesson.theme]
    last: dict[Opponent, str] = {each: MINDS[each].lesson for each in Creature}
    last[Level.EASY], last[Level.MEDIUM], last[Level.HARD] = rules[-1], "looking-ahead", list(course())[-1]
    lessons, themes, found = iter(course().values()), Counter[str](), []
    for opponent in OPPONENTS:
        steps = []
        for lesson in lessons if opponent in last else ():
            steps.append(Step(Activity.LESSON, lesson.id))
            if lesson.theme:
                steps.append(Step(Activity.PUZZLES, lesson.theme, themes[lesson.theme]))
                themes[lesson.theme] += PUZZLES
            if lesson.id == last[opponent]:
                break
        found.append(Stop(opponent, (*steps, Step(Activity.PLAY, opponent))))
    return found


def steps_ahead(record: Record) -> list[Step]:
    """Those not done, from the first stop that the player has not shown to be behind them."""
    knows_rules = bool(record.results or record.themes)
    return [
        step
        for stop in stops()[_first_stop(record) :]
        for step in stop.steps
        if not step.is_done(record)
        and not (step.activity is Activity.LESSON and step.subject in record.skipped)
        and not (step.activity is Activity.LESSON and stop.opponent is Level.EASY and knows_rules)
    ]


def _first_stop(record: Record) -> int:
    """A stop is behind whoever has won there with little help, was placed beyond it, or is clearly stronger."""
    beaten = {each.level for each in record.results if each.is_own_win}
    estimates = list(estimates_after(record.results))
    strength = estimates[-1] if len(estimates) >= _GAMES_TO_TRUST else 0

    def is_behind(stop: Stop) -> bool:
        return stop.is_skipped(record) or stop.opponent in beaten or strengths()[stop.opponent] < strength - 2 * _STEP

    return max((place + 1 for place, stop in enumerate(stops()) if is_behind(stop)), default=0)


def within_reach(record: Record) -> list[Opponent]:
    """The opponents that the player has a fair chance against, weakest first. A newcomer is as strong as Easy."""
    easy = strengths()[Level.EASY]
    *_, strength = easy, *estimates_after(record.results)
    placed = [strengths()[stop.opponent] for stop in stops() if stop.is_skipped(record)]
    # Puzzles say less than games do: they are half believed, and only until a game is lost.
    if placed and all(each.margin > 0 for each in record.results):
        strength = max(strength, (easy + placed[-1]) / 2)
    # Whoever has just won with much help can do the same against the next.
    for last in record.results[-1:]:
        if last.margin > 0 and last.helps > MOST_HELP and isinstance(last.level, Opponent):
            strength = max(strength, strengths()[last.level] + _STEP - _REACH)
    return [each for each in OPPONENTS if strengths()[each] <= strength + _REACH]
