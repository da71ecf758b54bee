"""A game with its seats: whose turn it is, and how far undo goes."""

from dataclasses import dataclass

from lilyflip.engine import level_move
from lilyflip.errors import ReversiError
from lilyflip.language import Message
from lilyflip.play.settings import Settings
from lilyflip.rules import Color, Game, Square


def last_decision(game: Game, hop: Color | None) -> int | None:
    """The number of moves before the last one that a person made; None if no person has moved."""
    return max((index for index, before in enumerate(game.positions[:-1]) if before.turn is not hop), default=None)


@dataclass
class SeatedGame:
    game: Game
    settings: Settings

    @property
    def is_hops_turn(self) -> bool:
        return not self.game.is_over and self.game.position.turn is self.settings.hop

    @property
    def person_has_moved(self) -> bool:
        return last_decision(self.game, self.settings.hop) is not None

    def hops_move(self) -> Square:
        """The move that Hop chooses. It is not yet played."""
        return level_move(self.game.position, self.settings.level, self.settings.scoring, self.settings.seed)

    def undo(self) -> tuple[Square, ...]:
        """Take back a person's last move, and all of Hop's since. Return them in the order of play."""
        decision = last_decision(self.game, self.settings.hop)
        if decision is None:
            raise ReversiError(Message("terminal.undone.nothing"))
        undone = self.game.moves[decision:]
        for _ in undone:
            self.game.undo()
        return undone

    def start_again(self) -> None:
        self.game = Game(self.game.start)
