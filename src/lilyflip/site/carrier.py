"""The service's carrier in a browser's worker: requests and answers as JSON text."""

import gc
import json
import sys
from collections.abc import Callable
from datetime import date
from enum import Enum
from importlib import resources
from itertools import product
from pathlib import Path
from typing import Protocol

from dacite import Config, DaciteError, from_dict

from lilyflip.coach.review.cached_judge import Memory
from lilyflip.coach.scores import packed
from lilyflip.engine.evaluation import weights
from lilyflip.errors import ReversiError, message_of
from lilyflip.language import Look, catalogue
from lilyflip.language.languages import ENGLISH
from lilyflip.rules import Position, Scoring
from lilyflip.service.operations import OPERATIONS, encode, encode_event
from lilyflip.service.requests import error_voice
from lilyflip.service.work import Effort, Work

_READING = Config({date: date.fromisoformat}, cast=[Enum, tuple], strict=True)
_SHELVES: dict[str, object] = {
    "shelves": ["games", "ideas", "mistakes", "lessons", "puzzles", "endgames", "openings", "studies"]
}
_WARM_UP: dict[str, dict[str, object]] = {
    "explore/line": {"moves": ["f5", "d6"]},
    "lessons": {},
    "puzzles/next": {},
    "endgames/open": {"empties": 6},
    "openings/open": {"opening": "tiger", "color": "white"},
    **{f"history/{name}": _SHELVES for name in ("table", "games", "progress", "lessons", "endgames", "openings")},
    "history/puzzles": {**_SHELVES, "pick": "next"},
}
_warmed: set[str] = set()
_LONG = {Effort.MASTER, Effort.REVIEW, Effort.DEEP, Effort.MISTAKES}
_WIPED_AT_ONCE = 2**18
_COPIES_OF_WEIGHTS = 5
_MEMORY = Memory()


class JobHost(Protocol):
    """What workers/worker.js lends a job."""

    is_cancelled: Callable[[], bool]
    say_long: Callable[[], object]
    """The page will cancel such a job for a tap, and then ask again."""


class _Flag:
    def __init__(self, page: JobHost) -> None:
        self.is_set = page.is_cancelled


def answer(name: str, request_text: str, send: Callable[[str], object], page: JobHost | None = None) -> str | None:
    """Send the view, or each event of a stream. If the request is refused or cancelled, return the cause."""
    operation = OPERATIONS[name]
    try:
        request = from_dict(operation.request_type, json.loads(request_text), _READING)
    except (DaciteError, TypeError, ValueError) as error:
        return str(error)
    if page and operation.effort_of(request) in _LONG:
        page.say_long()
    try:
        found = operation.run(request, Work(_Flag(page) if page else None, is_shared=False, memory=_MEMORY))
        for view in map(encode_event, found) if operation.streams else [encode(found)]:
            send(view.decode())
            # Judging leaves cycles behind, and the memory that they take meanwhile is never given back.
            if page:
                gc.collect(1)
    except ReversiError as error:
        return error_voice(request).text(message_of(error))
    return None


def warm_up(language: str = ENGLISH) -> bool:
    """Load what is slow to load, for the snapshot to hold, and say whether any of it was new.

    Nothing here may search, since the core comes later.
    """
    if language in _warmed:
        return False
    for file in (resources.files("lilyflip.language") / "locales" / language).iterdir():
        if file.is_file():
            catalogue.preload(language, file.name.removesuffix(".ftl"))
    for (name, request), look in product(_WARM_UP.items(), Look):
        answer(name, json.dumps({**request, "look": look, "language": language}), len)
    answer("import", json.dumps({"content": "ZjVmNQ=="}), len)
    packed.key_for(Position.start(), Scoring.DISCS, deep=False)
    _warmed.add(language)
    # All this lasts, and would only slow each later collection.
    gc.collect()
    gc.freeze()
    return True


def load_weights() -> None:
    """Hand them to the core, so that its snapshot holds them, and later starts need no file."""
    for rough in (False, True):
        weights.evaluation(weights.SHIPPED, rough)
    # The memory that they passed through is wiped, since zeros cost a snapshot nothing.
    wiped = [
        bytearray(_WIPED_AT_ONCE) for _ in range(_COPIES_OF_WEIGHTS * weights.SHIPPED.stat().st_size // _WIPED_AT_ONCE)
    ]
    wiped.clear()


def drop_loaded_code() -> None:
    """Pyodide's disk is in memory, and a module's file is never read twice."""
    for module in list(sys.modules.values()):
        if (file := Path(getattr(module, "__file__", None) or "")).suffix == ".pyc" and file.is_file():
            file.unlink()
