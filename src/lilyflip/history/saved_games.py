"""The entries of a game: its versions, what Hop found in it, and the digests that stand for them in long lists."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from lilyflip.engine import Level
from lilyflip.history.coding import to_json
from lilyflip.history.costs import Costs
from lilyflip.history.entries import Count, Entry, Name, PositionId, State, Time, Transcript, Version, name_for
from lilyflip.opponents.creatures import Creature
from lilyflip.opponents.ladder import LADDER
from lilyflip.opponents.match_me import FIRST_RUNG
from lilyflip.play import Clock, SeatedGame, Settings, Stoppage
from lilyflip.puzzles.mistakes import Mistake
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.rules.starts import start_named

MATCH_ME = "match"
OPPONENTS = (*LADDER, MATCH_ME)
PEOPLE = "people"

Start = Annotated[str, ".{1,200}"]
Ply = Annotated[int, range(65)]
Seed = Annotated[int, range(2**32)]
Names = dict[Color, Annotated[str, ".{1,100}"]]
Source = Literal["here", "room", "file"]
Ideas = dict[Name, tuple[Count, ...]]
"""How often each was found, and how often missed."""


class GameOutcome(NamedTuple):
    at: Time
    level: Name | None
    """None if Hop's level changed on the way, or the game began half played."""
    margin: Annotated[int, range(-64, 65)]
    """The player's score less the other side's."""
    rung: float
    helps: Count
    stopped: bool


def shelf_of(game: str) -> str:
    return f"game/{game}"


def game_on(shelf: str) -> str | None:
    kind, _, game = shelf.partition("/")
    return game if kind == "game" else None


def squares_in(transcript: str) -> list[str]:
    return [transcript[index : index + 2] for index in range(0, len(transcript), 2)]


def course_of(start: str, moves: str) -> str:
    """Names the moves of a game, whoever played them."""
    return name_for(str(start_named(start)), moves)


@dataclass(frozen=True, kw_only=True)
class SavedGame(Version):
    kind = "game"

    changed: Time
    """When it was last played."""
    source: Source = "here"
    start: Start = "diagonal"
    moves: Transcript = ""
    scoring: Scoring = Scoring.DISCS
    dealt: Ply = 0
    given: Ply = 0
    """How many opening moves were dealt or handed to the player, and so are not theirs."""
    half_played: bool = False
    hop: Color | None = None
    own: Color | None = None
    """The player's side, if they have one."""
    names: Names = field(default_factory=dict)
    marks: dict[Color, Name] = field(default_factory=dict)
    """Of two players of the device. The other's history gets the game too."""
    room: Name | None = None
    level: Name = Level.EASY.value
    levels: tuple[Name, ...] = ()
    """Those at which Hop has moved."""
    rung: float | None = None
    seed: Seed = 0
    dots: bool = True
    in_class: bool = False
    """Whether a teacher has paired the player with this opponent, who then cannot be changed."""
    teach: bool = True
    """Whether the player may be shown moves, and take them back."""
    clock: Clock | None = None
    stopped: Stoppage | None = None
    helps: Count = 0
    """How often the player was shown a move, or took one back."""
    begun: bool = False
    """Whether a person has ever moved. Until then it is in no list."""
    reviewed: bool = False
    earlier: GameOutcome | None = None
    """How it ended, where the moves no longer say: after an Undo at the end, or once it is erased."""
    erased_course: Name | None = None
    """So that a game from a file counts once, even if it is erased and kept again."""

    def __post_init__(self) -> None:
        """A game that breaks the rules cannot be made."""
        self._lead  # noqa: B018

    @property
    def shelf(self) -> str:
        return shelf_of(self.subject)

    def seated(self) -> SeatedGame:
        game = Game(start_named(self.start), bytes(map(Square.parse, squares_in(self.moves))))
        return SeatedGame(game, Settings(self.hop, scoring=self.scoring), self.dealt, self.clock, self.stopped)

    @cached_property
    def _lead(self) -> int | None:
        return self.seated().lead

    @property
    def is_over(self) -> bool:
        return self._lead is not None

    @cached_property
    def is_played(self) -> bool:
        """Whether a move of a person's stands, or the game was played somewhere else."""
        if self.source != "here" or self.stopped or (self.is_over and self.begun):
            return True
        decision = self.seated().last_decision()
        return decision is not None and decision >= self.given

    @property
    def partner(self) -> str | None:
        return self.marks.get(self.own.opponent) if self.own else None

    @property
    def levels_played(self) -> tuple[str, ...]:
        return self.levels or (self.level,)

    @property
    def rival(self) -> Creature | None:
        """Who sits in Hop's place."""
        level = self.levels_played[-1] if self.is_over else self.level
        return Creature(level) if self.hop and level in tuple(Creature) else None

    @property
    def outcome(self) -> GameOutcome | None:
        """How it last ended for the player."""
        if self._lead is None or self.own is None or not self.begun:
            return self.earlier
        is_whole = not self.half_played and len(self.levels_played) == 1
        level = PEOPLE if self.hop is None else self.levels_played[0] if is_whole else None
        margin = self._lead if self.own is Color.BLACK else -self._lead
        rung = FIRST_RUNG if self.rung is None else self.rung
        return GameOutcome(self.changed, level, margin, rung, self.helps, self.stopped is not None)

    @property
    def course(self) -> str:
        return self.erased_course or course_of(self.start, self.moves)

    @property
    def rank(self) -> tuple[int | str, ...]:
        return _rank(self.outcome, self.step, self.at, self.id)

    def digests(self) -> Sequence[Entry]:
        if not self.begun:
            return ()
        stage: Stage = "over" if self.is_over else "going" if self.is_played else "unplayed"
        return [
            GameDigest(
                id=self.id,
                at=self.at,
                game=self.subject,
                step=self.step,
                state=self.state,
                changed=self.changed,
                source=self.source,
                stage=stage,
                own=self.own,
                course=self.course,
                reviewed=self.reviewed,
                outcome=self.outcome,
            )
        ]


def _rank(outcome: GameOutcome | None, step: int, at: int, name: str) -> tuple[int | str, ...]:
    """The latest ending comes first, so that no stale move can take a result away."""
    return outcome.at if outcome else 0, step, at, name


Stage = Literal["unplayed", "going", "over"]


@dataclass(frozen=True, kw_only=True)
class GameDigest(Entry):
    kind = "games"
    is_cache = True

    game: Name
    step: Count
    state: State = "kept"
    changed: Time
    source: Source = "here"
    stage: Stage = "over"
    own: Color | None
    course: Name
    reviewed: bool = False
    outcome: GameOutcome | None

    @property
    def about(self) -> tuple[str, str, Color | None]:
        """What a finding must be about, to hold for the game as it stands."""
        return self.game, self.course, self.own

    @classmethod
    def compacted(cls, entries: Sequence[Self]) -> Sequence[Self]:
        ranked = sorted(entries, key=lambda each: _rank(each.outcome, each.step, each.at, each.id))
        in_force = {each.game: each for each in ranked}
        return [each for each in entries if in_force[each.game] is each]


@dataclass(frozen=True, kw_only=True)
class Leftover(Entry):
    """A game that an import has erased, and whose moves stay on its shelf while that can be undone."""

    kind = "leftovers"
    is_cache = True

    game: Name

    @property
    def shelf(self) -> str:
        return GameDigest.kind


class SavedMistake(NamedTuple):
    position: Start
    played: Name
    scoring: Scoring

    def puzzle(self) -> Mistake:
        return Mistake(Position.from_string(self.position), Square.parse(self.played), self.scoring)


@dataclass(frozen=True, kw_only=True)
class GameAssessment(Entry):
    """Something about one side's moves in a game as it once stood. `at` is when the game was last played."""

    game: Name
    course: Name
    own: Color

    @property
    def about(self) -> tuple[str, str, Color | None]:
        return self.game, self.course, self.own


@dataclass(frozen=True, kw_only=True)
class GameJudged(GameAssessment):
    kind = "judged"

    mistakes: tuple[SavedMistake, ...]
    ideas: Ideas | None
    costs: Costs | None = None
    """Only of a finished game."""

    @staticmethod
    def of(
        game: SavedGame, own: Color, mistakes: tuple[SavedMistake, ...], ideas: Ideas | None, costs: Costs | None = None
    ) -> "GameJudged":
        found = to_json([own, mistakes, ideas, *([costs] if costs else [])])
        return GameJudged(
            id=name_for(game.subject, game.course, game.changed, found),
            at=game.changed,
            game=game.subject,
            course=game.course,
            own=own,
            mistakes=mistakes,
            ideas=ideas,
            costs=costs,
        )

    def __post_init__(self) -> None:
        for mistake in map(SavedMistake.puzzle, self.mistakes):
            mistake.position.play(mistake.played)
        if any(len(counts) != 2 for counts in (self.ideas or {}).values()):
            raise ValueError("an idea has two counts")

    @property
    def shelf(self) -> str:
        return shelf_of(self.game)

    def digests(self) -> Sequence[Entry]:
        ids = tuple(each.puzzle().id for each in self.mistakes)
        about = {each.name: getattr(self, each.name) for each in fields(GameAssessment)}
        return [
            MistakesDigest(**about, ids=ids),
            *([] if self.ideas is None else [IdeasDigest(**about, ideas=self.ideas)]),
            *([] if self.costs is None else [CostsDigest(**about, costs=self.costs)]),
        ]


@dataclass(frozen=True, kw_only=True)
class MistakesDigest(GameAssessment):
    kind = "mistakes"
    is_cache = True

    ids: tuple[PositionId, ...]


@dataclass(frozen=True, kw_only=True)
class CostsDigest(GameAssessment):
    kind = "costs"
    is_cache = True

    costs: Costs


# Twice as many as Progress looks at. A game whose digest has gone is judged again if it is wanted.
_IDEAS_KEPT = 20


@dataclass(frozen=True, kw_only=True)
class IdeasDigest(GameAssessment):
    kind = "ideas"
    is_cache = True

    ideas: Ideas

    @classmethod
    def compacted(cls, entries: Sequence[Self]) -> Sequence[Self]:
        return entries[-_IDEAS_KEPT:]
