"""The routes of the rooms."""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, fields
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from fastapi import Request as Connection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import TypeAdapter

from lilyflip.database.calls import Calls
from lilyflip.database.refusals import UnavailableError
from lilyflip.database.tokens import new_token
from lilyflip.errors import require_language
from lilyflip.groups.pairing.results import settle_room
from lilyflip.language import Look
from lilyflip.language.languages import ENGLISH
from lilyflip.rooms.live import LiveRooms
from lilyflip.rooms.room import MOST_GAMES, EarlierGame, OfferKind, Person, Role, Room, RoomSettings, Sender
from lilyflip.rooms.store import is_room_id
from lilyflip.rooms.views import RoomView, describe_room
from lilyflip.rules import Color
from lilyflip.server.bodies import BoundedRoute
from lilyflip.server.invitations import Invitation, invitation_for
from lilyflip.server.problems import STORED_RESPONSES
from lilyflip.server.visitors import visitor_of
from lilyflip.service.requests import MoveCount, Request, SquareName, Within, WordedRequest
from lilyflip.service.views import View

_AS_JSON = TypeAdapter(RoomView).dump_json

router = APIRouter(
    prefix="/rooms", tags=["rooms"], responses=STORED_RESPONSES, route_class=BoundedRoute, max_body_size=2048
)


@dataclass(frozen=True, kw_only=True)
class NewRoom(RoomSettings, Person):
    color: Color = Color.BLACK
    """The maker's, in the first game."""


@dataclass(frozen=True, kw_only=True)
class Joining(Person):
    token: Annotated[str, Within(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = None
    """A random one of the caller's own, so that it can ask again if the answer is lost."""


@dataclass(frozen=True, kw_only=True)
class InRound(Request):
    round: Annotated[int, Within(ge=1)] | None = None
    """The room's. Without it, a request that repeats one from before a take-back or rematch is refused."""


@dataclass(frozen=True, kw_only=True)
class RoomMove(InRound):
    ply: MoveCount
    """How many moves stand."""
    square: SquareName


@dataclass(frozen=True, kw_only=True)
class Asking(InRound):
    kind: OfferKind


@dataclass(frozen=True, kw_only=True)
class Answering(Asking):
    accept: bool


@dataclass(frozen=True)
class SeatView(View):
    id: str
    token: str
    role: Role
    color: Color
    """In this game."""


@dataclass(frozen=True)
class _RoomVisit:
    """A request about one room."""

    live: LiveRooms
    groups: Calls
    room_id: str
    wording: WordedRequest
    token: str

    async def act(self, request: InRound, action: Callable[[Room, Sender, float], object]) -> Response:
        def as_seat(room: Room, now: float) -> None:
            action(room, room.sender(self.token, request.round), now)

        stored = await self.live.change(self.room_id, as_seat)
        view = describe_room(stored, self.wording)
        if view.in_class and not view.view.turn:
            # The move is safe, and the teacher's next look at the boards does this too.
            with suppress(UnavailableError):
                await self.groups(lambda: self._tell_class(str(stored.room().group)), "written")
        return _json(view)

    def _tell_class(self, group: str) -> None:
        with self.groups.database.connected() as connection:
            settle_room(connection, group, self.room_id)


async def _visit(
    room_id: str,
    connection: Connection,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    look: Look = Look.POND,
    language: str = ENGLISH,
) -> _RoomVisit:
    wording = connection.state.asked = WordedRequest(look=look, language=require_language(language))
    state = connection.app.state
    return _RoomVisit(state.rooms, state.groups, room_id, wording, bearer.credentials if bearer else "")


Visit = Annotated[_RoomVisit, Depends(_visit)]


@router.post("")
async def make_room(connection: Connection, request: NewRoom | None = None) -> SeatView:
    """A new room, and its maker's seat."""
    request, token = request or NewRoom(), new_token()
    settings, person = RoomSettings(**_part(request, RoomSettings)), Person(**_part(request, Person))
    stored = await connection.app.state.rooms.add(
        Room.open(settings, request.color, person, token), visitor_of(connection)
    )
    return SeatView(stored.id, token, "host", request.color)


@router.post("/{room_id}/join")
async def join(visit: Visit, request: Joining | None = None) -> SeatView:
    """The other seat, once."""
    token, person = (request and request.token) or new_token(), Person(**_part(request or Joining(), Person))
    stored = await visit.live.change(visit.room_id, lambda room, _: room.join(person, token))
    return SeatView(stored.id, token, "guest", stored.room().color_of("guest"))


@router.get("/{room_id}", response_model=RoomView)
async def read_room(visit: Visit) -> Response:
    """The room as it stands."""
    return _json(describe_room(await visit.live.read(visit.room_id), visit.wording))


@router.get("/{room_id}/games")
async def earlier_games(visit: Visit, after: Annotated[int, Query(ge=0, le=MOST_GAMES)] = 0) -> list[EarlierGame]:
    """The games before the one on the board, whose numbers are above `after`."""
    return await visit.live.earlier_games(visit.room_id, after)


async def _updates(visit: Visit, after: int = 0) -> AsyncIterator[AsyncIterator[RoomView]]:
    """A dependency, so that it can refuse before the stream's status is sent."""
    if not (after and is_room_id(visit.room_id)):
        await visit.live.read(visit.room_id)
    async with aclosing(visit.live.watch(visit.room_id, after)) as updates:
        yield (describe_room(stored, visit.wording) async for stored in updates)


@router.get("/{room_id}/events", response_class=EventSourceResponse)
async def watch(updates: Annotated[AsyncIterator[RoomView], Depends(_updates)]) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events: the room unless its version is `after`, then after each change, and every 14 seconds."""
    async for view in updates:
        yield ServerSentEvent(raw_data=_AS_JSON(view).decode())


@router.get("/{room_id}/invitation")
async def invite(visit: Visit, connection: Connection, page: Annotated[str, Query(max_length=300)]) -> Invitation:
    """The link to share, given the address at which the caller sees the room's page."""
    await visit.live.read(visit.room_id)
    return await invitation_for(connection, page)


@router.post("/{room_id}/moves", response_model=RoomView)
async def move(visit: Visit, request: RoomMove) -> Response:
    """Makes a move. One that has already been made changes nothing."""
    ply, square = request.ply, request.square
    return await visit.act(request, lambda room, sender, now: room.move(sender, ply, square, now))


@router.post("/{room_id}/resign", response_model=RoomView)
async def resign(visit: Visit, request: InRound | None = None) -> Response:
    """Gives up the game."""
    return await visit.act(request or InRound(), lambda room, sender, _: room.resign(sender))


@router.post("/{room_id}/offers", response_model=RoomView)
async def ask(visit: Visit, request: Asking) -> Response:
    """Asks to take one's last move back, or for a rematch."""
    return await visit.act(request, lambda room, sender, _: room.ask(sender, request.kind))


@router.post("/{room_id}/answers", response_model=RoomView)
async def answer(visit: Visit, request: Answering) -> Response:
    """Accepts the other seat's offer, or turns down either's."""
    return await visit.act(request, lambda room, sender, _: room.answer(sender, request.kind, request.accept))


@router.post("/{room_id}/person", response_model=RoomView)
async def rename(visit: Visit, request: Person) -> Response:
    """Changes the seat's name and animal."""
    return await visit.act(InRound(), lambda room, sender, _: room.rename(sender, request))


def _json(view: RoomView) -> Response:
    return Response(_AS_JSON(view), media_type="application/json")


def _part(request: object, kind: type[Any]) -> dict[str, Any]:
    return {each.name: getattr(request, each.name) for each in fields(kind)}
