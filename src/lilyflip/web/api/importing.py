"""Finds the games in a pasted text or a file, in any format that the library reads."""

from collections.abc import Iterator
from itertools import islice

from fastapi import APIRouter, HTTPException
from pydantic import Base64Bytes, BaseModel, Field

from lilyflip.formats import GameError
from lilyflip.formats.reading import placed_games
from lilyflip.rules import Game
from lilyflip.threads import Cancel
from lilyflip.web.api.lanes import DeepTurn
from lilyflip.web.api.requests import STARTS, SquareName, Strict
from lilyflip.web.api.views import names_of

PATH = "/import"
MAX_FILE_BYTES = 4 * 2**20
# Base 64 adds a third.
MAX_BODY_BYTES = MAX_FILE_BYTES * 3 // 2
_GAMES_AT_ONCE = 50
_START_NAMES = {position: name for name, position in STARTS.items()}

router = APIRouter(tags=["review"])


class ImportRequest(Strict):
    content: Base64Bytes = Field(description="The bytes of the text or file")
    find: str = Field("", max_length=200, description="Part of a player's name, or a game's number")
    after: int = Field(0, ge=0, description="Games up to this number are skipped")


class FoundGame(BaseModel):
    number: int
    start: str
    moves: list[SquareName] = Field(description="With an `error`, those before it")
    xot: bool
    black: str | None
    white: str | None
    result: str | None = Field(description="The recorded result, in words")
    notes: list[str]
    error: str | None


class FoundGames(BaseModel):
    games: list[FoundGame]
    more: bool


@router.post(PATH)
def find_games(request: ImportRequest, cancel: DeepTurn) -> FoundGames:
    """The next games in the content, good and bad alike."""
    if len(request.content) > MAX_FILE_BYTES:
        raise HTTPException(413, f"the content is larger than {MAX_FILE_BYTES} bytes")
    games = list(islice(_matches(request, cancel), _GAMES_AT_ONCE + 1))
    return FoundGames(games=games[:_GAMES_AT_ONCE], more=len(games) > _GAMES_AT_ONCE)


def _matches(request: ImportRequest, cancel: Cancel) -> Iterator[FoundGame]:
    wanted = request.find.strip().casefold()
    for number, (_, outcome) in enumerate(placed_games(request.content, cancel.is_set), 1):
        if number > request.after and (wanted == str(number) or wanted in _players(outcome)):
            yield _found(number, outcome)


def _legal_part(outcome: Game | GameError) -> Game:
    return outcome if isinstance(outcome, Game) else outcome.game or Game()


def _players(outcome: Game | GameError) -> str:
    game = _legal_part(outcome)
    return f"{game.black or ''}\n{game.white or ''}".casefold()


def _found(number: int, outcome: Game | GameError) -> FoundGame:
    game = _legal_part(outcome)
    error = None
    if isinstance(outcome, GameError):
        # The game's number has a field of its own.
        outcome.number = None
        error = _sendable(str(outcome))
    return FoundGame(
        number=number,
        start=_START_NAMES.get(game.start) or str(game.start),
        moves=names_of(game.moves),
        xot=game.is_xot,
        black=game.black and _sendable(game.black),
        white=game.white and _sendable(game.white),
        result=str(game.result) if game.result else None,
        notes=[_sendable(note) for note in game.notes],
        error=error,
    )


def _sendable(text: str) -> str:
    """A file of JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()
