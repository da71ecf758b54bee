"""Brings a device's copy of a history and the server's together. docs/develop/history.md has the steps."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import sqlalchemy as sql

from lilyflip.database.tables import players
from lilyflip.groups import histories
from lilyflip.groups.access import Access
from lilyflip.groups.pairing.results import summons_of
from lilyflip.groups.pairing.summoning import Summons
from lilyflip.groups.roster import HERE_SECONDS, is_here, one, row_of
from lilyflip.history.bundles import unpack
from lilyflip.history.coding import BAD_DATA
from lilyflip.history.merging import is_begun, merge
from lilyflip.service.requests import Request, Within
from lilyflip.service.views import View

MOST_BUNDLES = 500
SEEN_SECONDS = 10
"""How often the time at which a player was last seen is written down."""

_PART_CHARACTERS = 300_000
_MOST_SETTINGS = 20
_Name = Annotated[str, Within(pattern=r"^[A-Za-z0-9_./-]{1,100}$")]
_Key = Annotated[str, Within(pattern=r"^[A-Za-z0-9_./-]{1,100}:[A-Za-z0-9_./-]{1,100}$")]


@dataclass(frozen=True)
class SharedBundle(Request):
    shelf: _Name
    name: _Name
    text: str


@dataclass(frozen=True)
class Setting(Request):
    name: Annotated[str, Within(pattern=r"^[a-z-]{1,40}$")]
    text: Annotated[str, Within(max_length=300)]


@dataclass(frozen=True, kw_only=True)
class SyncRequest(Request):
    stamp: Annotated[str, Within(max_length=16)] = ""
    """From the last answer."""
    bundles: Annotated[tuple[SharedBundle, ...], Within(max_length=MOST_BUNDLES)] = ()
    """Some that the server lacks."""
    wanted: Annotated[tuple[_Key, ...], Within(max_length=MOST_BUNDLES)] = ()
    """Some that the device lacks, each as `SHELF:NAME`."""
    settings: Annotated[tuple[Setting, ...], Within(max_length=_MOST_SETTINGS)] = ()
    is_here: bool = False
    """Whether this player is at the device now."""
    has_left: bool = False
    """Whether the device has just gone to someone else."""


@dataclass(frozen=True)
class Synced(View):
    stamp: str
    names: list[str] | None
    """All that the server has, if that changed before this request. Otherwise `added` and `removed` say it all."""
    added: list[str]
    removed: list[str]
    declined: list[str]
    """Those that stay on the device alone."""
    bundles: list[SharedBundle]
    """As many of those wanted as make one part."""
    settings: list[Setting]
    """Those that were chosen later than the device's."""
    roster: str
    """Changes with the group's list of players."""
    summons: Summons | None
    now: int
    """By the server's clock, in milliseconds."""


def sync(connection: sql.Connection, access: Access, player: str, request: SyncRequest) -> Synced:
    """It returns only when the device's bundles have been committed."""
    group, row = access.group, row_of(connection, access.group, player)
    theirs = [(each.shelf, each.text) for each in request.bundles]
    may_erase, shelves = access.role == "teacher", {shelf for shelf, _ in theirs}
    done = histories.change(connection, group, player, lambda history: merge(history, theirs, may_erase), shelves, row)
    settings = _later(row.settings or {}, request.settings)
    news: dict[str, Any] = {"settings": settings} if settings != (row.settings or {}) else {}
    if request.is_here and not 0 <= time.time() - row.seen < SEEN_SECONDS:
        news["seen"] = time.time()
    elif request.has_left and is_here(row):
        news["seen"] = time.time() - HERE_SECONDS
    if news:
        connection.execute(sql.update(players).where(one(group, player), players.c.card.is_not(None)).values(news))
    added = [f"{each.shelf}:{each.name}" for each in done.changes if each.text]
    unkept = (each for each in request.bundles if f"{each.shelf}:{each.name}" not in added)
    return Synced(
        stamp=done.after,
        names=None if request.stamp == done.before else histories.names_of(connection, group, player),
        added=added,
        removed=[f"{each.shelf}:{each.name}" for each in done.changes if not each.text],
        declined=[
            f"{each.shelf}:{each.name}"
            for each in unkept
            if not all(map(is_begun, unpack(each.text, each.shelf).entries))
        ],
        bundles=_part(connection, group, player, request.wanted),
        settings=[Setting(*each) for each in settings.items() if Setting(*each) not in request.settings],
        roster=access.stamp,
        now=round(1000 * time.time()),
        summons=summons_of(connection, access, row),
    )


def _part(connection: sql.Connection, group: str, player: str, wanted: Sequence[str]) -> list[SharedBundle]:
    places = [key.split(":") for key in wanted]
    shelves = histories.shelves_of(connection, group, player, (shelf for shelf, _ in places))
    part, size = [], 0
    for shelf, name in places:
        if size < _PART_CHARACTERS and (text := shelves[shelf].get(name)):
            part.append(SharedBundle(shelf, name, text))
            size += len(text)
    return part


def _later(stored: dict[str, str], theirs: Sequence[Setting]) -> dict[str, str]:
    newer = {
        each.name: each.text
        for each in theirs
        if each.name not in stored or _chosen_at(each.text) > _chosen_at(stored[each.name])
    }
    return dict(list((stored | newer).items())[:_MOST_SETTINGS])


def _chosen_at(setting: str) -> int:
    with suppress(*BAD_DATA):
        return int(json.loads(setting)["at"])
    return 0
