"""The routes of groups: making one, its players, their histories, and its tokens."""

import asyncio
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypeVar

import sqlalchemy as sql
from fastapi import APIRouter, Depends
from fastapi import Request as Connection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from lilyflip.database.calls import Calls
from lilyflip.database.refusals import UnavailableError
from lilyflip.database.tokens import new_token
from lilyflip.errors import require_language
from lilyflip.groups import access, own, roster, store, syncing
from lilyflip.groups.access import Access, Kind, Role
from lilyflip.groups.classmates import rename_in_games
from lilyflip.groups.pairing import summoning
from lilyflip.groups.roster import Member
from lilyflip.groups.work import hand_out
from lilyflip.history.players import ANIMALS, LONGEST_NAME
from lilyflip.language import Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.server.bodies import BoundedRoute
from lilyflip.server.invitations import Invitation, invitation_for
from lilyflip.server.problems import STORED_RESPONSES
from lilyflip.server.visitors import visitor_of
from lilyflip.service.requests import Request, Within, WordedRequest
from lilyflip.service.views import View

T = TypeVar("T")

_VISIBLE = r"^[^\x00-\x1f\x7f]*[^\s\x00-\x1f\x7f][^\x00-\x1f\x7f]*$"
GroupName = Annotated[str, Within(max_length=own.LONGEST_NAME, pattern=_VISIBLE)]
PlayerName = Annotated[str, Within(max_length=LONGEST_NAME, pattern=_VISIBLE)]
PlayerId = Annotated[str, Within(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,39}$")]
Animal = Annotated[str, Within(pattern=f"^({'|'.join(ANIMALS)})$")]


def group_router(most_bytes: int = 8192) -> APIRouter:
    return APIRouter(
        prefix="/groups",
        tags=["groups"],
        responses=STORED_RESPONSES,
        route_class=BoundedRoute,
        max_body_size=most_bytes,
    )


router, history_router = group_router(), group_router(6 * 2**20)


@dataclass(frozen=True)
class Naming(Request):
    name: GroupName


@dataclass(frozen=True)
class NewPlayer(Request):
    name: PlayerName | None
    """Null for someone who has not chosen one."""
    animal: Animal | None = None
    id: PlayerId | None = None
    """A random one of the caller's own, so that it can ask again if the answer is lost."""


@dataclass(frozen=True)
class PlayerChange(Request):
    name: PlayerName | None = None
    animal: Animal | None = None


@dataclass(frozen=True)
class Replacing(Request):
    teacher: bool = False
    """Whether the teacher's token is replaced too."""


@dataclass(frozen=True)
class Inviting(Request):
    page: Annotated[str, Within(max_length=300)]
    """The address at which the caller sees the page `join`."""


@dataclass(frozen=True)
class Typed(Request):
    code: Annotated[str, Within(max_length=40)]


@dataclass(frozen=True)
class Admitted(View):
    id: str
    token: str
    """The members'."""


@dataclass(frozen=True)
class GroupTokens(Admitted):
    teacher_token: str


@dataclass(frozen=True)
class GroupView(View):
    name: str
    kind: Kind
    role: Role
    """The caller's."""
    players: list[Member]
    """Whoever played last comes first."""
    removed: list[str]
    """The ids of those whom the teacher has removed."""
    stamp: str
    """Changes with the list of players."""
    stamps: dict[str, str]
    """For each player, one that changes with their history."""


@dataclass(frozen=True)
class ShortCode(View):
    code: str
    minutes: int
    """How long it lasts."""


@dataclass(frozen=True)
class _GroupVisit:
    """A request about a group."""

    calls: Calls
    group: str
    token: str
    voice: Voice

    async def anyone(self, work: Callable[[sql.Connection], T], use: str = "written") -> T:
        def connected() -> T:
            with self.calls.database.connected() as connection:
                return work(connection)

        return await self.calls(connected, use)

    async def member(self, work: Callable[[sql.Connection, Access], T], use: str = "written") -> T:
        """Or the teacher."""
        return await self.anyone(lambda each: work(each, access.admit(each, self.group, self.token)), use)

    async def teacher(self, work: Callable[[sql.Connection, Access], T], use: str = "written") -> T:
        def checked(connection: sql.Connection, opened: Access) -> T:
            opened.require_teacher()
            return work(connection, opened)

        return await self.member(checked, use)


async def _arrival(connection: Connection, language: str = ENGLISH) -> _GroupVisit:
    wording = connection.state.asked = WordedRequest(language=require_language(language))
    return _GroupVisit(connection.app.state.groups, "", "", wording.voice_as(None))


async def _visit(
    group_id: str,
    connection: Connection,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    language: str = ENGLISH,
) -> _GroupVisit:
    arrival = await _arrival(connection, language)
    return _GroupVisit(arrival.calls, group_id, bearer.credentials if bearer else "", arrival.voice)


Arrival = Annotated[_GroupVisit, Depends(_arrival)]
Visit = Annotated[_GroupVisit, Depends(_visit)]


async def expire_daily(calls: Calls) -> None:
    """Runs as long as the server does."""
    while True:
        with suppress(UnavailableError, OSError):
            if calls.database.may_exist and calls.database.may_be_written:
                await _GroupVisit(calls, "", "", Voice()).anyone(store.expire)
        await asyncio.sleep(access.DAY)


@router.post("")
async def make_group(visit: Arrival, connection: Connection, request: Naming) -> GroupTokens:
    """A new group, and its two tokens."""
    group, token, visitor = store.new_name(), new_token(), visitor_of(connection)

    def make(database: sql.Connection) -> GroupTokens:
        store.make(database, group, _tidy(request.name), "class", token, visitor)
        return GroupTokens(group, access.members_token(database, access.admit(database, group, token), token), token)

    return await visit.anyone(make)


@router.post("/join")
async def join_by_code(visit: Arrival, connection: Connection, request: Typed) -> Admitted:
    """The group that a short code stands for, and a member's token."""
    visitor = visitor_of(connection)
    return Admitted(*await visit.anyone(lambda database: access.redeem(database, request.code, visitor)))


@router.get("/{group_id}")
async def read_group(visit: Visit) -> GroupView:
    """Its name and players."""

    def read(database: sql.Connection, opened: Access) -> GroupView:
        rows = roster.rows_of(database, opened.group)
        players = [Member(row.id, **row.card) for row in rows if row.card]
        removed = [row.id for row in rows if not row.card]
        stamps = {row.id: row.stamp for row in rows if row.card}
        return GroupView(opened.name, opened.kind, opened.role, players, removed, opened.stamp, stamps)

    return await visit.member(read, "read")


@router.patch("/{group_id}", status_code=204)
async def rename_group(visit: Visit, request: Naming) -> None:
    """For the teacher."""
    await visit.teacher(lambda database, opened: store.rename(database, opened, _tidy(request.name)))


@router.delete("/{group_id}", status_code=204)
async def erase_group(visit: Visit) -> None:
    """For the teacher. It erases every player's history too."""
    await visit.teacher(store.erase)


@router.post("/{group_id}/players")
async def add_player(visit: Visit, request: NewPlayer) -> Member:
    """A name that is taken gets a number."""
    name, animal = _tidy(request.name or ""), request.animal

    def add(database: sql.Connection, opened: Access) -> Member:
        member = roster.add(database, opened, name, animal, request.id, visit.voice)
        hand_out(database, opened.group, member.id)
        return member

    return await visit.member(add)


@router.patch("/{group_id}/players/{player}")
async def change_player(visit: Visit, player: str, request: PlayerChange) -> Member:
    """Only the teacher can change a name that has been chosen."""
    name = _tidy(request.name or "")

    def change(database: sql.Connection, opened: Access) -> Member:
        old = roster.row_of(database, opened.group, player).card["name"]
        member = roster.change(database, opened, player, name, request.animal)
        rename_in_games(database, opened.group, old, member.name)
        return member

    return await visit.member(change)


@router.delete("/{group_id}/players/{player}", status_code=204)
async def remove_player(visit: Visit, player: str) -> None:
    """For the teacher. It erases their history."""

    def remove(database: sql.Connection, opened: Access) -> None:
        # First, since afterwards nothing says what their name was.
        rename_in_games(database, opened.group, roster.row_of(database, opened.group, player).card["name"], None)
        roster.remove(database, opened, player)

    await visit.teacher(remove)
    await visit.teacher(summoning.renew)


@history_router.post("/{group_id}/players/{player}/history")
async def sync_history(visit: Visit, player: str, request: syncing.SyncRequest) -> syncing.Synced:
    """Adds what a device has to a player's history, and gives what it asks for."""
    return await visit.member(lambda database, opened: syncing.sync(database, opened, player, request))


@router.post("/{group_id}/tokens")
async def replace_tokens(visit: Visit, request: Replacing) -> GroupTokens:
    """For the teacher. The tokens and short codes that members have stop working."""
    token = new_token() if request.teacher else visit.token

    def replace(database: sql.Connection, opened: Access) -> GroupTokens:
        opened = access.replace_members_token(database, opened)
        summoning.renew(database, opened)
        members = access.members_token(database, opened, token)
        access.set_teachers_token(database, opened.group, token)
        return GroupTokens(opened.group, members, token)

    return await visit.teacher(replace)


@router.post("/{group_id}/invitation")
async def invite_members(visit: Visit, connection: Connection, request: Inviting) -> Invitation:
    """For the teacher. The link that members open."""
    token = await visit.teacher(lambda database, opened: access.members_token(database, opened, visit.token))
    return await invitation_for(connection, f"{request.page}#group={visit.group}&token={token}")


@router.post("/{group_id}/codes")
async def make_code(visit: Visit) -> ShortCode:
    """For the teacher. A short code that members can type."""
    return ShortCode(await visit.teacher(access.new_code), access.CODE_MINUTES)


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
