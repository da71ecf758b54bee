"""Finds the games in a pasted text or a file, in any format that the library reads."""

import base64
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated

from lilyflip.coach.commentary.turns import stoppage_of
from lilyflip.errors import CancelledError, ReversiError, message_of, require_language
from lilyflip.formats import GameError
from lilyflip.formats.archives import is_archive
from lilyflip.formats.notes import message_in
from lilyflip.formats.reading import games_in_files, placed_games
from lilyflip.formats.sheets.errors import SheetError
from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.play import Stoppage
from lilyflip.rules import Game
from lilyflip.rules.result import result_message
from lilyflip.rules.starts import name_of
from lilyflip.service.requests import Language, Request, SquareName, Within
from lilyflip.service.views import View, names_of
from lilyflip.service.work import Effort, Work
from lilyflip.threads import Cancel

MAX_FILE_BYTES = 4 * 2**20
MAX_FILES = 100
# Base 64 adds a third.
MAX_REQUEST_BYTES = MAX_FILE_BYTES * 3 // 2
_PASTE_CHARACTERS = 64 * 1024 * 4 // 3
_GAMES_AT_ONCE = 50
# Others wait while an import is read, and neither its size nor its number of games tells how long that takes. Real
# files need a small part of this, however they are packed.
_SECONDS, _SECONDS_A_MIB = 3.0, 4.0
_BASE_64 = {"format": "base64", "contentMediaType": "application/octet-stream"}


class TooLargeError(ReversiError):
    """A request is over a stated limit."""


@dataclass(frozen=True)
class NamedFile(Request):
    name: Annotated[str, Within(max_length=255)]
    content: str = field(metadata={"json_schema_extra": _BASE_64})


@dataclass(frozen=True)
class Upload(Request):
    content: str = field(default="", metadata={"json_schema_extra": _BASE_64})
    """The bytes of the text or file, in base 64."""
    files: Annotated[tuple[NamedFile, ...], Within(max_length=MAX_FILES)] = ()
    """Several files, in place of `content`."""
    language: Language = ENGLISH
    encoding: Annotated[str, Within(max_length=40)] = ""
    """The text's encoding, if it should not be judged from the bytes."""


@dataclass(frozen=True)
class ImportRequest(Upload):
    find: Annotated[str, Within(max_length=200)] = ""
    """Part of a player's name, or a game's number."""
    after: Annotated[int, Within(ge=0)] = 0
    """Games up to this number are skipped."""


@dataclass(frozen=True)
class Remarks(View):
    result: str | None
    """The recorded result, in words."""
    notes: list[str]
    error: str | None


@dataclass(frozen=True)
class FoundGame(Remarks):
    number: int
    start: str
    moves: list[SquareName]
    """With an `error`, those before it."""
    xot: bool
    black: str | None
    white: str | None
    stopped: Stoppage | None
    """If the record has a winner that the board did not decide."""
    pond: Remarks
    """The same remarks, with the sides as Green and Pink."""
    sheet: list[int] | None = None
    """If the error is in a grid of move numbers, its numbers, for `/sheet` to repair."""


@dataclass(frozen=True)
class FoundGames(View):
    games: list[FoundGame]
    more: bool


class _TimedSignal:
    """A signal that is set once its time is up, or when another is."""

    def __init__(self, seconds: float, other: Cancel | None) -> None:
        self._end = time.monotonic() + seconds
        self._other = other

    def has_passed(self) -> bool:
        return time.monotonic() > self._end

    def is_set(self) -> bool:
        return self.has_passed() or (self._other is not None and self._other.is_set())


def find_games(request: ImportRequest, work: Work) -> FoundGames:
    """The next games in the content, good and bad alike."""
    with games_in(request, work) as read:
        games = list(islice(_matches(read, request), _GAMES_AT_ONCE + 1))
    return FoundGames(games[:_GAMES_AT_ONCE], len(games) > _GAMES_AT_ONCE)


@contextmanager
def games_in(request: Upload, work: Work) -> Iterator[Iterator[Game | GameError]]:
    """Reads within the limits on size and time."""
    require_language(request.language)
    content = decoded(request.content)
    files = [(each.name, decoded(each.content)) for each in request.files]
    size = len(content) + sum(len(data) for _, data in files)
    if size > MAX_FILE_BYTES:
        raise TooLargeError(Message("errors/requests.too-large", most=MAX_FILE_BYTES))
    encoding = request.encoding or None
    with time_limit(size, work) as stop:
        yield (
            games_in_files(files, stop, encoding)
            if files
            else (each for _, each in placed_games(content, stop, encoding))
        )


@contextmanager
def time_limit(size: int, work: Work) -> Iterator[Cancel]:
    """For reading so many bytes."""
    stop = _TimedSignal(_SECONDS + _SECONDS_A_MIB * size / 2**20 if work.is_shared else math.inf, work.cancel)
    try:
        yield stop
    except CancelledError:
        if stop.has_passed():
            raise TooLargeError(Message("errors/files.too-much")) from None
        raise


def import_effort(request: Upload) -> Effort:
    # A small archive may hold a great deal.
    is_paste = len(request.content) <= _PASTE_CHARACTERS and not is_archive(decoded(request.content))
    return Effort.PASTE if is_paste and not request.files else Effort.FILE


def decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError as error:
        raise ReversiError(Message("errors/requests.not-base-64", cause=str(error))) from None


def _matches(games: Iterator[Game | GameError], request: ImportRequest) -> Iterator[FoundGame]:
    wanted = request.find.strip().casefold()
    for number, read in enumerate(games, 1):
        if number > request.after and (wanted == str(number) or all(word in _players(read) for word in wanted.split())):
            yield _found(number, read, request.language)


def _legal_part(read: Game | GameError) -> Game:
    return read if isinstance(read, Game) else read.game or Game()


def _players(read: Game | GameError) -> str:
    game = _legal_part(read)
    return f"{game.black or ''}\n{game.white or ''}".casefold()


def _found(number: int, read: Game | GameError, language: str) -> FoundGame:
    game = _legal_part(read)
    if isinstance(read, GameError):
        # The game's number has a field of its own.
        read.number = None
    return FoundGame(
        **vars(_remarks(read, Voice(Look.CLASSIC, language=language))),
        number=number,
        start=name_of(game.start),
        moves=names_of(game.moves),
        xot=game.is_xot,
        black=game.black,
        white=game.white,
        stopped=None if isinstance(read, GameError) else stoppage_in(game),
        pond=_remarks(read, Voice(Look.POND, language=language)),
        sheet=list(read.sheet) if isinstance(read, SheetError) else None,
    )


def stoppage_in(game: Game) -> Stoppage | None:
    result = stoppage_of(game)
    return Stoppage(result.winner.opponent, result.ending) if result and result.winner else None


def _remarks(read: Game | GameError, voice: Voice) -> Remarks:
    game = _legal_part(read)
    return Remarks(
        result=voice.text(result_message(game.result)) if game.result else None,
        notes=[voice.text(message_in(note)) for note in game.notes],
        error=voice.text(_fault(read)) if isinstance(read, GameError) else None,
    )


def _fault(error: GameError) -> Message:
    return error.fault if isinstance(error, SheetError) else message_of(error)
