"""Builds an index of a player's games a piece at a time, and looks positions up in it. The page stores it all."""

import struct
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from lilyflip.errors import ReversiError, require_language
from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.rules import Color, Game
from lilyflip.rules.result import result_message
from lilyflip.rules.starts import name_of
from lilyflip.service.importing import NamedFile, TooLargeError, decoded, time_limit
from lilyflip.service.requests import GameRequest, Language, Request, SquareName, Within
from lilyflip.service.views import View, names_of
from lilyflip.service.work import Work
from lilyflip.study.index import Continuation
from lilyflip.study.index.files import Filed, GameFile, ReadSoFar
from lilyflip.study.index.parts import NAMES, Lent, batch_of, part
from lilyflip.study.index.searching import index_of
from lilyflip.study.index.tables import MOST_GAMES
from lilyflip.study.index.volume import CHOSEN, MissingPartsError, batched

MAX_FILE_BYTES = 8 * 2**20
# Base 64 adds a third.
MAX_REQUEST_BYTES = MAX_FILE_BYTES * 3 // 2
MOST_KEPT_GAMES, MOST_VOLUMES = 500_000, 500
_BATCH_GAMES, _LISTED = 512, 20
_PIECE_SECONDS, _PIECE_GAMES, _MOST_FAULTS = 1.5, 4 * MOST_GAMES, 3


@dataclass(frozen=True)
class IndexPart(Request):
    key: Annotated[str, Within(max_length=64)]
    text: str
    """Empty if nothing is stored under the key."""


@dataclass(frozen=True)
class FilePlace(Request):
    member: Annotated[int, Within(ge=0, lt=2**31)] = 0
    games: Annotated[int, Within(ge=0, lt=2**31)] = 0


Parts = Annotated[tuple[IndexPart, ...], Within(max_length=8 * MOST_VOLUMES)]
Year = Annotated[int, Within(ge=0, le=9999)]


@dataclass(frozen=True)
class IndexReadRequest(Request):
    file: NamedFile
    place: FilePlace = FilePlace()
    """The last answer's `next`."""
    names: Annotated[tuple[IndexPart, ...], Within(max_length=2)] = ()
    """The latest that any answer has given."""
    language: Language = ENGLISH


@dataclass(frozen=True)
class GameBatch(View):
    text: str
    games: int


@dataclass(frozen=True)
class IndexReadView(View):
    batches: list[GameBatch]
    room: int
    """The most games that `index/build` takes at once."""
    names: list[IndexPart]
    """WTHOR's files of names, if there is a newer one to store."""
    lacks_names: bool
    left_out: int
    """Games and files that cannot be read."""
    faults: list[str]
    """Why, for the first few."""
    next: FilePlace | None
    share: float
    """Roughly how much of the file has been read."""


@dataclass(frozen=True)
class IndexBuildRequest(Request):
    batches: Annotated[tuple[str, ...], Within(max_length=MOST_GAMES)]
    parts: Parts = ()
    """Each one whose key starts with "about/", and those that an answer `needs`."""
    language: Language = ENGLISH


@dataclass(frozen=True)
class IndexBuildView(View):
    needs: list[str]
    """If there are any, ask again with these parts too."""
    parts: list[IndexPart]
    """To be stored, all or none."""
    added: int
    known: int


@dataclass(frozen=True, kw_only=True)
class IndexLookRequest(GameRequest):
    parts: Parts = ()
    """Each one whose key starts with "about/", the last answer's `chosen`, and those that an answer `needs`."""
    player: Annotated[str, Within(max_length=200)] = ""
    color: Color | None = None
    since: Year | None = None
    until: Year | None = None
    skip: Annotated[int, Within(ge=0, le=10_000)] | None = None
    """Asks for a list of games, after so many."""


@dataclass(frozen=True)
class IndexedMove(View):
    move: SquareName
    twins: list[SquareName]
    games: int
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class ListedGame(View):
    start: str
    moves: list[SquareName]
    at: int
    """How many of its moves lead to the position."""
    black: str | None
    white: str | None
    event: str | None
    year: str | None
    result: str | None


@dataclass(frozen=True)
class IndexLookView(View):
    needs: list[str]
    """If there are any, ask again with these parts too."""
    kept: int
    """The games in the whole index."""
    count: int
    """Those that went on from this position."""
    moves: list[IndexedMove]
    games: list[ListedGame]
    chosen: list[IndexPart]
    """The player's games. With these, the next position needs far less."""


def read_file(request: IndexReadRequest, work: Work) -> IndexReadView:
    """The next games of a file or an archive, in batches for `index/build`."""
    voice = Voice(Look.CLASSIC, language=require_language(request.language))
    data = decoded(request.file.content)
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(Message("errors/requests.too-large", most=MAX_FILE_BYTES))
    with _trusting():
        known = _lent(request.names).names
    names, games, faults = dict(known), list[Filed](), list[Message]()
    share, place, lacks_names = 1.0, None, False
    started, end = time.monotonic(), None
    with time_limit(len(data), work) as stop:
        for piece in GameFile(request.file.name, data, names).pieces(ReadSoFar(**vars(request.place)), stop):
            games += piece.games
            faults += piece.faults
            lacks_names |= piece.lacks_names
            # Finding the place in a long text takes a while, so at least as long is spent on going on from it.
            now = time.monotonic()
            end = end or max(started + _PIECE_SECONDS, now + (now - started))
            if now > end or len(games) > _PIECE_GAMES:
                share, place = piece.share, FilePlace(*piece.place)
                break
    return IndexReadView(
        batches=[GameBatch(batch_of(batch), len(batch)) for batch in batched(games, _BATCH_GAMES)],
        room=MOST_GAMES,
        names=_views(part(suffix, NAMES, content) for suffix, content in names.items() if names != known),
        lacks_names=lacks_names,
        left_out=len(faults),
        faults=[voice.text(fault) for fault in faults[:_MOST_FAULTS]],
        next=place,
        share=share,
    )


def build_volume(request: IndexBuildRequest, work: Work) -> IndexBuildView:
    """The parts that add some games to an index, leaving out those that it has."""
    require_language(request.language)
    with _trusting():
        lent, games = _lent(request.parts), list[Filed]()
        for batch in request.batches:
            games += lent.games_in(batch)
            if len(games) > MOST_GAMES:
                raise ValueError("there are too many games")
        try:
            parts, added = lent.new_volume(games)
        except MissingPartsError as missing:
            return IndexBuildView(lent.keys_for(missing), [], 0, 0)
    if added and (len(lent.volumes) >= MOST_VOLUMES or len(index_of(lent.volumes)) + added > MOST_KEPT_GAMES):
        raise ReversiError(Message("errors/index.full"))
    return IndexBuildView(needs=[], parts=_views(parts), added=added, known=len(games) - added)


def look_up(request: IndexLookRequest, work: Work) -> IndexLookView:
    """The moves that were played in a position, in any orientation and move order, and perhaps their games."""
    position, voice = request.replay().position, request.voice
    color = request.color if request.player else None
    narrowing: dict[str, Any] = {
        "player": request.player,
        "color": color,
        "since": request.since,
        "until": request.until,
    }
    with _trusting():
        lent = _lent(request.parts)
        index = index_of(lent.volumes)
        try:
            moves = index.continuations(position, **narrowing)
            games = [] if request.skip is None else index.games(position, **narrowing, limit=_LISTED, skip=request.skip)
        except MissingPartsError as missing:
            return IndexLookView(lent.keys_for(missing), 0, 0, [], [], [])
        return IndexLookView(
            needs=[],
            kept=len(index),
            count=sum(each.games for each in moves),
            moves=[describe_move(each) for each in moves],
            games=[describe_game(game, position.empties, voice) for game in games],
            chosen=_views(lent.texts_of(CHOSEN)) if request.player else [],
        )


def describe_move(each: Continuation) -> IndexedMove:
    return IndexedMove(str(each.move), names_of(each.twins), each.games, each.wins, each.draws, each.losses)


def describe_game(game: Game, empties: int, voice: Voice) -> ListedGame:
    """`empties` is of the position that was looked up."""
    return ListedGame(
        start=name_of(game.start),
        moves=names_of(game.moves),
        at=game.start.empties - empties,
        black=game.black,
        white=game.white,
        event=game.tags.get("Event"),
        year=game.tags.get("Date"),
        result=voice.text(result_message(game.result)) if game.result else None,
    )


@contextmanager
def _trusting() -> Iterator[None]:
    """Parts are taken to be our own, and anything at all may go wrong if they are not."""
    try:
        yield
    except ReversiError:
        raise
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        OverflowError,
        RecursionError,
        zlib.error,
        struct.error,
    ):
        raise ReversiError(Message("errors/index.damaged")) from None


def _lent(parts: Iterable[IndexPart]) -> Lent:
    return Lent((each.key, each.text) for each in parts)


def _views(parts: Iterable[tuple[str, str]]) -> list[IndexPart]:
    return [IndexPart(*each) for each in parts]
