"""Importing: the union of two histories."""

from collections.abc import Iterable
from typing import NamedTuple

from lilyflip.history.bundles import unpack
from lilyflip.history.entries import Entry
from lilyflip.history.saved_games import SavedGame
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


def merge(history: History, bundles: Iterable[tuple[str, str]]) -> Brought:
    """Adds whatever is new in some bundles, each given with its shelf."""
    theirs: dict[str, list[Entry]] = {}
    aside = 0
    for shelf, text in bundles:
        entries, is_whole = unpack(text, shelf)
        if wanted := [each for each in entries if not each.is_cache and getattr(each, "begun", True)]:
            theirs.setdefault(shelf, []).extend(wanted)
        if not is_whole:
            history.set_aside(text)
            aside += shelf != ASIDE
    history.require(*theirs)
    games, removed, added = [], [], 0
    for shelf, entries in theirs.items():
        ours = history.all_on(shelf)
        known, before = {each.id for each in ours}, _in_force(ours)
        union = compacted([*ours, *entries])
        after = _in_force(union)
        for entry in union:
            if entry.id not in known and not (after and after.state == "erased" and entry is not after):
                history.add(entry)
                added += 1
        if after and after.state == "kept" and after.is_played and _stands(after) != _stands(before):
            games.append(after.subject)
        elif after and before and before.state == "kept" and after.state != "kept":
            removed.append(after.subject)
    return Brought(games, removed, added, aside)


def _in_force(entries: Iterable[Entry]) -> SavedGame | None:
    return max((each for each in entries if isinstance(each, SavedGame)), key=lambda each: each.rank, default=None)


def _stands(game: SavedGame | None) -> object:
    return game and (game.moves, game.stopped, game.state)
