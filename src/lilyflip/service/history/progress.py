"""A player's progress, from their history."""

from dataclasses import dataclass, replace
from typing import Literal

from lilyflip.history.entries import PuzzleTried
from lilyflip.history.games import all_games
from lilyflip.history.shelves import History
from lilyflip.progress import badges, games, practice
from lilyflip.progress.record import Record, read_record
from lilyflip.progress.set_work import current_work
from lilyflip.service.history.requests import HistoryRequest
from lilyflip.service.progress import ProgressView, describe_progress
from lilyflip.service.views import View

_WORTH_KEEPING = 2
_JUST_NOW_MS = 5000


@dataclass(frozen=True, kw_only=True)
class SummaryRequest(HistoryRequest):
    exported: int = 0
    """When the history was last exported."""


@dataclass(frozen=True, kw_only=True)
class BadgesRequest(HistoryRequest):
    after: Literal["game", "lesson", "puzzle", "endgame"]
    """What the player has just finished."""


@dataclass(frozen=True)
class ProgressSummary(View):
    progress: ProgressView
    games: int
    """How many have ended."""
    won: int
    mixed: list[int]
    """Won, drawn and lost, of the games in which Hop's level changed or that began half played."""
    uncounted: int
    """How many games with Hop say nothing of the player's strength."""
    puzzles: int
    endgames: int
    last_game: str | None
    """The one that ended last."""
    last_played: int | None
    unseen: list[str]
    """The games that are still to be looked through for ideas."""
    is_worth_exporting: bool


def summary(request: SummaryRequest, history: History) -> ProgressSummary:
    """What the whole history adds up to, and one next step."""
    record = record_of(request, history)
    ended, (_, unseen) = games.ended_games(history), games.recent_ideas(history)
    mixed = [(each.margin > 0) - (each.margin < 0) for each in record.results if each.level is None]
    times = [*(each.changed for each in all_games(history)[:1]), *(each.at for each in history.read(PuzzleTried)[-1:])]
    return ProgressSummary(
        progress=describe_progress(record, request),
        games=len(ended),
        won=sum(each.margin > 0 for each in record.results),
        mixed=[mixed.count(sign) for sign in (1, 0, -1)],
        uncounted=sum(not each.counts and each.level != "people" for each in record.results),
        puzzles=record.puzzles,
        endgames=record.endgames,
        last_game=ended[-1][0].game if ended else None,
        last_played=max(times, default=None),
        unseen=list(unseen),
        is_worth_exporting=sum(outcome.at > request.exported for _, outcome in ended) >= _WORTH_KEEPING,
    )


def new_badges(request: BadgesRequest, history: History) -> dict[str, str]:
    """Those that were earned just now, with the words that say so."""
    record = record_of(request, history)
    lately = {lesson for lesson, at in practice.lessons_done(history).items() if request.now - at < _JUST_NOW_MS}
    before = {
        "game": replace(record, results=record.results[:-1]),
        "lesson": replace(
            record, solved_tasks={key: each for key, each in record.solved_tasks.items() if key not in lately}
        ),
        "puzzle": replace(record, puzzles=record.puzzles - 1),
        "endgame": replace(record, endgames=record.endgames - 1),
    }[request.after]
    return {name: request.voice_as(None).say(badges.news(name)) for name in badges.gained(before, record)}


def record_of(request: HistoryRequest, history: History) -> Record:
    record = read_record(history, request.today)
    return replace(record, work=[each.work for each in current_work(history, request.now) if each.is_open(request.now)])
