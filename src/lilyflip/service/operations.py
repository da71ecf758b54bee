"""The table of all operations. A carrier, such as the server, needs nothing else to offer them."""

import json
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property
from operator import methodcaller
from typing import Any, get_args, get_origin, get_type_hints

from lilyflip.service import (
    coach,
    counting,
    endgames,
    explore,
    game,
    importing,
    index,
    lessons,
    openings,
    own_games,
    progress,
    puzzles,
    review,
    sheets,
    studies,
    thinking_ahead,
    what_if,
    worksheets,
)
from lilyflip.service.history import operations as history
from lilyflip.service.history.requests import MAX_HISTORY_BYTES, with_history
from lilyflip.service.scores import MAX_REQUEST_BYTES as WITH_SCORES
from lilyflip.service.what_if import VerdictRequest
from lilyflip.service.work import Effort, Work


@dataclass(frozen=True)
class Operation:
    run: Callable[[Any, Work], Any]
    """From a request to a view. One that streams checks its request at once, and returns a generator of views."""
    effort: Effort | Callable[[Any], Effort]
    max_bytes: int = 16 * 1024
    """The limit on a request, as JSON."""

    @cached_property
    def request_type(self) -> Any:
        return get_type_hints(self.run)["request"]

    @cached_property
    def streams(self) -> bool:
        return get_origin(get_type_hints(self.run)["return"]) is Generator

    @property
    def view_type(self) -> Any:
        returned = get_type_hints(self.run)["return"]
        return get_args(returned)[0] if self.streams else returned

    def effort_of(self, request: object) -> Effort:
        return self.effort if isinstance(self.effort, Effort) else self.effort(request)


OPERATIONS = {
    "game": Operation(game.state, Effort.INSTANT),
    "game/reply": Operation(game.reply, game.reply_effort),
    "game/rung": Operation(game.rung, Effort.INSTANT),
    "game/deal": Operation(game.deal, Effort.INSTANT),
    "coach/hint": Operation(coach.hint, Effort.COACHING, WITH_SCORES),
    "coach/ahead": Operation(thinking_ahead.think, Effort.AHEAD, WITH_SCORES),
    "coach/legality": Operation(coach.legality, Effort.INSTANT),
    "coach/why-not": Operation(what_if.why_not, VerdictRequest.effort, WITH_SCORES),
    "coach/warning": Operation(what_if.warning, Effort.COACHING, WITH_SCORES),
    "coach/notice": Operation(what_if.noticing, Effort.COACHING, WITH_SCORES),
    "review": Operation(review.review, review.ReviewRequest.effort, WITH_SCORES),
    "review/attempt": Operation(review.attempt, VerdictRequest.effort, WITH_SCORES),
    "explore/line": Operation(explore.line, Effort.COACHING),
    "explore/values": Operation(explore.values, Effort.COACHING, explore.MAX_REQUEST_BYTES),
    "explore/deepen": Operation(explore.deepen, Effort.DEEP, explore.MAX_REQUEST_BYTES),
    "import": Operation(importing.find_games, importing.import_effort, importing.MAX_REQUEST_BYTES),
    "sheet": Operation(sheets.read, sheets.SheetRequest.effort),
    "import/names": Operation(own_games.names, importing.import_effort, importing.MAX_REQUEST_BYTES),
    "import/own": Operation(own_games.own_games, importing.import_effort, importing.MAX_REQUEST_BYTES),
    "index/read": Operation(index.read_file, Effort.FILE, index.MAX_REQUEST_BYTES),
    "index/build": Operation(index.build_volume, Effort.FILE, index.MAX_REQUEST_BYTES),
    "index/look": Operation(index.look_up, Effort.COACHING, index.MAX_REQUEST_BYTES),
    "lessons": Operation(lessons.lessons, Effort.COACHING),
    "lessons/try": Operation(lessons.try_task, lessons.try_effort),
    "puzzles/next": Operation(puzzles.next_puzzle, Effort.COACHING, puzzles.MAX_REQUEST_BYTES),
    "puzzles/try": Operation(puzzles.try_move, Effort.COACHING, WITH_SCORES),
    "puzzles/mistakes": Operation(puzzles.find_mistakes, Effort.MISTAKES, WITH_SCORES),
    "endgames/open": Operation(endgames.open_endgame, Effort.COACHING),
    "endgames/try": Operation(endgames.try_move, Effort.COACHING),
    "counting/open": Operation(counting.open_line, Effort.COACHING),
    "counting/mark": Operation(counting.mark, Effort.COACHING),
    "openings/open": Operation(openings.open_line, Effort.COACHING, openings.MAX_REQUEST_BYTES),
    "openings/try": Operation(openings.try_move, Effort.COACHING, openings.MAX_REQUEST_BYTES),
    "openings/due": Operation(openings.due_misses, Effort.COACHING, openings.MAX_REQUEST_BYTES),
    "studies/read": Operation(studies.read, Effort.FILE, studies.MAX_REQUEST_BYTES),
    "studies/write": Operation(studies.write, Effort.COACHING, openings.MAX_REQUEST_BYTES),
    "worksheet": Operation(worksheets.worksheet, Effort.COACHING),
    "progress": Operation(progress.progress, Effort.COACHING, progress.MAX_REQUEST_BYTES),
    "progress/margins": Operation(progress.margins, Effort.COACHING, progress.MAX_REQUEST_BYTES),
    **{
        f"history/{name}": Operation(with_history(answer), methodcaller("effort"), MAX_HISTORY_BYTES)
        for name, answer in history.QUESTIONS.items()
    },
    **{f"history/{name}": Operation(run, Effort.FILE, MAX_HISTORY_BYTES) for name, run in history.TRANSFERS.items()},
}


def encode(view: object) -> bytes:
    """A view as JSON."""
    # A user's JSON can hold half of a surrogate pair, which UTF-8 cannot.
    return json.dumps(view, default=vars, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def encode_event(event: object) -> bytes:
    """One view of a stream as JSON, with only the fields that it fills."""
    return encode({name: value for name, value in vars(event).items() if value is not None})
