"""Grows the opening book from deep searches, always where play that is nearly best would go next."""

import heapq
import json
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random

from lilyflip.engine.book import LEAST_EMPTIES, Book, Key, index
from lilyflip.engine.search.coaching import values_to_explain
from lilyflip.jobs.workers import as_finished
from lilyflip.kernel.units import DISC
from lilyflip.openings.names import openings
from lilyflip.rules import Color, Position, Scoring
from lilyflip.rules.position import canonical_form

# Positions, and nodes for each.
FULL = 5500, 6_000_000
TINY = 300, 500

# A line's cost is the discs that both sides give up along it, and this much for each move.
_COST_OF_A_MOVE = 0.5 * DISC
# A named opening is studied whatever it gives up, as if it had cost this much.
_COST_OF_A_NAME = 2 * DISC
_ROUND = 64


def grow_book(
    size: int, nodes: int, seed: int, folder: Path, executor: Executor, report: Callable[[int], object]
) -> Book:
    """The same with any number of workers. Each search is kept in `folder`, so a run that was stopped resumes."""
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"searches-{nodes}.jsonl"
    searched = _read_searches(file)
    chosen: dict[Key, list[int]] = {}
    named = (canonical_form(position) for opening in openings().values() for position in opening.game.positions)
    wanted = list(dict.fromkeys(named))
    with file.open("a", encoding="utf-8") as log:
        while wanted := wanted[: size - len(chosen)]:
            unknown = [key for key in wanted if key not in searched]
            for key, values in as_finished(executor, partial(_search, nodes), unknown):
                searched[key] = values
                # The newline comes first, so that a line that was cut short spoils no other.
                print(f"\n{json.dumps([key, values])}", end="", file=log, flush=True)
            chosen |= {key: searched[key] for key in wanted}
            report(len(chosen))
            wanted = _cheapest_unknown(backed_up(chosen), seed)
    return backed_up(chosen)


def backed_up(searched: Book) -> Book:
    """A move that leads to another position of the book takes that position's value."""
    book: dict[Key, list[int]] = {}
    for key in sorted(searched, key=lambda key: _position(key).empties):
        book[key] = [
            sign * max(book[after]) if after in book else value
            for value, (after, sign) in zip(searched[key], _children(key), strict=True)
        ]
    return book


def _cheapest_unknown(book: Book, seed: int) -> list[Key]:
    """The positions that the next round adds. The seed settles ties."""
    waiting = [(0.0, canonical_form(Position.start()))]
    waiting += [(_COST_OF_A_NAME, canonical_form(opening.game.position)) for opening in openings().values()]
    heapq.heapify(waiting)
    costs: dict[Key, float] = {}
    while waiting:
        cost, key = heapq.heappop(waiting)
        if key in costs:
            continue
        costs[key] = cost
        for value, (after, _) in zip(book[key], _children(key), strict=True) if key in book else ():
            heapq.heappush(waiting, (cost + _COST_OF_A_MOVE + max(book[key]) - value, after))
    unknown = [key for key in costs if key not in book]
    Random(seed).shuffle(unknown)
    return list(islice(filter(_belongs, sorted(unknown, key=costs.__getitem__)), _ROUND))


def _belongs(key: Key) -> bool:
    return _position(key).empties >= LEAST_EMPTIES and not _position(key).is_over


def _position(key: Key) -> Position:
    return Position(key[0], key[1], Color.BLACK)


@cache
def _children(key: Key) -> list[tuple[Key, int]]:
    """Where each move leads, and the sign that makes a value there the mover's."""
    position = _position(key)
    return [
        (canonical_form(after), 1 if after.turn is position.turn else -1)
        for after in map(position.play, index(position)[1])
    ]


def _search(nodes: int, key: Key) -> tuple[Key, list[int]]:
    position = _position(key)
    scores = {value.move: value.score for value in values_to_explain(position, nodes, Scoring.TOURNAMENT)}
    return key, [round(scores[move] * DISC) for move in index(position)[1]]


def _read_searches(file: Path) -> dict[Key, list[int]]:
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return {tuple(key): values for key, values in map(json.loads, (line for line in lines if line.endswith("]]")))}
