"""What earlier searches have found on an analysis board, and what follows from it for the positions around them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from lilyflip.engine import MoveValue
from lilyflip.rules import Game, Position, Square


class PerfectPlay(NamedTuple):
    """The result of perfect play in a position, for its mover."""

    score: float
    line: tuple[Square, ...]


class Findings:
    def __init__(self, found: Mapping[Position, Sequence[MoveValue]]) -> None:
        self._found = found
        self._improvements: dict[Position, list[MoveValue]] = {}
        self._proofs: dict[Position, PerfectPlay | None] = {}
        for position, values in found.items():
            for value in values:
                self._follow(position, value)

    def improve(self, position: Position, searched: Iterable[MoveValue], is_newer: bool = False) -> list[MoveValue]:
        """The best that is known of each move, best first. Nothing gives way to a shallower value.

        `is_newer` says that a search has gone on further, and so replaces what was found at the same depth.
        """
        earlier = {value.move: value for value in self._found.get(position, ())}
        values = [
            self._improved(position, surer(earlier.get(value.move, value), value, is_newer)) for value in searched
        ]
        if proof := self.proof_of(position):
            values = [value if value.exact else replace(value, score=min(value.score, proof.score)) for value in values]
        return sorted(values, key=lambda value: (-value.score, not value.exact, value.move))

    def proof_of(self, position: Position) -> PerfectPlay | None:
        """A position is proved if perfect play passes through it, or if all its moves are."""
        if position not in self._proofs:
            self._proofs[position] = self._best_of_all(position)
        return self._proofs[position]

    def _best_of_all(self, position: Position) -> PerfectPlay | None:
        proofs = []
        for move in position.legal_moves():
            if not (value := self._exact(position, move)):
                return None
            proofs.append(PerfectPlay(value.score, value.line))
        return max(proofs, default=None)

    def _follow(self, position: Position, value: MoveValue) -> None:
        """After its first move, a solved line is perfect play by both sides."""
        if value.exact and value.depth >= position.empties:
            for count, later in enumerate(Game(position, value.line).positions[1:-1], 1):
                self._proofs[later] = PerfectPlay(_seen_from(later, position, value.score), value.line[count:])

    def _exact(self, position: Position, move: Square) -> MoveValue | None:
        for value in self._found.get(position, ()):
            if value.move is move and value.exact:
                return value
        after = position.play(move)
        if proof := self.proof_of(after):
            return MoveValue(
                move, _seen_from(position, after, proof.score), True, (move, *proof.line), position.empties
            )
        return None

    def _improved(self, position: Position, value: MoveValue) -> MoveValue:
        if value.exact:
            return value
        if exact := self._exact(position, value.move):
            return exact
        if (proof := self._proofs.get(position)) and proof.line[0] is value.move:
            return MoveValue(value.move, proof.score, True, proof.line, position.empties)
        after = position.play(value.move)
        if after not in self._found:
            return value
        if after not in self._improvements:
            self._improvements[after] = self.improve(after, self._found[after])
        replies = self._improvements[after]
        best, depth = replies[0], max((reply.depth for reply in replies if not reply.exact), default=0)
        score = _seen_from(position, after, best.score)
        return surer(value, MoveValue(value.move, score, False, (value.move, *best.line), depth + 1))


def surer(earlier: MoveValue, later: MoveValue, wins_ties: bool = True) -> MoveValue:
    """The exact one, or else the deeper."""
    return max((later, earlier) if wins_ties else (earlier, later), key=lambda value: (value.exact, value.depth))


def _seen_from(position: Position, other: Position, score: float) -> float:
    """A score of the other position's mover, for this one's."""
    return score if position.turn is other.turn else -score
