"""Practice in one opening: its own moves first, and then a few more from the book, which Hop varies."""

from random import Random
from typing import NamedTuple

from lilyflip.engine.book import good_moves, is_in_book
from lilyflip.openings.names import Opening
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.position import canonical_form

MOVES_BEYOND = 8
# Hop tries whatever a sound opponent might: any move that gives up this many discs or fewer.
_HOPS_SLACK = 2.5


class Practice(NamedTuple):
    opening: Opening
    color: Color
    """The player's."""
    seed: int

    def named_moves(self, position: Position) -> list[Square]:
        """Those that go on towards the opening, in any orientation. There are none once it has been reached."""
        path = [canonical_form(each) for each in self.opening.game.positions[1:]]
        return [move for move in position.legal_moves() if canonical_form(position.play(move)) in path]

    def answer(self, position: Position) -> Square:
        """The move that Hop shows the player."""
        return (self.named_moves(position) or good_moves(position, 0))[0]

    def is_finished(self, game: Game) -> bool:
        return len(game.moves) >= len(self.opening.moves) + MOVES_BEYOND or not is_in_book(game.position)

    def reply(self, game: Game) -> Square | None:
        """Hop's move, if it is his turn and the line goes on. He keeps to the book while he can."""
        position = game.position
        if position.turn is self.color or self.is_finished(game):
            return None
        sound = good_moves(position, _HOPS_SLACK)
        moves = self.named_moves(position) or [move for move in sound if is_in_book(position.play(move))] or sound
        return Random(f"{self.seed} {position}").choice(moves)
