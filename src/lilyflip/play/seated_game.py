"""A game with its seats: whose turn it is, how far a take-back goes, the clock, and resigning."""

from dataclasses import dataclass, replace
from typing import ClassVar

from lilyflip.errors import ReversiError
from lilyflip.language import Message
from lilyflip.opponents.ladder import ladder_move
from lilyflip.play.clock import Clock
from lilyflip.play.settings import Settings
from lilyflip.rules import Color, Ending, Game, Square


@dataclass(frozen=True)
class Stoppage:
    """A game that was decided off the board."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    loser: Color
    ending: Ending


@dataclass
class SeatedGame:
    game: Game
    settings: Settings
    dealt: int = 0
    """How many opening moves nobody chose. They cannot be taken back."""
    clock: Clock | None = None
    """It times people, and never Hop."""
    stopped: Stoppage | None = None

    @property
    def is_over(self) -> bool:
        return self.stopped is not None or self.game.is_over

    @property
    def turn(self) -> Color | None:
        return None if self.is_over else self.game.position.turn

    @property
    def is_hops_turn(self) -> bool:
        return self.turn is not None and self.turn is self.settings.hop

    @property
    def person_has_moved(self) -> bool:
        return self.last_decision() is not None

    @property
    def lead(self) -> int | None:
        """Black's final score less White's: 1 or -1 if the game was stopped, and None if it is not over."""
        if self.game.is_over and not (self.stopped and self.stopped.ending.is_off_the_board):
            black, white = self.game.score(self.settings.scoring.is_tournament)
            return black - white
        return None if self.stopped is None else -1 if self.stopped.loser is Color.BLACK else 1

    def hops_move(self) -> Square:
        """The move that Hop chooses. It is not yet played."""
        return ladder_move(self.game.position, self.settings.level, self.settings.scoring, self.settings.seed)

    def play(self, move: Square | str) -> None:
        if self.stopped:
            raise ReversiError(Message("errors/rooms.over"))
        ply = len(self.game.moves)
        self.game.play(move)
        self.clock = self.clock and self.clock.after_move(ply)

    def last_decision(self, color: Color | None = None) -> int | None:
        """The number of moves before the last one that a person made, or that the person at `color` did."""
        people = {color} if color else set(Color) - {self.settings.hop}
        positions = list(enumerate(self.game.positions[:-1]))[self.dealt :]
        return max((ply for ply, before in positions if before.turn in people), default=None)

    def undo(self, color: Color | None = None) -> tuple[Square, ...]:
        """Take back that move, all moves since, and the time that they took. Return them in the order of play."""
        decision = None if self.stopped else self.last_decision(color)
        if decision is None:
            raise ReversiError(Message("terminal.undone.nothing"))
        undone = self.game.moves[decision:]
        for _ in undone:
            self.game.undo()
        self.clock = self.clock and self.clock.back_to(decision)
        return undone

    def time_left(self, color: Color) -> int | None:
        """In milliseconds. None for a side that is not timed."""
        return self.clock.left(color, self.game) if self.clock and color is not self.settings.hop else None

    def think(self, milliseconds: int) -> None:
        """Charge the side to move, which loses if its time runs out."""
        if self.clock and self.turn and (left := self.time_left(self.turn)) is not None:
            self.clock = replace(self.clock, thinking=self.clock.thinking + min(max(milliseconds, 0), left))
            if milliseconds >= left:
                self.stopped = Stoppage(self.turn, Ending.TIME)

    def resign(self, color: Color) -> None:
        if self.is_over:
            raise ReversiError(Message("errors/rooms.over"))
        self.stopped = Stoppage(color, Ending.RESIGNATION)

    def play_on_untimed(self) -> None:
        self.clock = self.stopped = None

    def start_again(self) -> None:
        """From the same opening, with full clocks."""
        self.game = Game(self.game.start, self.game.moves[: self.dealt])
        self.clock, self.stopped = self.clock and Clock(self.clock.each), None
