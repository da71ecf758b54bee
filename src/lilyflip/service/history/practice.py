"""How the player stands with lessons, puzzles, endgames, openings and studies."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lilyflip.errors import ReversiError
from lilyflip.history import studies as saved_studies
from lilyflip.history.entries import LessonStep, PuzzleTry
from lilyflip.history.saved_games import GameDigest, MistakesDigest, squares_in
from lilyflip.history.shelves import History
from lilyflip.lessons.course import course
from lilyflip.openings.names import openings as named_openings
from lilyflip.openings.routes import is_on_line
from lilyflip.progress import practice
from lilyflip.progress.puzzles import Puzzles, mistake_in
from lilyflip.progress.record import Record
from lilyflip.puzzles import picking, returning
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color, Game
from lilyflip.service.history.consulting import HistoryRequest, Name, Text
from lilyflip.service.puzzles import Difficulty, OwnMistake, PuzzleId, own_mistake
from lilyflip.service.requests import SquareName, Within
from lilyflip.service.views import View

_TRAIL = 10
_UNSEEN = 50
_GAMES_OF_A_MISTAKE = 3


@dataclass(frozen=True)
class LessonsSoFar(View):
    solved: dict[str, int]
    """How many tasks of each lesson, from the first."""
    done: list[str]
    """The coach's `knows`."""
    lately: list[str]
    """The few that were done last, in the past two weeks, the latest first."""
    to_do: list[str]
    """Neither done nor skipped, in order."""


@dataclass(frozen=True, kw_only=True)
class PuzzlesRequest(HistoryRequest):
    pick: Literal["next", "own"] | None = None
    """Asks for the puzzle that suits the player, or for the first of their own mistakes that waits."""
    mistake: Text | None = None
    """Asks for this one of their own mistakes."""
    theme: Theme | None = None
    difficulty: Difficulty | None = None


@dataclass(frozen=True)
class Picked(View):
    id: PuzzleId
    games: list[str]
    """For one of the player's own mistakes, the latest games in which it was made."""


@dataclass(frozen=True, kw_only=True)
class MistakeRequest(HistoryRequest):
    id: PuzzleId
    games: Annotated[tuple[Name, ...], Within(max_length=_GAMES_OF_A_MISTAKE)]


@dataclass(frozen=True)
class PuzzlesSoFar(View):
    picked: Picked | None
    solved: int
    days: int
    """Whose puzzle was solved."""
    has_solved_todays: bool
    level: int
    returning: list[str]
    """The misses whose day has come."""
    waiting: int
    """How many of the player's own mistakes."""
    unseen: list[str]
    """The latest games that are still to be looked through."""
    learned: list[Theme]
    """The themes of the lessons that are done."""
    trail: list[Literal["clean", "solved", "unsolved"]]


@dataclass(frozen=True)
class EndgamesSoFar(View):
    empties: int
    next: int
    won: int


@dataclass(frozen=True)
class OpeningPlace(View):
    opening: str
    color: Color
    moves: list[SquareName]


@dataclass(frozen=True)
class OpeningsSoFar(View):
    due: list[OpeningPlace]
    latest: OpeningPlace | None


@dataclass(frozen=True)
class StudyView(View):
    id: str
    name: str
    fragment: str
    saved: int
    deleted: bool


def lessons(request: HistoryRequest, history: History) -> LessonsSoFar:
    """How far the player has come."""
    record = Record(solved_tasks=practice.solved_tasks(history), skipped=practice.skipped_lessons(history))
    done = [each.id for each in course().values() if record.has_done(each)]
    lately = practice.lately_done(history, request.now)
    return LessonsSoFar(dict(record.solved_tasks), done, lately, [each.id for each in record.lessons_to_do()])


def puzzles(request: PuzzlesRequest, history: History) -> PuzzlesSoFar:
    """The player's totals, and if it is asked for, a puzzle."""
    history.require(PuzzleTry.kind, GameDigest.kind, MistakesDigest.kind, LessonStep.kind)
    tried = Puzzles(history)
    learned = list(dict.fromkeys(theme for each in practice.lessons_done(history) if (theme := course()[each].theme)))
    latest = list(tried.standings.values())[-_TRAIL:]
    return PuzzlesSoFar(
        picked=_pick(request, tried, learned),
        solved=tried.solved,
        days=len(tried.days),
        has_solved_todays=request.today in tried.days,
        level=picking.fair_difficulty(tried.results),
        returning=returning.due(tried.misses, request.today),
        waiting=len(tried.waiting),
        unseen=tried.unseen_games[:_UNSEEN],
        learned=learned,
        trail=["clean" if each.latest.clean else "solved" if each.solved else "unsolved" for each in latest],
    )


def _pick(request: PuzzlesRequest, tried: Puzzles, learned: list[Theme]) -> Picked | None:
    is_own_due = picking.own_mistake_is_due(tried.results) and not (request.theme or request.difficulty)
    is_own_wanted = request.pick == "own" or (request.pick == "next" and is_own_due)
    own = request.mistake or (tried.waiting[0] if is_own_wanted and tried.waiting else None)
    if own and (games := tried.games_with(own)):
        return Picked(own, games[:_GAMES_OF_A_MISTAKE])
    if request.pick != "next":
        return None
    choice = picking.chosen(shipped().values(), request.theme, request.difficulty)
    return Picked(picking.fair_puzzle(choice, tried.results, tried.misses, request.today, learned=learned).id, [])


def mistake(request: MistakeRequest, history: History) -> list[OwnMistake]:
    """One of the player's own mistakes as a puzzle, if its games are there."""
    found = mistake_in(history, request.games, request.id)
    return [own_mistake(found)] if found else []


def endgames(request: HistoryRequest, history: History) -> list[EndgamesSoFar]:
    """For each size that was played. The latest comes last."""
    return [EndgamesSoFar(size, *each) for size, each in practice.endgames_by_size(history).items()]


def openings(request: HistoryRequest, history: History) -> OpeningsSoFar:
    """The misses whose day has come, and the one that was tried last."""
    due = [
        OpeningPlace(each.opening, each.color, squares_in(each.moves))
        for each in practice.due_openings(history, request.today)
    ]
    tried = [OpeningPlace(each.opening, each.color, []) for each, _ in practice.opening_misses(history).values()]
    return OpeningsSoFar([each for each in due if _can_be_set(each)], tried[-1] if tried else None)


def _can_be_set(place: OpeningPlace) -> bool:
    try:
        return is_on_line(named_openings()[place.opening], Game(None, place.moves))
    except (KeyError, ReversiError):
        return False


def studies(request: HistoryRequest, history: History) -> list[StudyView]:
    """The latest first. Those that were deleted too long ago are erased."""
    saved_studies.empty_bin(history, request.as_deed)
    found = saved_studies.all_studies(history).items()
    return [StudyView(name, each.name, each.fragment, each.saved, each.state == "deleted") for name, each in found]
