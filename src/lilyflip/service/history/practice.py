"""How the player stands with lessons, puzzles, endgames, openings and studies."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lilyflip.errors import ReversiError
from lilyflip.history import studies as saved_studies
from lilyflip.history.entries import LessonStep, OpeningTry, PuzzleTried, Study
from lilyflip.history.saved_games import GameDigest, MistakesDigest, squares_in
from lilyflip.history.shelves import History
from lilyflip.lessons.course import course
from lilyflip.openings.names import openings as named_openings
from lilyflip.progress import practice
from lilyflip.progress.counting import standing
from lilyflip.progress.puzzles import Puzzles, mistake_in
from lilyflip.progress.record import Record
from lilyflip.puzzles import picking, repetition
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color
from lilyflip.service.history.requests import HistoryRequest, Name, Text
from lilyflip.service.openings import LineRequest, replay
from lilyflip.service.puzzles import Difficulty, OwnMistake, PuzzleId, own_mistake
from lilyflip.service.requests import SquareName, Within
from lilyflip.service.views import View
from lilyflip.study.repertoire import studies_to_drill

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
    """Of mixed ones, how many ended in the best result that there was."""
    mixed: bool


@dataclass(frozen=True)
class CountingSoFar(View):
    length: int
    number: int
    """Of the next line."""
    right: int
    tried: int


@dataclass(frozen=True)
class OpeningPlace(View):
    opening: str
    color: Color
    moves: list[SquareName]


@dataclass(frozen=True)
class StudyToDrill(View):
    opening: str
    """Its id in the trainer."""
    name: str
    fragment: str
    sides: list[Color]
    """Those for which it is in the repertoire."""


@dataclass(frozen=True)
class OpeningsSoFar(View):
    due: list[OpeningPlace]
    latest: OpeningPlace | None
    studies: list[StudyToDrill]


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
    history.require(PuzzleTried.kind, GameDigest.kind, MistakesDigest.kind, LessonStep.kind)
    tried = Puzzles(history)
    learned = list(dict.fromkeys(theme for each in practice.lessons_done(history) if (theme := course()[each].theme)))
    latest = list(tried.standings.values())[-_TRAIL:]
    return PuzzlesSoFar(
        picked=_pick(request, tried, learned),
        solved=tried.solved,
        days=len(tried.days),
        has_solved_todays=request.today in tried.days,
        level=picking.fair_difficulty(tried.results),
        returning=repetition.due(tried.misses, request.today),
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
    """For each size that was played, of won endings and of mixed ones. The latest comes last."""
    won = [EndgamesSoFar(size, *each, False) for size, each in practice.endgames_by_size(history).items()]
    mixed = [EndgamesSoFar(size, *each, True) for size, each in practice.mixed_by_size(history).items()]
    return won + mixed if practice.was_last_mixed(history) else mixed + won


def counting(request: HistoryRequest, history: History) -> CountingSoFar:
    """The line that comes next in the counting drill, and the results so far."""
    return CountingSoFar(*standing(history))


def openings(request: HistoryRequest, history: History) -> OpeningsSoFar:
    """The misses whose day has come, the one that was tried last, and the studies that can be drilled."""
    history.require(OpeningTry.kind, Study.kind)
    own, choices = studies_to_drill(history), practice.repertoire_choices(history)
    due = [
        OpeningPlace(each.opening, each.color, squares_in(each.moves))
        for each in practice.due_openings(history, request.today)
    ]
    tried = [OpeningPlace(each.opening, each.color, []) for each, _ in practice.opening_misses(history).values()]
    latest = next((each for each in reversed(tried) if each.opening in own or each.opening in named_openings()), None)
    listed = [
        StudyToDrill(opening, each.name, each.fragment, [side for side in Color if choices.get((opening, side))])
        for opening, each in own.items()
    ]
    return OpeningsSoFar([each for each in due if _can_be_set(each, own.get(each.opening))], latest, listed)


def _can_be_set(place: OpeningPlace, study: Study | None) -> bool:
    """A study may have been changed or deleted since the miss."""
    fragment = study.fragment if study else None
    try:
        drill, game, _ = replay(
            LineRequest(opening=place.opening, study=fragment, color=place.color, moves=tuple(place.moves))
        )
    except ReversiError:
        return False
    return not drill.is_finished(game)


def studies(request: HistoryRequest, history: History) -> list[StudyView]:
    """The latest first. Those that were deleted too long ago are erased."""
    saved_studies.empty_bin(history, request.as_deed)
    found = saved_studies.all_studies(history).items()
    return [StudyView(name, each.name, each.fragment, each.saved, each.state == "deleted") for name, each in found]
