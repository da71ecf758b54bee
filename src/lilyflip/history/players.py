"""Whose history an exported one is: that of a player on this device, or of a new one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from lilyflip.history.entries import name_for
from lilyflip.language import Message, Voice
from lilyflip.language.languages import languages

LONGEST_NAME = 24
MOST_ALIASES = 50
ANIMALS = ("duck", "fish", "turtle", "otter", "snail", "dragonfly", "swan", "newt")


class DevicePlayer(NamedTuple):
    id: str
    """Names their history on one device."""
    mark: str
    """Tells them from anyone else, on any device. Empty in the first release's exports."""
    aliases: tuple[str, ...]
    """The marks of the exports that were merged into them."""
    name: str
    animal: str


def owner_of(exported: DevicePlayer, here: Iterable[DevicePlayer]) -> DevicePlayer | None:
    """Two children may share a name, so only marks are trusted. A merge that was chosen by hand comes first."""
    marks, here = {exported.mark, *exported.aliases} - {""}, list(here)
    by_hand = (each for each in here if exported.mark in each.aliases)
    return next(by_hand, None) or next((each for each in here if marks & {each.mark, *each.aliases}), None)


def welcome(
    exports: Sequence[DevicePlayer],
    choices: Sequence[str | None],
    here: Sequence[DevicePlayer],
    voice: Voice,
    batch: str,
) -> tuple[list[str], list[DevicePlayer]]:
    """The id that each export goes to, and the players afterwards. A choice of None adds one."""
    players, added = {each.id: each for each in here}, list[str]()
    destinations = []
    for index, (exported, choice) in enumerate(zip(exports, choices, strict=True)):
        if choice not in players:
            # Two files of one new player add them once.
            twin = owner_of(exported, (players[each] for each in added))
            choice = twin.id if twin else name_for(batch, index)
            if not twin:
                added.append(choice)
        assert choice is not None
        before = players.pop(choice, None)
        others = list(players.values())
        players = {each.id: each._replace(aliases=_without(each.aliases, exported.mark)) for each in others}
        players[choice] = _joined(
            before or DevicePlayer(choice, "", (), "", exported.animal), exported, others, voice, not before
        )
        destinations.append(choice)
    return destinations, list(players.values())


def _joined(
    player: DevicePlayer, exported: DevicePlayer, others: Sequence[DevicePlayer], voice: Voice, is_new: bool
) -> DevicePlayer:
    is_taken = any(each.mark == exported.mark for each in others)
    mark = player.mark or (exported.mark if exported.mark and not is_taken else name_for(player.id, exported.mark))
    marks = dict.fromkeys([*player.aliases, *exported.aliases, exported.mark])
    player = player._replace(mark=mark, aliases=_without(marks, mark, "")[-MOST_ALIASES:])
    if is_new or (is_nameless(player.name) and not is_nameless(exported.name)):
        return player._replace(
            name=free_name(exported.name, [each.name for each in others], voice), animal=exported.animal
        )
    return player


def _without(marks: Iterable[str], *unwanted: str) -> tuple[str, ...]:
    return tuple(mark for mark in marks if mark not in unwanted)


def is_nameless(name: str) -> bool:
    """A name such as "Player 2" was only given by an import or a group."""
    number = re.search(r"\d{1,4}", name)
    numbered = (_numbered(int(number[0]), Voice(language=each)) for each in languages()) if number else ()
    return not name or name in numbered


@lru_cache(2048)
def _numbered(number: int, voice: Voice) -> str:
    return voice.text(Message("progress.numbered-player", number=number))


def free_name(name: str, others: Iterable[str], voice: Voice) -> str:
    taken = {each.casefold() for each in others}
    if name and name.casefold() not in taken:
        return name
    stem = "" if is_nameless(name) else name[: LONGEST_NAME - 4]
    names = (f"{stem} {number}" if stem else _numbered(number, voice) for number in count(2))
    return next(each for each in names if each.casefold() not in taken)
