"""Where a game left the player's repertoire."""

from dataclasses import dataclass
from typing import Literal

from lilyflip.history.shelves import History
from lilyflip.rules import Color, Game
from lilyflip.rules.starts import start_named
from lilyflip.service.history.practice import OpeningPlace
from lilyflip.service.history.requests import HistoryRequest
from lilyflip.service.requests import Moves, PositionText, SquareName
from lilyflip.service.views import View, names_of
from lilyflip.study.repertoire import departure


@dataclass(frozen=True, kw_only=True)
class DepartureRequest(HistoryRequest):
    start: PositionText = "diagonal"
    moves: Moves = ()
    xot: bool = False
    color: Color
    """The player's."""


@dataclass(frozen=True)
class DepartureView(View):
    name: str
    """The study's."""
    how: Literal["player", "opponent", "ended", "stayed"]
    """Who left it. Or else the game reached the end of a line, or stopped before that."""
    number: int
    """Of the move that left it, or else of the last that is in it."""
    move: SquareName | None
    instead: list[SquareName]
    drill: OpeningPlace


def left_at(request: DepartureRequest, history: History) -> list[DepartureView]:
    """Nothing if the player has no repertoire for that side that the game touches, or if its opening was dealt."""
    game, color = Game(start_named(request.start), request.moves), request.color
    if request.xot or not (found := departure(history, game, color)):
        return []
    if not found.instead or found.kept == len(game.moves):
        whole = OpeningPlace(found.opening, color, [])
        return [DepartureView(found.name, "stayed" if found.instead else "ended", found.kept, None, [], whole)]
    is_own, move = game.positions[found.kept].turn is color, str(game.moves[found.kept])
    there, instead = OpeningPlace(found.opening, color, names_of(found.way)), names_of(found.instead)
    return [DepartureView(found.name, "player" if is_own else "opponent", found.kept + 1, move, instead, there)]
