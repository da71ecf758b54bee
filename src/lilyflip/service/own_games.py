"""Whose games a file holds, and one player's among them, ready to be kept."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.play import Stoppage
from lilyflip.rules import Color, Game
from lilyflip.rules.starts import name_of
from lilyflip.service.importing import Upload, games_in, stoppage_in
from lilyflip.service.requests import Moves, PositionText, Request, Within
from lilyflip.service.views import View, names_of
from lilyflip.service.work import Work
from lilyflip.study.report_games import LONGEST_NAME, games_of, names_in

MOST_GAMES = 500
"""That are kept at once."""
_MOST_NAMES = 5000
_PlayerName = Annotated[str, Within(min_length=1, max_length=LONGEST_NAME)]


@dataclass(frozen=True)
class NameInFile(View):
    name: str
    games: int


@dataclass(frozen=True, kw_only=True)
class OwnGamesRequest(Upload):
    name: _PlayerName


@dataclass(frozen=True)
class GameToKeep(Request):
    start: PositionText
    moves: Moves
    own: Color
    xot: bool = False
    black: _PlayerName | None = None
    white: _PlayerName | None = None
    stopped: Stoppage | None = None


@dataclass(frozen=True)
class OwnGames(View):
    games: list[GameToKeep]
    """Oldest first."""
    others: int
    repeats: int
    unfinished: int
    unreadable: int
    older: int
    """Than the latest 500."""


def names(request: Upload, work: Work) -> list[NameInFile]:
    """The players' names in the content, the commonest first."""
    with games_in(request, work) as read:
        found = names_in(each for each in read if isinstance(each, Game))
    return [NameInFile(*each) for each in found[:_MOST_NAMES]]


def own_games(request: OwnGamesRequest, work: Work) -> OwnGames:
    """The latest finished games that one name played, and how many were left out for each cause."""
    with games_in(request, work) as read:
        found = list(read)
    readable = [each for each in found if isinstance(each, Game)]
    chosen = games_of(readable, request.name)
    games = [_to_keep(*each) for each in chosen.games[-MOST_GAMES:]]
    unreadable, older = len(found) - len(readable), len(chosen.games) - len(games)
    return OwnGames(games, chosen.others, chosen.repeats, chosen.unfinished, unreadable, older)


def _to_keep(game: Game, own: Color) -> GameToKeep:
    black, white = ((name or "").strip()[:LONGEST_NAME] or None for name in (game.black, game.white))
    return GameToKeep(
        name_of(game.start), tuple(names_of(game.moves)), own, game.is_xot, black, white, stoppage_in(game)
    )
