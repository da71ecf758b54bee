"""Tells whether a request that names no round could be a held-up copy of one from an earlier round."""

from dataclasses import dataclass, field

from lilyflip.rules import Square


@dataclass
class Repeats:
    """Of one seat. Its size has a bound, however long the room lasts."""

    moves: dict[int, int] = field(default_factory=dict)
    """For each ply, a bit for each square whose move was taken back, or made in an earlier game."""
    requests: dict[str, int] = field(default_factory=dict)
    """The round in which each kind of resignation, offer and answer was first carried out."""

    def add_move(self, ply: int, square: Square) -> None:
        self.moves[ply] = self.moves.get(ply, 0) | 1 << square

    def has_move(self, ply: int, square: Square) -> bool:
        return bool(self.moves.get(ply, 0) >> square & 1)

    def add_request(self, request: str, round_: int) -> None:
        self.requests.setdefault(request, round_)

    def has_request_before(self, request: str, round_: int) -> bool:
        return self.requests.get(request, round_) < round_
