"""Where the player is on the path."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.history.entries import LessonStep, PuzzleTried
from lilyflip.history.shelves import History
from lilyflip.opponents.ladder import Opponent
from lilyflip.progress import placing
from lilyflip.progress.next_step import way_on
from lilyflip.progress.path import Activity, steps_ahead, stops
from lilyflip.progress.practice import skip_lessons
from lilyflip.progress.puzzles import Puzzles
from lilyflip.rules import Color
from lilyflip.service.history.progress import record_of
from lilyflip.service.history.requests import HistoryRequest
from lilyflip.service.history.set_work import WorkRow, work_rows
from lilyflip.service.progress import NextStepView, describe_step
from lilyflip.service.puzzles import PuzzleId
from lilyflip.service.requests import Within
from lilyflip.service.views import View


@dataclass(frozen=True)
class PathStep(View):
    activity: Activity
    subject: str
    done: int
    """Tasks, puzzles or wins."""
    needs: int
    is_next: bool


@dataclass(frozen=True)
class StopView(View):
    opponent: Opponent
    steps: list[PathStep]
    is_beaten: bool
    """With little help."""


@dataclass(frozen=True)
class PathView(View):
    stops: list[StopView]
    here: Opponent | None
    """The stop at which the player is. Null at the top."""
    next: NextStepView
    work: list[WorkRow]
    """What was set in the past two weeks."""


@dataclass(frozen=True, kw_only=True)
class PlacingRequest(HistoryRequest):
    passed: Annotated[tuple[bool, ...], Within(max_length=placing.MOST_TRIALS)] = ()
    """For each puzzle so far, whether it was solved with no wrong try and no help."""


@dataclass(frozen=True)
class Trial(View):
    puzzle: PuzzleId | None
    """Null once the place is found, and the lessons before it are marked as skipped."""


def path(request: HistoryRequest, history: History) -> PathView:
    """What is done, and what is next."""
    record = record_of(request, history)
    ahead, onward = steps_ahead(record), way_on(record)
    undone = (step for stop in stops() for step in stop.steps if not step.is_done(record))
    marked = next((step for step in (*ahead[:1], *undone) if step[:2] == (onward.activity, onward.subject)), None)
    beaten = {each.level for each in record.results if each.is_own_win}
    return PathView(
        stops=[
            StopView(
                opponent,
                [
                    PathStep(each.activity, each.subject, each.done_by(record), each.needs, each is marked)
                    for each in steps
                ],
                opponent in beaten,
            )
            for opponent, steps in stops()
        ],
        here=next((stop.opponent for stop in stops() if ahead and ahead[0] in stop.steps), None),
        next=describe_step(onward, request.voice_as(Color.WHITE)),
        work=work_rows(history, request.now, request.voice_as(Color.WHITE)),
    )


def place(request: PlacingRequest, history: History) -> Trial:
    """The next of the puzzles that find a player's place."""
    history.require(PuzzleTried.kind, LessonStep.kind)
    puzzle = placing.trial_after(request.passed, Puzzles(history).results)
    if puzzle is None:
        skip_lessons(history, placing.lessons_passed(request.passed), request.as_deed)
    return Trial(puzzle)
