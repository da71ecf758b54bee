"""Finds one player's games in a file, by a name that the file may spell in several ways."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from lilyflip.coach.commentary.turns import stoppage_of
from lilyflip.rules import Color, Game

LONGEST_NAME = 100

_DATE = re.compile(r"(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?(?!\d)")


class Named(NamedTuple):
    name: str
    """Its commonest spelling."""
    games: int


class OwnGame(NamedTuple):
    game: Game
    own: Color


@dataclass
class Selection:
    games: list[OwnGame] = field(default_factory=list)
    """Oldest first if all have dates, and otherwise as the file has them."""
    others: int = 0
    """Games that are not the player's, or that have their name on both sides."""
    other_colour: int = 0
    repeats: int = 0
    unfinished: int = 0


def name_key(name: str | None) -> str:
    """The same for spellings that differ only in case or spacing."""
    return "".join(unicodedata.normalize("NFKC", _tidy(name)).casefold().split())


def _tidy(name: str | None) -> str:
    return " ".join((name or "").split())[:LONGEST_NAME]


def names_in(games: Iterable[Game]) -> list[Named]:
    """The commonest first."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        for key, name in {name_key(each): _tidy(each) for each in (game.black, game.white)}.items():
            spellings[key][name] += 1
    named = (Named(each.most_common(1)[0][0], each.total()) for key, each in spellings.items() if key)
    return sorted(named, key=lambda each: (-each.games, name_key(each.name)))


def games_of(games: Iterable[Game], name: str | None, side: Color | None = None) -> Selection:
    """The finished games in which a name, a colour, or that name with that colour, played. Each is there once."""
    selection, wanted = Selection(), name_key(name)
    seen: set[tuple[object, str]] = set()
    for game in games:
        seats = zip(Color, (game.black, game.white), strict=True)
        named = [color for color, each in seats if not wanted or name_key(each) == wanted]
        sides = [color for color in named if side in (None, color)]
        if named and not sides:
            selection.other_colour += 1
        elif len(sides) != 1:
            selection.others += 1
        elif not (game.moves and (game.is_over or stoppage_of(game))):
            selection.unfinished += 1
        elif (course := (game.start, game.transcript())) in seen:
            selection.repeats += 1
        else:
            seen.add(course)
            selection.games.append(OwnGame(game, sides[0]))
    if all(_date_of(each.game) for each in selection.games):
        selection.games.sort(key=lambda each: _date_of(each.game))
    return selection


def _date_of(game: Game) -> list[int]:
    found = _DATE.match(game.tags.get("Date", ""))
    return [int(part) for part in found.groups("0")] if found else []
