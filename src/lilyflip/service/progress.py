"""A player's progress, from results that a program has kept, and as a page shows it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated

from lilyflip.coach.scores.verdicts import result_of
from lilyflip.engine import Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message, Voice
from lilyflip.lessons.course import course
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.opponents.match_me import FIRST_RUNG
from lilyflip.opponents.strengths import strengths as known_strengths
from lilyflip.play import SeatedGame, Settings
from lilyflip.progress import badges
from lilyflip.progress.ideas import Tally, strong_ideas, weak_ideas
from lilyflip.progress.next_step import NextStep, next_step
from lilyflip.progress.path import Activity
from lilyflip.progress.record import Record
from lilyflip.progress.results import Against, GameResult
from lilyflip.progress.strength import strengths_after
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color
from lilyflip.service.game import RungNumber, StateRequest
from lilyflip.service.requests import Request, Within, WordedRequest
from lilyflip.service.views import View
from lilyflip.service.work import Work

MAX_REQUEST_BYTES = 256 * 1024
Count = Annotated[int, Within(ge=0, le=10**6)]
Name = Annotated[str, Within(max_length=40)]


@dataclass(frozen=True)
class FinishedGame(Request):
    level: Against | None
    """Null if Hop's level changed on the way, or the game began half played."""
    margin: Annotated[int, Within(ge=-64, le=64)]
    """The player's score less the other side's."""
    rung: RungNumber = FIRST_RUNG
    helps: Count = 0
    """How often the player was shown a move, or took one back."""
    reviewed: bool = False
    stopped: bool = False
    """Whether it was decided off the board, so that the margin says only who won."""


@dataclass(frozen=True)
class LessonSoFar(Request):
    id: Name
    solved: Count
    skipped: bool = False


@dataclass(frozen=True)
class IdeaCount(Request):
    idea: Name
    found: Count
    """Good moves that the idea explains."""
    missed: Count
    """Faults that it explains."""


@dataclass(frozen=True, kw_only=True)
class ProgressRequest(WordedRequest):
    results: Annotated[tuple[FinishedGame, ...], Within(max_length=2000)] = ()
    """Oldest first."""
    lessons: Annotated[tuple[LessonSoFar, ...], Within(max_length=200)] = ()
    puzzles: Count = 0
    """How many were solved. Each counts for every theme."""
    endgames: Count = 0
    """How many were won."""
    daily: bool = False
    """Whether today's puzzle is solved."""
    ideas: Annotated[tuple[IdeaCount, ...], Within(max_length=500)] = ()
    """From puzzles/mistakes, for some recent games. Unknown ideas and lessons are ignored."""


@dataclass(frozen=True)
class MarginsRequest(Request):
    games: Annotated[tuple[StateRequest, ...], Within(max_length=50)]


@dataclass(frozen=True)
class Margins(View):
    margins: list[int | None]
    """Black's score less White's. Null for a game that is not over, and 1 or -1 for one that was stopped."""


@dataclass(frozen=True)
class LevelResults(View):
    level: Against
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class IdeaView(View):
    name: str
    found: int
    missed: int
    lesson: str
    theme: Theme | None


@dataclass(frozen=True)
class NextStepView(View):
    activity: Activity
    subject: str | None
    """The level to play at, the lesson, the puzzles' theme, or set work. A review is of the last result's game."""
    text: str
    label: str


@dataclass(frozen=True)
class ProgressView(View):
    next: NextStepView
    strengths: list[int]
    """The figure after each game that counts."""
    landmarks: dict[Level, int]
    """Each level's strength."""
    nearest: Level | None
    """The level nearest to the player's strength."""
    levels: list[LevelResults]
    """Those that were played."""
    beaten: Level | None
    """The hardest level that was beaten with little help."""
    lessons_done: int
    lessons: int
    strong: list[IdeaView]
    weak: list[IdeaView]
    badges: list[str]
    news: str | None
    """Says so if the last result earned a badge."""


def progress(request: ProgressRequest, _work: Work) -> ProgressView:
    """What a player's records add up to, and one next step."""
    return describe_progress(_record(request), request)


def describe_progress(record: Record, wording: WordedRequest) -> ProgressView:
    voice = wording.voice_as(Color.WHITE)
    step, earned = next_step(record), badges.earned(record)
    strengths, landmarks = list(strengths_after(record.results)), {level: known_strengths()[level] for level in Level}
    beaten = {result.level for result in record.results if result.is_own_win}
    gained = badges.gained(replace(record, results=record.results[:-1]), record)
    return ProgressView(
        next=describe_step(step, voice),
        strengths=strengths,
        landmarks=landmarks,
        nearest=min(landmarks, key=lambda level: abs(landmarks[level] - strengths[-1])) if strengths else None,
        levels=_by_level(record),
        beaten=next((level for level in reversed(Level) if level in beaten), None),
        lessons_done=sum(map(record.has_done, course().values())),
        lessons=len(course()),
        strong=[_idea(tally, voice) for tally in strong_ideas(record.ideas)],
        weak=[_idea(tally, voice) for tally in weak_ideas(record.ideas)],
        badges=earned,
        news=voice.say(*map(badges.news, gained)) or None,
    )


def describe_step(step: NextStep, voice: Voice) -> NextStepView:
    return NextStepView(step.activity, step.subject, voice.say(step.sentence), voice.text(step.label))


def margins(request: MarginsRequest, _work: Work) -> Margins:
    """How several games ended. One that breaks the rules has them all refused."""
    return Margins([_margin(each) for each in request.games])


def _margin(request: StateRequest) -> int | None:
    return SeatedGame(request.replay(), Settings(None, scoring=request.scoring), stopped=request.stopped).lead


def _record(request: ProgressRequest) -> Record:
    found, missed = Counter[str](), Counter[str]()
    for each in request.ideas:
        found[each.idea] += each.found
        missed[each.idea] += each.missed
    return Record(
        results=[GameResult(**vars(each)) for each in request.results],
        solved_tasks={each.id: each.solved for each in request.lessons},
        skipped={each.id for each in request.lessons if each.skipped},
        puzzles=request.puzzles,
        themes=dict.fromkeys(Theme if request.puzzles else (), request.puzzles),
        endgames=request.endgames,
        has_solved_todays=request.daily,
        ideas=[Tally(idea, found[idea], missed[idea]) for idea in IDEAS],
    )


def _by_level(record: Record) -> list[LevelResults]:
    counts = Counter((each.level, result_of(each.margin)) for each in record.results)
    levels: list[Against] = [*OPPONENTS, "match", "people"]
    rows = [LevelResults(level, counts[level, "win"], counts[level, "draw"], counts[level, "loss"]) for level in levels]
    return [row for row in rows if row.won or row.drawn or row.lost]


def _idea(tally: Tally, voice: Voice) -> IdeaView:
    lesson = course()[IDEAS[tally.idea].lesson]
    name = voice.say(Message(f"idea.{tally.idea}.name", side=Color.BLACK))
    return IdeaView(name, tally.found, tally.missed, lesson.id, lesson.theme)
