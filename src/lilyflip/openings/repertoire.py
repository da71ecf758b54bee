"""A player's own lines, and practice in them. As with a name, a position counts in any orientation and move order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from lilyflip.openings.routes import Route, rejoin
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.position import canonical_form

LONGEST_DETOUR = 4
"""Shorter than a named opening's, because there may be hundreds of lines to rejoin."""

_Key = tuple[Color, tuple[int, ...]]


class Repertoire:
    def __init__(self, start: Position, lines: Iterable[Sequence[Square]]) -> None:
        self.start = start
        self._first: dict[_Key, tuple[Position, Route]] = {}
        # Once for each line that goes on from a position.
        self._onward: dict[_Key, list[tuple[Square, _Key]]] = {}
        keys: dict[Position, _Key] = {}
        for line in [(), *lines]:
            positions = Game(start, line).positions
            for count, position in enumerate(positions):
                if position not in keys:
                    keys[position] = _key(position)
                    self._first.setdefault(keys[position], (position, tuple(line[:count])))
                if count:
                    self._onward.setdefault(keys[positions[count - 1]], []).append((line[count - 1], keys[position]))

    def __contains__(self, position: Position) -> bool:
        return _key(position) in self._first

    @property
    def has_moves(self) -> bool:
        return bool(self._onward)

    def way_to(self, position: Position) -> Route:
        """The moves by which the first line to do so reaches one of its positions, or an image of it."""
        return self._first[_key(position)][1]

    def moves_at(self, position: Position) -> list[Square]:
        """What the lines play here, the main move first, as this board is turned."""
        return list(dict.fromkeys(move for moves in self.choices_at(position) for move in moves))

    def choices_at(self, position: Position) -> list[list[Square]]:
        """For each line that goes on from here, its move, and then any that mirror it on a symmetrical board."""
        onward = self._onward.get(_key(position), [])
        after = {move: _key(position.play(move)) for move in position.legal_moves()} if onward else {}
        return [sorted((move for move in after if after[move] == key), key=own.__ne__) for own, key in onward]

    def detour(self, position: Position) -> Route | None:
        """The shortest way back into the lines, which is no move from within them. None if they are out of reach."""
        return () if position in self else rejoin(position, lambda empties: _stage(self, empties), LONGEST_DETOUR)

    def positions_with(self, empties: int) -> list[Position]:
        return [position for position, _ in self._first.values() if position.empties == empties]


class OwnPractice(NamedTuple):
    """Answers the trainer's questions as `Practice` does for a named opening."""

    repertoire: Repertoire
    color: Color
    """The player's."""
    seed: int

    def route(self, position: Position) -> Route:
        """The moves from here to the end of the main line."""
        game = Game(position, self.repertoire.detour(position) or ())
        while moves := self.repertoire.moves_at(game.position):
            game.play(moves[0])
        return tuple(game.moves)

    def leads_there(self, position: Position, move: Square) -> bool:
        return move in position.legal_moves() and self.repertoire.detour(position.play(move)) is not None

    def is_usual(self, position: Position, move: Square) -> bool:
        """Whether a move is the lines' own, or keeps to the other order that has been begun."""
        return move in (self.repertoire.moves_at(position) or self.route(position)[:1])

    def is_on_line(self, game: Game) -> bool:
        return self.repertoire.detour(game.position) is not None

    def line(self, game: Game) -> Route:
        return *game.moves, *self.route(game.position)

    def answer(self, position: Position) -> Square:
        return self.route(position)[0]

    def is_finished(self, game: Game) -> bool:
        return not (self.repertoire.moves_at(game.position) or self.repertoire.detour(game.position))

    def reply(self, game: Game) -> Square | None:
        """Hop's move, if it is his turn and the line goes on. A move is as likely as it has lines to learn."""
        position = game.position
        if position.turn is self.color or self.is_finished(game):
            return None
        if not (choices := self.repertoire.choices_at(position)):
            return self.answer(position)
        random = Random(f"{self.seed} {position}")
        return random.choice(random.choice(choices))


def _key(position: Position) -> _Key:
    return position.turn, canonical_form(position)


@lru_cache(32)
def _stage(repertoire: Repertoire, empties: int) -> list[Position]:
    return [image for position in repertoire.positions_with(empties) for image in position.symmetries()]
