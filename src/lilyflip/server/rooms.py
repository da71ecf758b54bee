"""The routes of the rooms."""

import hashlib
import ipaddress
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, fields
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from fastapi import Request as Connection
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import TypeAdapter

from lilyflip.errors import require_language
from lilyflip.language import Look
from lilyflip.language.languages import ENGLISH
from lilyflip.rooms.live import LiveRooms
from lilyflip.rooms.room import OfferKind, Person, Role, Room, RoomSettings, new_token
from lilyflip.rooms.views import RoomView, describe_room
from lilyflip.rules import Color
from lilyflip.server.hosts import is_loopback
from lilyflip.server.invitations import Invitation, invitation_to
from lilyflip.server.problems import ROOM_RESPONSES
from lilyflip.service.requests import MoveCount, Request, SquareName, Within, WordedRequest
from lilyflip.service.views import View

MAX_REQUEST_BYTES = 2048
_AS_JSON = TypeAdapter(RoomView).dump_json

router = APIRouter(prefix="/rooms", tags=["rooms"], responses=ROOM_RESPONSES)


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
    """If it is given, the request is refused after a take-back or a rematch."""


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
class _Visit:
    """A request about one room."""

    live: LiveRooms
    room_id: str
    wording: WordedRequest
    token: str

    async def act(self, request: InRound, action: Callable[[Room, Role], object]) -> Response:
        def as_seat(room: Room) -> None:
            role = room.role_of(self.token)
            room.require_round(request.round)
            action(room, role)

        return _json(describe_room(await self.live.change(self.room_id, as_seat), self.wording))


async def _visit(
    room_id: str,
    connection: Connection,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    look: Look = Look.POND,
    language: str = ENGLISH,
) -> _Visit:
    wording = connection.state.asked = WordedRequest(look=look, language=require_language(language))
    return _Visit(connection.app.state.rooms, room_id, wording, bearer.credentials if bearer else "")


Visit = Annotated[_Visit, Depends(_visit)]


@router.post("")
async def make_room(connection: Connection, request: NewRoom | None = None) -> SeatView:
    """A new room, and its maker's seat."""
    request, token = request or NewRoom(), new_token()
    settings, person = RoomSettings(**_part(request, RoomSettings)), Person(**_part(request, Person))
    stored = await connection.app.state.rooms.add(Room.open(settings, request.color, person, token), _maker(connection))
    return SeatView(stored.id, token, "host", request.color)


@router.post("/{room_id}/join")
async def join(visit: Visit, request: Joining | None = None) -> SeatView:
    """The other seat, once."""
    token, person = (request and request.token) or new_token(), Person(**_part(request or Joining(), Person))
    stored = await visit.live.change(visit.room_id, lambda room: room.join(person, token))
    return SeatView(stored.id, token, "guest", stored.room().color_of("guest"))


@router.get("/{room_id}", response_model=RoomView)
async def read_room(visit: Visit) -> Response:
    """The room as it stands."""
    return _json(describe_room(await visit.live.read(visit.room_id), visit.wording))


@router.get("/{room_id}/events", response_class=StreamingResponse)
async def watch(visit: Visit, after: int = 0) -> Response:
    """Server-sent events: the room unless its version is `after`, then after each change, and every 15 seconds."""
    if not (after and visit.room_id.isalnum()):
        await visit.live.read(visit.room_id)
    updates = visit.live.watch(visit.room_id, after)

    async def lines() -> AsyncIterator[bytes]:
        async with aclosing(updates):
            async for stored in updates:
                yield b"data: " + _AS_JSON(describe_room(stored, visit.wording)) + b"\n\n"

    return StreamingResponse(lines(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.get("/{room_id}/invitation")
async def invite(visit: Visit, connection: Connection, page: Annotated[str, Query(max_length=300)]) -> Invitation:
    """The link to share, given the address at which the caller sees the room's page."""
    await visit.live.read(visit.room_id)
    return invitation_to(page, is_loopback(connection.client.host if connection.client else ""))


@router.post("/{room_id}/moves", response_model=RoomView)
async def move(visit: Visit, request: RoomMove) -> Response:
    """Makes a move. One that has already been made changes nothing."""
    ply, square = request.ply, request.square
    return await visit.act(request, lambda room, role: room.move(room.color_of(role), ply, square, time.time()))


@router.post("/{room_id}/resign", response_model=RoomView)
async def resign(visit: Visit, request: InRound | None = None) -> Response:
    """Gives up the game."""
    return await visit.act(request or InRound(), lambda room, role: room.resign(room.color_of(role)))


@router.post("/{room_id}/offers", response_model=RoomView)
async def ask(visit: Visit, request: Asking) -> Response:
    """Asks to take one's last move back, or for a rematch."""
    return await visit.act(request, lambda room, role: room.ask(room.color_of(role), request.kind))


@router.post("/{room_id}/answers", response_model=RoomView)
async def answer(visit: Visit, request: Answering) -> Response:
    """Accepts the other seat's offer, or turns down either's."""
    return await visit.act(request, lambda room, role: room.answer(room.color_of(role), request.kind, request.accept))


@router.post("/{room_id}/person", response_model=RoomView)
async def rename(visit: Visit, request: Person) -> Response:
    """Changes the seat's name and animal."""
    return await visit.act(InRound(), lambda room, role: setattr(room.seats[role], "person", request))


def _json(view: RoomView) -> Response:
    return Response(_AS_JSON(view), media_type="application/json")


def _part(request: object, kind: type[Any]) -> dict[str, Any]:
    return {each.name: getattr(request, each.name) for each in fields(kind)}


def _maker(connection: Connection) -> str:
    """Stands for the client's address. One IPv6 client has a whole network of them."""
    address = connection.client.host if connection.client else ""
    with suppress(ValueError):
        six = ipaddress.IPv6Address(address)
        address = str(six.ipv4_mapped or ipaddress.IPv6Network((six, 64), strict=False))
    return hashlib.sha256(address.encode()).hexdigest()
