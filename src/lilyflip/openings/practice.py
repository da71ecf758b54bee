"""Practice in one opening: its own moves first, and then a few more from the book, which Hop varies."""

from random import Random
from typing import NamedTuple

from lilyflip.engine.book import good_moves, is_in_book
from lilyflip.openings.names import Opening
from lilyflip.openings.routes import Route, is_on_line, is_usual, route_to
from lilyflip.rules import Color, Game, Position, Square

MOVES_BEYOND = 8
# Hop tries whatever a sound opponent might: any move that gives up this many discs or fewer.
_HOPS_SLACK = 2.5


class Practice(NamedTuple):
    opening: Opening
    color: Color
    """The player's."""
    seed: int

    def route(self, position: Position) -> Route:
        """The moves from here to the opening. There are none once it has been reached."""
        return route_to(self.opening, position) or ()

    def leads_there(self, position: Position, move: Square) -> bool:
        """Whether the opening can be reached after a move, in any orientation and move order."""
        return move in position.legal_moves() and route_to(self.opening, position.play(move)) is not None

    def is_usual(self, position: Position, move: Square) -> bool:
        """Whether a move keeps to the order that is being shown, or to the opening's own."""
        return move in self.route(position)[:1] or is_usual(self.opening, position.play(move))

    def is_on_line(self, game: Game) -> bool:
        return is_on_line(self.opening, game)

    def line(self, game: Game) -> Route:
        """The opening's moves as they are being played: those so far, and those to come."""
        return *game.moves[: len(self.opening.moves)], *self.route(game.position)

    def answer(self, position: Position) -> Square:
        """The move that Hop shows the player."""
        return (self.route(position) or good_moves(position, 0))[0]

    def is_finished(self, game: Game) -> bool:
        return len(game.moves) >= len(self.opening.moves) + MOVES_BEYOND or not is_in_book(game.position)

    def reply(self, game: Game) -> Square | None:
        """Hop's move, if it is his turn and the line goes on. He keeps to the book while he can."""
        position = game.position
        if position.turn is self.color or self.is_finished(game):
            return None
        if route := self.route(position):
            # He opens on any side of the board, and then keeps to the route that the player has been shown.
            return route[0] if game.moves else Random(self.seed).choice(position.legal_moves())
        sound = good_moves(position, _HOPS_SLACK)
        moves = [move for move in sound if is_in_book(position.play(move))] or sound
        return Random(f"{self.seed} {position}").choice(moves)
