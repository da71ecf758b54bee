"""What every operation on a history shares: its deeds are recorded first, and the changes go back with the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Generic, TypeVar, get_type_hints

from lilyflip.history.entries import Deed
from lilyflip.history.games import erase_leftovers
from lilyflip.history.shelves import Change, History, MissingShelvesError
from lilyflip.progress.recording import record
from lilyflip.service.requests import Request, Within, WordedRequest
from lilyflip.service.views import View
from lilyflip.service.work import Effort, Work

T = TypeVar("T")

MAX_HISTORY_BYTES = 12 * 2**20
Name = Annotated[str, Within(pattern=r"^[A-Za-z0-9_.-]{1,80}$")]
Text = Annotated[str, Within(max_length=200)]

_COACHING_CHARACTERS = 2**20


@dataclass(frozen=True)
class Bundle(Request):
    shelf: Text
    name: Text
    text: str


@dataclass(frozen=True)
class WaitingDeed(Request):
    name: Text
    text: str


Bundles = Annotated[tuple[Bundle, ...], Within(max_length=5000)]


@dataclass(frozen=True, kw_only=True)
class HistoryRequest(WordedRequest):
    shelves: Annotated[tuple[Text, ...], Within(max_length=2000)] = ()
    """Those whose bundles are all here."""
    bundles: Bundles = ()
    deeds: Annotated[tuple[WaitingDeed, ...], Within(max_length=1000)] = ()
    is_whole: bool = True
    """False if the browser could not read all that it has stored."""
    undoable: Name | None = None
    """The import that can still be undone."""
    now: Annotated[int, Within(ge=0, lt=2**43)] = 0
    today: date = date.min
    writer: Name = "program"
    """A random name for this request."""

    @property
    def as_deed(self) -> Deed:
        """For a change that the request itself causes."""
        return Deed(writer=self.writer, count=0, at=self.now, day=self.today)

    def size(self) -> int:
        return sum(len(each.text) for each in self.bundles) + sum(len(each.text) for each in self.deeds)

    def effort(self) -> Effort:
        return Effort.COACHING if self.size() < _COACHING_CHARACTERS else Effort.FILE


@dataclass(frozen=True)
class HistoryView(View, Generic[T]):
    needs: list[str]
    """Shelves that the request must also bring. If there are any, nothing has been done."""
    view: T | None
    changes: list[Change]
    """For the browser to store, in order."""
    done: list[str]
    """The deeds that it can then forget."""
    has_damage: bool
    gone: list[str]
    """The games that have been deleted, whose scores the browser must forget."""


def with_history(answer: Callable[[Any, History], Any]) -> Callable[[Any, Work], Any]:
    """Makes an operation of a function from a request and a history to a view."""

    def run(request: HistoryRequest, _work: Work) -> HistoryView[object]:
        shelves: dict[str, dict[str, str]] = {shelf: {} for shelf in request.shelves}
        for each in request.bundles:
            shelves.setdefault(each.shelf, {})[each.name] = each.text
        history = History(shelves, request.undoable)
        try:
            done = record(history, {each.name: each.text for each in request.deeds}, request.is_whole)
            view = answer(request, history)
            erase_leftovers(history)
        except MissingShelvesError as missing:
            return HistoryView(list(missing.shelves), None, [], [], False, [])
        return HistoryView([], view, history.changes(), done, history.has_damage, history.gone())

    hints = get_type_hints(answer)
    run.__name__, run.__doc__ = answer.__name__, answer.__doc__
    run.__annotations__ = {"request": hints["request"], "return": HistoryView[hints["return"]]}  # type: ignore[valid-type]
    return run


def record_only(request: HistoryRequest, _history: History) -> bool:
    """Records the deeds, and says nothing else."""
    return True
