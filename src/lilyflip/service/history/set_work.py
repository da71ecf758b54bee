"""Set work, as a pupil's pages show it."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.history.shelves import History
from lilyflip.language import Voice
from lilyflip.progress.pupil import standing_words
from lilyflip.progress.set_work import WorkItem, current_work
from lilyflip.service.history.requests import HistoryRequest
from lilyflip.service.puzzles import PuzzleId
from lilyflip.service.requests import Within
from lilyflip.service.views import View

WorkText = Annotated[str, Within(max_length=200)]


@dataclass(frozen=True)
class WorkRow(View):
    work: str
    title: str
    standing: str
    is_done: bool


@dataclass(frozen=True, kw_only=True)
class WorkRequest(HistoryRequest):
    work: WorkText


@dataclass(frozen=True)
class PuzzleSet(View):
    puzzles: list[PuzzleId]
    """Empty for work of another kind."""
    to_play: list[PuzzleId]
    """Those not yet tried and then the other unsolved ones, or all if the set is done or was not set."""


def work_rows(history: History, now: int, voice: Voice) -> list[WorkRow]:
    return [
        WorkRow(str(each.work), voice.text(each.work.title), voice.text(standing_words(each)), each.is_done)
        for each in current_work(history, now)
    ]


def open_work(request: WorkRequest, history: History) -> PuzzleSet:
    """Checks the text of some work, and gives its puzzles."""
    work = WorkItem.parse(request.work)
    puzzles = list(work.subjects) if work.kind == "puzzles" else []
    unsolved = [name for each in current_work(history, request.now) if each.work == work for name in each.unsolved]
    return PuzzleSet(puzzles, unsolved or puzzles)
