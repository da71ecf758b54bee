"""Saved games: the one on the board, the lists of My games, and Match me's strength."""

from dataclasses import dataclass, replace
from typing import Annotated

from lilyflip.history import games
from lilyflip.history.deeds import Begin
from lilyflip.history.entries import name_for
from lilyflip.history.saved_games import OPPONENTS, GameDigest, SavedGame, Source, shelf_of, squares_in
from lilyflip.history.shelves import History
from lilyflip.language import Message
from lilyflip.opponents.creatures import Creature
from lilyflip.play import Stoppage
from lilyflip.progress.games import ended_games, results_of, rung_results
from lilyflip.rules import Color, Ending, Scoring
from lilyflip.service.game import Rung, StateRequest, rung_after, state
from lilyflip.service.history.requests import HistoryRequest, Name
from lilyflip.service.requests import GameRequest, Moves, PositionText, SquareName, Within
from lilyflip.service.views import GameView, View
from lilyflip.service.work import Effort, Work

_MINUTE = 60_000
# One game, with a few deeds.
_INSTANT_CHARACTERS = 4000


@dataclass(frozen=True)
class SavedView(View):
    id: str
    source: Source
    start: str
    moves: list[SquareName]
    scoring: Scoring
    xot: bool
    given: int
    """How many opening moves are not the player's."""
    hop: Color | None
    rival: Creature | None
    """Who plays in Hop's place."""
    introduction: str | None
    """Hop's line about that creature."""
    own: Color | None
    names: dict[Color, str]
    partner: str | None
    """The mark of the other player on the device."""
    room: str | None
    level: str
    """The one that is chosen."""
    levels: list[str]
    """Those at which Hop has moved."""
    rung: float | None
    seed: int
    dots: bool
    in_class: bool
    """Whether a teacher has chosen the opponent."""
    teach: bool
    """Whether Teach me, Undo and the other aids are offered."""
    minutes: float
    """On each side's clock, or 0."""
    stopped: Stoppage | None
    played: bool
    finished: bool
    deleted: bool
    changed: int


@dataclass(frozen=True)
class ClockFace(View):
    left: dict[Color, int]
    """In milliseconds, for each side that is timed."""
    running: Color | None
    thinking: int
    """What that side has taken for this move so far."""


@dataclass(frozen=True, kw_only=True)
class TableRequest(HistoryRequest):
    game: Name | None = None
    """If it is not there, the latest is opened, or else a new one."""

    def effort(self) -> Effort:
        return Effort.INSTANT if self.size() < _INSTANT_CHARACTERS else super().effort()


@dataclass(frozen=True)
class TableView(View):
    game: SavedView
    view: GameView
    clock: ClockFace | None
    can_undo: bool


@dataclass(frozen=True)
class Lists(View):
    """The ids of games, the latest first."""

    unfinished: list[str]
    finished: list[str]
    deleted: list[str]


@dataclass(frozen=True, kw_only=True)
class CardsRequest(HistoryRequest):
    games: Annotated[tuple[Name, ...], Within(max_length=200)]


@dataclass(frozen=True)
class Card(View):
    game: SavedView
    view: GameView
    other_lines: list[list[SquareName]]
    """Ways that it also went, on another device. They do not count."""


@dataclass(frozen=True, kw_only=True)
class CopyRequest(HistoryRequest):
    start: PositionText
    moves: Moves


def table(request: TableRequest, history: History) -> TableView:
    """The game on the board."""
    game = _playable(history, request.game) or _latest(history) or _first(history, request)
    seated = game.seated()
    left = {color: time for color in Color if (time := seated.time_left(color)) is not None}
    running = seated.turn if seated.turn in left and game.is_played else None
    is_out_of_time = seated.stopped is not None and seated.stopped.ending is Ending.TIME
    return TableView(
        _saved(game, request),
        _board(game, request),
        ClockFace(left, running, seated.clock.thinking) if seated.clock else None,
        game.teach and (is_out_of_time or (seated.person_has_moved and not seated.stopped)),
    )


def lists(request: HistoryRequest, history: History) -> Lists:
    """The games in My games. Those that were deleted too long ago are erased."""
    games.empty_bin(history, request.as_deed)
    played = [each for each in games.all_games(history) if each.stage != "unplayed"]
    deleted = sorted((each for each in played if each.state == "deleted"), key=lambda each: -each.at)
    kept = [each for each in played if each.state == "kept"]
    return Lists(
        unfinished=[each.game for each in kept if each.stage == "going"],
        finished=[each.game for each in kept if each.stage == "over"],
        deleted=[each.game for each in deleted],
    )


def cards(request: CardsRequest, history: History) -> list[Card]:
    """Some games with their boards. Any that is not there is left out."""
    history.require(*map(shelf_of, request.games))
    found = (games.saved_game(history, name) for name in request.games)
    return [
        Card(
            _saved(each, request),
            _board(each, request),
            [squares_in(line.moves) for line in games.other_lines(history, each.subject)],
        )
        for each in found
        if each and each.state != "erased"
    ]


def copy_of(request: CopyRequest, history: History) -> list[SavedView]:
    """The game in My games that went just so, if there is one."""
    moves = GameRequest(start=request.start, moves=request.moves).replay().transcript()
    known = games.game_with(history, request.start, moves)
    game = games.saved_game(history, known.game) if known and known.state == "kept" else None
    return [_saved(game, request)] if game else []


def match_me(request: HistoryRequest, history: History) -> Rung:
    """The strength at which Match me should play the next game."""
    return rung_after(rung_results(results_of(ended_games(history))))


def _playable(history: History, name: str | None) -> SavedGame | None:
    game = games.saved_game(history, name) if name else None
    return game if game and game.state == "kept" and game.source != "room" else None


def _latest(history: History) -> SavedGame | None:
    def is_wanted(game: GameDigest) -> bool:
        return game.source == "here" and game.state == "kept"

    return _playable(history, next((each.game for each in games.all_games(history) if is_wanted(each)), None))


def _first(history: History, request: TableRequest) -> SavedGame:
    name = name_for(request.writer, request.now)
    history.bring_empty(shelf_of(name))
    return games.begin(history, Begin(**vars(request.as_deed), game=name))


def _saved(game: SavedGame, request: HistoryRequest) -> SavedView:
    return SavedView(
        id=game.subject,
        source=game.source,
        start=game.start,
        moves=squares_in(game.moves),
        scoring=game.scoring,
        xot=game.dealt > 0,
        given=game.given,
        hop=game.hop,
        rival=game.rival,
        introduction=request.voice_as(None).say(Message(f"creatures.{game.rival}")) if game.rival else None,
        own=game.own,
        names=game.names,
        partner=game.partner,
        room=game.room,
        level=game.level if game.level in OPPONENTS else OPPONENTS[0],
        levels=list(game.levels),
        rung=game.rung,
        seed=game.seed,
        dots=game.dots,
        in_class=game.in_class,
        teach=game.teach,
        minutes=game.clock.each / _MINUTE if game.clock else 0,
        stopped=game.stopped,
        played=game.is_played,
        finished=game.is_over,
        deleted=game.state == "deleted",
        changed=game.changed,
    )


def _board(game: SavedGame, request: HistoryRequest) -> GameView:
    played = StateRequest(
        start=game.start, moves=tuple(squares_in(game.moves)), scoring=game.scoring, stopped=game.stopped
    )
    return state(replace(played, hop=game.hop, rival=game.rival, look=request.look, language=request.language), Work())
