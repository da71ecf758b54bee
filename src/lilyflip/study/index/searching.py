"""Finds a position's moves and games in the volumes of an index."""

import heapq
import reprlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lilyflip.errors import ReversiError, whole_number
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.position import require_position
from lilyflip.rules.symmetry import IMAGES
from lilyflip.study.index.rows import OUTCOMES, Row
from lilyflip.study.index.tables import MOST_GAMES, fingerprint, number_of, runs_in, table_for
from lilyflip.study.index.volume import PLAYERS, Volume, batched, folded, part_with, require

_UNDOING = [next(back for back, undo in enumerate(IMAGES) if undo[do[1]] == 1) for do in IMAGES]


@dataclass(frozen=True, slots=True)
class Continuation:
    """A move, and how its games ended for the side that played it. A game with no result counts only in `games`."""

    move: Square
    games: int
    wins: int
    draws: int
    losses: int
    twins: tuple[Square, ...] = ()
    """In a symmetric position, the other squares that are the same move. Their games are counted here."""


class _Match(NamedTuple):
    volume: Volume
    symmetry: int
    """What turns these games to the position's orientation."""
    move: Square
    outcome: int
    entries: Sequence[int]


class GameIndex:
    """Games by their positions, in any orientation and move order.

    A question can be narrowed to a `player`, by words of their name; to the `color` that this player had; and to the
    years `since` and `until`, both included.
    """

    def __init__(self, games: Iterable[Game] = ()) -> None:
        if isinstance(games, str | bytes) or not isinstance(games, Iterable):
            raise ReversiError(f"expected games, not {reprlib.repr(games)}: read_games reads them from a file")
        self._volumes = volumes_of(map(Row.of, games))

    def __len__(self) -> int:
        return sum(map(len, self._volumes))

    def __repr__(self) -> str:
        return f"<GameIndex of {len(self)} games>"

    def continuations(
        self,
        position: Position,
        *,
        player: str | None = None,
        color: Color | str | None = None,
        since: int | None = None,
        until: int | None = None,
    ) -> list[Continuation]:
        """Each move that was played in the position, commonest first, as a square of this position."""
        outcomes: defaultdict[Square, Counter[str]] = defaultdict(Counter)
        for found in self._find(position, player, color, since, until):
            outcomes[found.move][OUTCOMES[found.outcome]] += len(found.entries)
        alike = [symmetry for symmetry, image in enumerate(position.symmetries()) if image == position]
        moves = []
        for squares in {frozenset(move.transformed(symmetry) for symmetry in alike) for move in outcomes}:
            move = min(squares, key=lambda square: (-outcomes[square].total(), square))
            ends = sum((outcomes[square] for square in squares), Counter[str]())
            results = ends[position.turn], ends["draw"], ends[position.turn.opponent]
            moves.append(Continuation(move, ends.total(), *results, tuple(sorted(squares - {move}))))
        return sorted(moves, key=lambda each: (-each.games, each.move))

    def games(
        self,
        position: Position,
        *,
        player: str | None = None,
        color: Color | str | None = None,
        since: int | None = None,
        until: int | None = None,
        limit: int = 20,
        skip: int = 0,
    ) -> list[Game]:
        """The games that went on from the position, latest first, each turned to its orientation."""
        end = whole_number("skip", skip, 0, 2**31) + whole_number("limit", limit, 0, 2**31)
        places = {id(volume): place for place, volume in enumerate(self._volumes)}
        candidates = (
            (found.volume.year_of(number), places[id(found.volume)], number, found.symmetry)
            for found in self._find(position, player, color, since, until)
            for number in map(number_of, found.entries[max(len(found.entries) - end, 0) :])
        )
        latest = [(self._volumes[at], number, way) for _, at, number, way in heapq.nlargest(end, candidates)[skip:]]
        require((volume, part_with(number)) for volume, number, _ in latest)
        return [volume.row(number).game().transformed(symmetry) for volume, number, symmetry in latest]

    def _find(
        self, position: Position, player: str | None, color: Color | str | None, since: int | None, until: int | None
    ) -> Iterator[_Match]:
        legal = require_position(position).legal_moves()
        words, side = _words_of(player), _side_of(color, player)
        years = [None if year is None else whole_number("a year", year, 0, 9999) for year in (since, until)]
        spans = [(volume, *volume.span(*years)) for volume in self._volumes if legal]
        spans = [(volume, first, end) for volume, first, end in spans if first < end]
        table = table_for(position)
        # A symmetric position is looked for once, as it stands.
        backs = {fingerprint(image): _UNDOING[way] for way, image in reversed(list(enumerate(position.symmetries())))}
        # An empty table is left out of a volume that was made here, and is lent as nothing to one from storage.
        wanted = [(volume, table) for volume, *_ in spans if not volume.is_whole]
        require(wanted + [(volume, PLAYERS) for volume, *_ in spans if words and volume.lacks_players(words, side)])
        for volume, first, end in spans:
            chosen = volume.played_by(words, side) if words else None
            if chosen is not None and not chosen:
                continue
            for wanted_print, back in backs.items():
                for run in runs_in(volume.parts.get(table, b""), wanted_print):
                    entries = run.entries if end - first == len(volume) else run.between(first, end)
                    if chosen:
                        entries = sorted(chosen.intersection(map(number_of, entries)))
                    if entries and (move := Square(IMAGES[back][run.move])) in legal:
                        yield _Match(volume, back, move, run.outcome, entries)


def volumes_of(rows: Iterable[Row]) -> list[Volume]:
    return [Volume.of(batch) for batch in batched(rows, MOST_GAMES)]


def index_of(volumes: list[Volume]) -> GameIndex:
    index = GameIndex()
    index._volumes = volumes
    return index


def _words_of(player: str | None) -> list[str]:
    if not isinstance(player, str | None):
        raise ReversiError(f"a player is a name, not {reprlib.repr(player)}")
    return folded(player or "").replace(",", " ").split()


def _side_of(color: Color | str | None, player: str | None) -> Color | None:
    if color not in (None, *Color):
        raise ReversiError(f"a colour is black or white, not {reprlib.repr(color)}")
    if color and not player:
        raise ReversiError("a colour needs a player, since every game has both")
    return Color(color) if color else None
