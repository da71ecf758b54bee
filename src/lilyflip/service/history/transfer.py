"""Bringing a history in: from an export, or from the records that an earlier release left in the browser."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Annotated

from lilyflip.errors import ReversiError
from lilyflip.history import players
from lilyflip.history.bundles import pack
from lilyflip.history.coding import to_json
from lilyflip.history.entries import name_for
from lilyflip.history.merging import merge
from lilyflip.history.releases import upgrade
from lilyflip.history.shelves import ASIDE, History, compacted
from lilyflip.history.undoing import forget_what_followed
from lilyflip.service.history.requests import Bundle, Bundles, HistoryRequest, Name, Text, WaitingDeed
from lilyflip.service.requests import Request, Within, WordedRequest
from lilyflip.service.views import View
from lilyflip.service.work import Effort, Work

_MOST_PLAYERS = 500
_MOST_CHARACTERS = 3 * 2**20


@dataclass(frozen=True, kw_only=True)
class UpgradeRequest(Request):
    records: Annotated[tuple[WaitingDeed, ...], Within(max_length=5000)]
    """By `KIND:ID`. Those with one `ID` must come together."""
    mark: Text = ""
    """Their player's."""


@dataclass(frozen=True)
class Upgraded(View):
    bundles: list[Bundle]
    aside: int
    """How many records could not be read. They are in the bundles as they were."""


@dataclass(frozen=True, kw_only=True)
class MergeRequest(HistoryRequest):
    theirs: Bundles

    def effort(self) -> Effort:
        return Effort.FILE


@dataclass(frozen=True)
class Merged(View):
    games: list[str]
    """That were not here, or that have gone further."""
    removed: list[str]
    """That were in My games, and were deleted or erased where the export comes from."""
    added: int
    """How many entries were new."""
    aside: int


@dataclass(frozen=True)
class PlayerCard(Request):
    mark: Text
    aliases: Annotated[tuple[Text, ...], Within(max_length=100)]
    name: Text
    animal: Text
    id: Text = ""


Players = Annotated[tuple[PlayerCard, ...], Within(max_length=_MOST_PLAYERS)]


@dataclass(frozen=True, kw_only=True)
class WhoseRequest(Request):
    exports: Players
    here: Players
    vacant: Text | None = None
    """Someone here who has no name and no history, and is importing for themselves."""


@dataclass(frozen=True, kw_only=True)
class WelcomeRequest(WordedRequest):
    exports: Players
    here: Players
    choices: Annotated[tuple[Text | None, ...], Within(max_length=_MOST_PLAYERS)]
    """For each export, a player's id. Null adds one."""
    batch: Name
    """A random name for this import."""


@dataclass(frozen=True)
class Welcomed(View):
    destinations: list[str]
    """The player's id for each export."""
    players: list[PlayerCard]
    """Those who are new, or have changed."""


def upgrade_records(request: UpgradeRequest, _work: Work) -> Upgraded:
    """The bundles for some records of an earlier release, ready to be merged."""
    _require_a_part(request.records)
    texts = {each.name: each.text for each in request.records}
    entries, unreadable = upgrade(texts, request.mark)
    shelves = groupby(sorted(entries, key=attrgetter("shelf")), attrgetter("shelf"))
    packed = [(shelf, text) for shelf, found in shelves for text in pack(compacted(found))]
    packed += [(ASIDE, to_json({"record": name, "text": texts[name]})) for name in unreadable]
    aside = sum(not name.startswith(f"{ASIDE}:") for name in unreadable)
    return Upgraded([Bundle(shelf, name_for(text), text) for shelf, text in packed], aside)


def merge_bundles(request: MergeRequest, history: History) -> Merged:
    """Adds what is new in `theirs`. The changes remove nothing."""
    _require_a_part(request.theirs)
    history.only_add()
    return Merged(*merge(history, [(each.shelf, each.text) for each in request.theirs]))


def undo_import(request: HistoryRequest, history: History) -> bool:
    """Comes before the browser removes the bundles of the import that is `undoable`."""
    forget_what_followed(history)
    return True


def whose(request: WhoseRequest, _work: Work) -> list[str | None]:
    """The player to suggest for each export. Null is a new one."""
    here, exports = list(map(_player, request.here)), list(map(_player, request.exports))
    is_one_person = len({each.mark for each in exports}) == 1
    owners = (players.owner_of(each, here) for each in exports)
    return [owner.id if owner else request.vacant if is_one_person else None for owner in owners]


def welcome(request: WelcomeRequest, _work: Work) -> Welcomed:
    """The players of the device, once each export has gone where it was sent."""
    if len(request.choices) != len(request.exports):
        raise ReversiError("choices must have one item for each of exports")
    here, exports = list(map(_player, request.here)), list(map(_player, request.exports))
    destinations, after = players.welcome(exports, request.choices, here, request.voice_as(None), request.batch)
    return Welcomed(destinations, [PlayerCard(**each._asdict()) for each in after if each not in here])


def _require_a_part(items: Iterable[Bundle | WaitingDeed]) -> None:
    if sum(len(each.text) for each in items) > _MOST_CHARACTERS:
        raise ReversiError(f"a history is brought in parts of at most {_MOST_CHARACTERS} characters")


def _player(card: PlayerCard) -> players.DevicePlayer:
    return players.DevicePlayer(**vars(card))
