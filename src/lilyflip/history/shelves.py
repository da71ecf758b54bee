"""The part of a history that a request brought, and the changes to store afterwards.

A change adds a bundle, or removes one whose entries are all elsewhere or superseded. So two tabs need no lock.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from lilyflip.history.bundles import Unpacked, pack, unpack
from lilyflip.history.entries import Entry, Version, name_for
from lilyflip.history.saved_games import SavedGame, game_on

E = TypeVar("E", bound=Entry)
Shelves = Mapping[str, Mapping[str, str]]
"""The texts of each shelf's bundles, by name."""

ASIDE = "aside"
"""The shelf for whatever cannot be read. It is kept and exported as it is."""

# More small bundles than this on a shelf are packed into one.
_MOST_LOOSE = 24
_SMALL = 2**15


class MissingShelvesError(Exception):
    """The caller must ask again, and bring these too."""

    def __init__(self, shelves: Sequence[str]) -> None:
        self.shelves = shelves


@dataclass(frozen=True)
class Change:
    """Stores a bundle, or with no text removes it."""

    shelf: str
    name: str
    text: str | None
    partner: str | None = None
    """The mark of another player on the device, if it is for their history."""


class History:
    def __init__(self, shelves: Shelves, undoable: str | None = None) -> None:
        """The bundles of the import named `undoable` are left as they are, so that removing them undoes it."""
        self._shelves, self._undoable, self.may_tidy = dict(shelves), undoable, True
        self._unpacked: dict[str, dict[str, Unpacked]] = {}
        self._added: dict[str, list[Entry]] = defaultdict(list)
        self._read: dict[str, dict[type[Entry], Sequence[Entry]]] = defaultdict(dict)
        self._erased: set[str] = set()
        self._leaving: set[str] = set()
        self._dropped: dict[str, set[str]] = defaultdict(set)
        self._others: list[Change] = []

    def require(self, *shelves: str) -> None:
        if missing := [shelf for shelf in dict.fromkeys(shelves) if shelf not in self._shelves]:
            raise MissingShelvesError(missing)

    def bring_empty(self, shelf: str) -> None:
        """For a shelf whose name is new."""
        self._shelves.setdefault(shelf, {})

    def only_add(self) -> None:
        """The changes will remove nothing, so that removing what they add undoes them."""
        self.may_tidy = False

    def read(self, kind: type[E], shelf: str | None = None) -> Sequence[E]:
        """Oldest first, without those that are superseded."""
        shelf = shelf or kind.kind
        if kind not in self._read[shelf]:
            self._read[shelf][kind] = compacted(each for each in self.all_on(shelf) if type(each) is kind)
        return self._read[shelf][kind]  # type: ignore[return-value]

    def all_on(self, shelf: str) -> list[Entry]:
        stored = () if shelf in self._erased else self._bundles(shelf).values()
        return [*(entry for bundle in stored for entry in bundle.entries), *self._added.get(shelf, ())]

    def apart(self, kind: type[E]) -> tuple[list[E], list[E]]:
        """The stored entries that the undoable import brought, and all the others."""
        brought: list[E] = []
        own: list[E] = []
        for name, bundle in self._bundles(kind.kind).items():
            (brought if self._is_undoable(name) else own).extend(each for each in bundle.entries if type(each) is kind)
        return brought, own

    @property
    def has_damage(self) -> bool:
        return not all(bundle.is_whole for bundles in self._unpacked.values() for bundle in bundles.values())

    @property
    def added_to(self) -> set[str]:
        """The shelves."""
        return {*self._added, *(each.shelf for each in self._others if not each.partner)}

    @property
    def has_erased(self) -> bool:
        added = (each for entries in self._added.values() for each in entries)
        return any(isinstance(each, Version) and each.state == "erased" for each in added)

    @property
    def only_moved(self) -> bool:
        """Whether all that was added is about games that are still going."""
        added = (each for entries in self._added.values() for each in entries if not each.is_cache)
        return all(isinstance(each, SavedGame) and each.state == "kept" and not each.outcome for each in added)

    def can_tidy(self, shelf: str) -> bool:
        """Whether it has been read, and may lose what is superseded, which undoing an import would need again."""
        return self.may_tidy and shelf in self._unpacked and not any(map(self._is_undoable, self._unpacked[shelf]))

    def read_untidy(self) -> None:
        """Has the changes pack any shelf of many small bundles, even one that no question has read."""
        for shelf, texts in self._shelves.items():
            if shelf != ASIDE and sum(len(text) < _SMALL for text in texts.values()) > _MOST_LOOSE:
                self._bundles(shelf)

    def add(self, entry: Entry, replacing: Entry | None = None, partner: str | None = None) -> None:
        """Naming the entry that it replaces lets that one's digests go, without their long shelves being read."""
        stale = [*replacing.digests(), *([replacing] if partner else [])] if replacing else []
        for each in (entry, *entry.digests()):
            if partner:
                self._others += _stored(each.shelf, [each], partner)
            else:
                self._added[each.shelf].append(each)
                self._read.pop(each.shelf, None)
        for each in stale:
            self._others += [Change(each.shelf, name_for(text), None, partner) for text in pack([each])]

    def erase(self, shelf: str, leaving: Iterable[Entry] = ()) -> None:
        """All else that is on it goes for good, even what an import brought."""
        self.require(shelf)
        self._erased.add(shelf)
        self._added[shelf] = list(leaving)
        self._read.pop(shelf, None)

    def drop(self, shelf: str, entry: str) -> None:
        """Only undoing an import, or finishing one, takes an entry out."""
        self._bundles(shelf)
        self._dropped[shelf].add(entry)

    def set_aside(self, text: str) -> None:
        self._others.append(Change(ASIDE, name_for(text), text))

    def gone(self) -> list[str]:
        """The games that this request has deleted or erased, or that go with an import."""
        added = (each for entries in self._added.values() for each in entries)
        deleted = (each.shelf for each in added if isinstance(each, SavedGame) and each.state != "kept")
        shelves = sorted({*deleted, *self._erased, *self._leaving})
        return [game for shelf in shelves if (game := game_on(shelf))]

    def give_up(self, shelf: str) -> None:
        """For a shelf that the browser is about to empty, by undoing an import."""
        self._leaving.add(shelf)

    def changes(self) -> list[Change]:
        """What is to be stored comes before what is to be removed."""
        changes = [*self._others]
        for shelf in dict.fromkeys([*self._added, *self._unpacked]):
            changes += self._changes_on(shelf)
        removed = {(each.shelf, each.name) for each in changes if each.partner and each.text is None}
        stored = [each for each in changes if each.text and not (each.partner and (each.shelf, each.name) in removed)]
        kept = {(each.shelf, each.name, each.partner) for each in stored}
        return [
            *stored,
            *(each for each in changes if not each.text and (each.shelf, each.name, each.partner) not in kept),
        ]

    def _changes_on(self, shelf: str) -> list[Change]:
        added, bundles = self._added.get(shelf, []), self._unpacked.get(shelf, {})
        if shelf in self._erased:
            return [*_stored(shelf, compacted(added)), *(Change(shelf, name, None) for name in self._shelves[shelf])]
        loose = [name for name, bundle in bundles.items() if bundle.is_whole and not self._is_undoable(name)]
        own = [*(entry for name in loose for entry in bundles[name].entries), *added]
        is_untidy = sum(len(self._shelves[shelf][name]) < _SMALL for name in loose) > _MOST_LOOSE
        if shelf in self._dropped:
            entries = compacted(each for each in own if each.id not in self._dropped[shelf])
        # Versions are large and follow each other fast, so their shelves are tidied at every change.
        elif self.can_tidy(shelf) and (
            is_untidy or any(isinstance(each, Version) for each in added) or _is_half_erased(own)
        ):
            entries = compacted(own)
        else:
            return _stored(shelf, compacted(added))
        return [*_stored(shelf, entries), *(Change(shelf, name, None) for name in loose)]

    def _is_undoable(self, name: str) -> bool:
        return self._undoable is not None and name.startswith(f"{self._undoable}.")

    def _bundles(self, shelf: str) -> dict[str, Unpacked]:
        if shelf not in self._unpacked:
            self.require(shelf)
            self._unpacked[shelf] = {name: unpack(text, shelf) for name, text in self._shelves[shelf].items()}
        return self._unpacked[shelf]


def compacted(entries: Iterable[E]) -> list[E]:
    """The union of some entries of a shelf, oldest first within each kind."""
    kinds: dict[type[E], dict[str, E]] = defaultdict(dict)
    for entry in entries:
        twin = kinds[type(entry)].setdefault(entry.id, entry)
        # Only two people's copies of one game share an id and differ. Every device must choose the same one.
        if twin is not entry and twin != entry:
            kinds[type(entry)][entry.id] = max(twin, entry, key=repr)
    return [
        entry
        for kind, found in sorted(kinds.items(), key=lambda item: item[0].kind)
        for entry in kind.compacted(sorted(found.values(), key=lambda each: (each.at, each.id)))
    ]


def _is_half_erased(entries: Sequence[Entry]) -> bool:
    """Whether something that is erased still has earlier versions."""
    versions = [each for each in entries if isinstance(each, Version)]
    return any(each.state == "erased" for each in versions) and len(compacted(versions)) < len(versions)


def _stored(shelf: str, entries: Sequence[Entry], partner: str | None = None) -> list[Change]:
    return [Change(shelf, name_for(text), text, partner) for text in pack(entries)]
