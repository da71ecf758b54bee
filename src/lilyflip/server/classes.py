"""The routes of the teacher's page: a list of names, the table, and set work."""

from dataclasses import dataclass, replace
from datetime import timedelta, timezone
from functools import partial
from itertools import count
from typing import Annotated

import sqlalchemy as sql
from fastapi import Request as Connection

from lilyflip.database.refusals import ConflictError
from lilyflip.groups import home_links, name_lists, roster, work
from lilyflip.groups.access import Access
from lilyflip.groups.name_lists import EVERY_COLUMN, ListedName
from lilyflip.groups.spreadsheet import as_csv
from lilyflip.groups.table import ClassTable, PupilStanding, table_of
from lilyflip.history.entries import name_for
from lilyflip.progress.set_work import MOST_PUZZLES, Kind, WorkItem, puzzles_for
from lilyflip.puzzles.puzzle import DIFFICULTIES
from lilyflip.server.groups import Visit, group_router
from lilyflip.server.invitations import Invitation, invitation_for
from lilyflip.service.requests import Request, Within
from lilyflip.service.views import View

LONGEST_LIST = 20_000

_SAMPLE = 3

router = group_router(2**17)


@dataclass(frozen=True)
class NameList(Request):
    text: Annotated[str, Within(max_length=LONGEST_LIST)]
    column: Annotated[int, Within(ge=EVERY_COLUMN, le=LONGEST_LIST)] | None = None
    """Which of an earlier answer's `columns` holds the names, from 0, or -1 for all."""


@dataclass(frozen=True)
class NamesAdded(View):
    names: list[ListedName]
    columns: list[list[str]]
    """If the text is a table, how each column begins. Nobody is added until one is chosen."""
    left: str
    """What is still to be put right, as text for the same box."""


@dataclass(frozen=True)
class TimeZone(Request):
    minutes_east: Annotated[int, Within(ge=-900, le=900)] = 0


@dataclass(frozen=True)
class Spreadsheet(View):
    csv: str


@dataclass(frozen=True)
class NewWork(Request):
    id: Annotated[str, Within(pattern=r"^[a-z0-9]{1,32}$")]
    """A random one of the caller's own, so that asking twice sets it once."""
    kind: Kind
    subject: Annotated[str, Within(max_length=60)] = ""
    """The lesson, the opponent, or the puzzles' theme if they have one."""
    stars: Annotated[int, Within(ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])] | None = None
    count: Annotated[int, Within(ge=1, le=MOST_PUZZLES)] = 6


@dataclass(frozen=True)
class HomeSite(Request):
    site: Annotated[str, Within(max_length=300)]
    """The address of a published site, or of this server."""


@dataclass(frozen=True)
class HomeLink(View):
    invitation: Invitation
    works_at_home: bool


@router.post("/{group_id}/names")
async def add_names(visit: Visit, request: NameList) -> NamesAdded:
    """For the teacher. Adds the pupils of a typed or pasted list who are not in the class yet."""
    rows = await visit.teacher(lambda database, opened: roster.rows_of(database, opened.group), "read")
    columns = name_lists.columns_of(request.text)
    if request.column is not None and 0 <= request.column < len(columns):
        columns = [columns[request.column]]
    if len(columns) > 1 and request.column != EVERY_COLUMN:
        return NamesAdded([], [each[:_SAMPLE] for each in columns], request.text)
    present, taken = [row.card["name"] for row in rows if row.card], {row.id for row in rows}
    typed = [name for column in columns for name in column]

    def add(listed: ListedName, database: sql.Connection, opened: Access) -> ListedName:
        # Two requests at once give a name one id, and so add it once. The token keeps the id from telling the name.
        ids = (name_for(visit.token, name_lists.plain(listed.name), number) for number in count())
        player = next(each for each in ids if each not in taken)
        try:
            roster.add(database, opened, listed.name, None, player, visit.voice)
        except ConflictError:
            return replace(listed, fate="full")
        work.hand_out(database, opened.group, player)
        return listed

    names = [
        await visit.teacher(partial(add, each)) if each.fate == "added" else each
        for each in name_lists.sort_out(typed, present, roster.MOST_PLAYERS - len(present))
    ]
    return NamesAdded(names, [], "\n".join(each.name for each in names if each.fate in ("repeated", "long", "full")))


@router.get("/{group_id}/table")
async def read_table(visit: Visit) -> ClassTable:
    """For the teacher. How each pupil stands. It may take several requests to fill."""
    return await visit.teacher(partial(table_of, voice=visit.voice), "read")


@router.post("/{group_id}/spreadsheet")
async def make_spreadsheet(visit: Visit, request: TimeZone) -> Spreadsheet:
    """For the teacher. The whole table as CSV."""
    found: dict[str, PupilStanding] = {}
    while True:
        table = await read_table(visit)
        found |= {each.id: each.standing for each in table.pupils if each.standing}
        if all(each.id in found for each in table.pupils):
            table = replace(table, pupils=[replace(each, standing=found[each.id]) for each in table.pupils])
            return Spreadsheet(as_csv(table, visit.voice, timezone(timedelta(minutes=request.minutes_east))))


@router.post("/{group_id}/work", status_code=204)
async def set_work(visit: Visit, request: NewWork) -> None:
    """For the teacher. It becomes each pupil's next step."""

    def add(database: sql.Connection, opened: Access) -> None:
        if request.kind == "puzzles":
            chosen = puzzles_for(request.subject or None, request.stars, request.count, int(request.id, 36))
        else:
            chosen = WorkItem.parse(f"{request.kind}.{request.subject}")
        work.add(database, opened.group, request.id, chosen)

    await visit.teacher(add)
    await _hand_out(visit)


@router.delete("/{group_id}/work/{name}", status_code=204)
async def withdraw_work(visit: Visit, name: str) -> None:
    """For the teacher. What pupils did of it stays in their histories."""
    await visit.teacher(lambda database, opened: work.withdraw(database, opened.group, name))
    await _hand_out(visit)


@router.post("/{group_id}/work/{name}/link")
async def link_for_home(visit: Visit, connection: Connection, name: str, request: HomeSite) -> HomeLink:
    """For the teacher. A link that sets the same work for whoever opens it. It holds no token."""
    found = await visit.teacher(lambda database, opened: work.find(database, opened.group, name), "read")
    invitation = await invitation_for(connection, home_links.link_to(found, request.site))
    return HomeLink(invitation, home_links.works_at_home(invitation.link))


async def _hand_out(visit: Visit) -> None:
    """Each pupil has a call of their own, since a whole class may take longer than one is allowed."""

    def give(player: str, database: sql.Connection, opened: Access) -> None:
        work.hand_out(database, opened.group, player)

    for member in await visit.teacher(lambda database, opened: roster.members(database, opened.group), "read"):
        await visit.teacher(partial(give, member.id))
