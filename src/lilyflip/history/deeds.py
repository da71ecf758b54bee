"""A deed is a page's note of what the player did. The page keeps it until Python has made entries of it."""

import json
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Annotated, Literal, get_args

from lilyflip.history.bundles import LONGEST
from lilyflip.history.coding import Reader, reader
from lilyflip.history.costs import Costs
from lilyflip.history.entries import Count, Deed, Difficulty, Name, PositionId, Transcript, WorkText
from lilyflip.history.saved_games import Ideas, Names, Ply, SavedMistake, Start
from lilyflip.play import Stoppage
from lilyflip.rules import Color, Scoring

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class LineDeed(Deed):
    start: Start = "diagonal"
    moves: Transcript = ""
    scoring: Scoring = Scoring.DISCS
    xot: bool = False
    """Whether the first eight moves are dealt."""
    own: Color | None = None
    names: Names = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Begin(LineDeed):
    """A new game. Its `moves` are handed to the player."""

    kind: Literal["begin"] = "begin"
    game: Name
    hop: Color | None = Color.WHITE
    same_side: bool = False
    """Whether Hop keeps the side that he had in the game which is left."""
    level: Name | None = None
    """None for that of the game which is left."""
    dots: bool = True
    minutes: Annotated[int, range(121)] = 0
    marks: dict[Color, Name] = field(default_factory=dict)
    """Of two players of the device, who both get the game."""
    half_played: bool = False
    in_class: bool = False
    teach: bool = True
    leaving: Name | None = None


@dataclass(frozen=True, kw_only=True)
class Keep(LineDeed):
    """A game from a file or a link."""

    kind: Literal["keep"]
    stopped: Stoppage | None = None


@dataclass(frozen=True, kw_only=True)
class Follow(LineDeed):
    """A game in a room, as the server last told of it."""

    kind: Literal["follow"]
    game: Name
    room: Name
    stopped: Stoppage | None = None


@dataclass(frozen=True, kw_only=True)
class Play(Deed):
    kind: Literal["move", "undo", "think", "help", "level"]
    game: Name
    on: Transcript
    """The moves on the board that the player saw. If the game has gone on elsewhere, the deed is dropped."""
    square: Name | None = None
    level: Name | None = None
    """Of Hop's move, or the one that is chosen."""
    rung: float | None = None
    thinking: Count = 0
    """The milliseconds that the side to move has taken so far."""


@dataclass(frozen=True, kw_only=True)
class Tidy(Deed):
    kind: Literal["delete", "restore", "erase", "review"]
    game: Name


@dataclass(frozen=True, kw_only=True)
class JudgeGame(Deed):
    kind: Literal["judge"]
    game: Name
    on: Transcript
    own: Color
    mistakes: tuple[SavedMistake, ...]
    ideas: Ideas
    costs: Costs | None = None


@dataclass(frozen=True, kw_only=True)
class ChangeStudy(Deed):
    kind: Literal["save-study", "delete-study", "restore-study"]
    study: Name
    name: Annotated[str, ".{0,200}"] = ""
    fragment: Annotated[str, ".{0,100000}"] = ""
    base: str | None = None
    """The fragment that the page opened. If another tab has saved over it, both are kept."""


@dataclass(frozen=True, kw_only=True)
class DoLesson(Deed):
    kind: Literal["lesson", "wrong-try", "skip-rules"]
    lesson: Name | None = None
    task: Count = 0


@dataclass(frozen=True, kw_only=True)
class TryPuzzle(Deed):
    kind: Literal["puzzle"]
    puzzle: PositionId
    difficulty: Difficulty | None
    result: Literal["slip", "solved", "shown", "skipped"]
    """A slip is a wrong try or a hint."""
    daily: date | None = None
    """If it was opened as that day's puzzle."""
    afresh: bool = False
    """Whether the player has just asked for their own mistake again, which forgives a slip at it."""
    is_set: bool = False
    """Whether it was played as set work, which is recorded even if it is only practice."""


@dataclass(frozen=True, kw_only=True)
class TryOpening(Deed):
    kind: Literal["opening"]
    place: PositionId
    opening: Name
    color: Color
    moves: Transcript
    result: Literal["wrong", "shown", "found", "found-again"]
    """The last is after a wrong try."""


@dataclass(frozen=True, kw_only=True)
class ChooseRepertoire(Deed):
    kind: Literal["repertoire"]
    opening: Name
    color: Color
    is_in: bool


@dataclass(frozen=True, kw_only=True)
class PlayEndgame(Deed):
    kind: Literal["endgame"]
    empties: Ply
    number: Count
    won: bool
    """For a mixed one, whether the best result was got."""
    mixed: bool = False


@dataclass(frozen=True, kw_only=True)
class CountLine(Deed):
    kind: Literal["counting"]
    length: Annotated[int, range(1, 65)]
    number: Count
    right: bool


@dataclass(frozen=True, kw_only=True)
class TakeWork(Deed):
    """A link to set work was opened."""

    kind: Literal["work"]
    work: WorkText


def read_deed(text: str) -> Deed:
    """Raises one of `BAD_DATA` if it is damaged, or from a newer release."""
    facts = json.loads(text[:LONGEST])
    if facts.pop("version") != VERSION:
        raise ValueError("unknown version")
    deed: Deed = _readers()[facts["kind"]](facts)
    return deed


@cache
def _readers() -> dict[str, Reader]:
    kinds = (
        Begin,
        Keep,
        Follow,
        Play,
        Tidy,
        JudgeGame,
        ChangeStudy,
        DoLesson,
        TryPuzzle,
        TryOpening,
        ChooseRepertoire,
        PlayEndgame,
        CountLine,
        TakeWork,
    )
    return {name: reader(kind) for kind in kinds for name in get_args(kind.__annotations__["kind"])}
