"""The union of two histories, for an import or a group."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from lilyflip.history.bundles import unpack
from lilyflip.history.entries import Entry, Version, name_for
from lilyflip.history.saved_games import Leftover, SavedGame
from lilyflip.history.shelves import ASIDE, History, compacted


class Brought(NamedTuple):
    games: list[str]
    """That were not here, or that have gone further."""
    removed: list[str]
    """That were in My games, and were deleted or erased where the bundles come from."""
    added: int
    """How many entries were new, those of the games among them."""
    aside: int
    """Bundles that could not be read whole."""


def merge(history: History, bundles: Iterable[tuple[str, str]], may_erase: bool = True) -> Brought:
    """Adds whatever is new in some bundles, each given with its shelf."""
    theirs: dict[str, list[Entry]] = {}
    aside = 0
    for shelf, text in bundles:
        entries, is_whole = unpack(text, shelf)
        if wanted := [each for each in entries if not each.is_cache and is_begun(each)]:
            theirs.setdefault(shelf, []).extend(wanted)
        if not is_whole:
            history.set_aside(text)
            aside += shelf != ASIDE
    history.require(*theirs)
    games, removed, added = [], [], 0
    for shelf, entries in theirs.items():
        ours = history.all_on(shelf)
        known, before = {each.id for each in ours}, _in_force(ours)
        union = compacted([*ours, *(entries if may_erase else _harmless(entries, ours))])
        after = _in_force(union)
        is_erased = after is not None and after.state == "erased"
        if is_erased and after and after.id not in known:
            if history.may_tidy:
                history.erase(shelf)
            elif ours:
                history.add(Leftover(id=name_for(after.id, Leftover.kind), at=after.at, game=after.subject))
        for entry in union:
            if entry.id not in known and not (is_erased and entry is not after):
                history.add(entry, before if entry is after and history.may_tidy else None)
                added += 1
        for entry in () if may_erase else _endings_lost(ours, union):
            history.add(entry)
        if after and after.state == "kept" and after.is_played and _stands(after) != _stands(before):
            games.append(after.subject)
        elif after and before and before.state == "kept" and after.state != "kept":
            removed.append(after.subject)
    return Brought(games, removed, added, aside)


def is_begun(entry: Entry) -> bool:
    """A game that nobody has moved in stays on its device."""
    return not isinstance(entry, SavedGame) or entry.begun


def _harmless(entries: Iterable[Entry], ours: Iterable[Entry]) -> list[Entry]:
    """Without those that would erase something. What is left of a game that was never here still holds its result."""
    here = {each.subject for each in ours if isinstance(each, Version)}
    return [
        each for each in entries if not (isinstance(each, Version) and each.state == "erased" and each.subject in here)
    ]


def _endings_lost(before: Iterable[Entry], after: Iterable[Entry]) -> list[SavedGame]:
    """Finished games whose moves no version holds any more, each as another way that its game went."""
    lines = [each for each in after if isinstance(each, SavedGame)]
    return [
        replace(game, id=name_for(game.id), seen={name_for(game.id): 1}, step=0)
        for game in before
        if isinstance(game, SavedGame) and game.is_over
        if not any(line.start == game.start and line.moves.startswith(game.moves) for line in lines)
    ]


def _in_force(entries: Iterable[Entry]) -> SavedGame | None:
    return max((each for each in entries if isinstance(each, SavedGame)), key=lambda each: each.rank, default=None)


def _stands(game: SavedGame | None) -> object:
    return game and (game.moves, game.stopped, game.state)
