"""A room as anyone with its link may see it. It never holds a token."""

from dataclasses import dataclass
from functools import lru_cache

from lilyflip.play import Stoppage
from lilyflip.rooms.room import Offer, Person, RoomSettings
from lilyflip.rooms.store import Stored
from lilyflip.rules import Color
from lilyflip.service import game
from lilyflip.service.requests import SquareName, WordedRequest
from lilyflip.service.views import GameView, View
from lilyflip.service.work import Work


@dataclass(frozen=True)
class ClockView(View):
    left: dict[Color, float]
    """In seconds."""
    running: bool
    """For the side to move."""


@dataclass(frozen=True)
class RoomView(View):
    id: str
    version: int
    """Goes up with every change."""
    number: int
    """Of this game among those in the room."""
    round: int
    """Goes up with each take-back and rematch."""
    settings: RoomSettings
    in_class: bool
    """Whether a teacher has seated the two."""
    is_closed: bool
    """Whether the teacher has stopped the game by entering its result."""
    host: Color
    """The colour that the room's maker has in this game."""
    players: dict[Color, Person]
    """A free seat is missing."""
    moves: list[SquareName]
    dealt: int
    """How many of them nobody chose."""
    stopped: Stoppage | None
    offer: Offer | None
    clock: ClockView | None
    view: GameView


def describe_room(stored: Stored, wording: WordedRequest) -> RoomView:
    room = stored.room()
    moves, times = tuple(room.moves), {color: room.seated.time_left(color) for color in Color}
    left = {color: round(time / 1000, 2) for color, time in times.items() if time is not None}
    request = game.StateRequest(
        start=room.start, moves=moves, scoring=room.settings.scoring, stopped=room.stopped, **vars(wording)
    )
    return RoomView(
        id=stored.id,
        version=stored.version,
        number=room.number,
        round=room.round,
        settings=room.settings,
        in_class=room.group is not None,
        is_closed=room.is_closed,
        host=room.host,
        players=room.players,
        moves=room.moves,
        dealt=room.dealt,
        stopped=room.stopped,
        offer=room.offer,
        clock=ClockView(left, room.since is not None) if left else None,
        view=_board(request),
    )


# The mover and everyone who is watching want the same one within a moment.
@lru_cache(256)
def _board(request: game.StateRequest) -> GameView:
    return game.state(request, Work())
