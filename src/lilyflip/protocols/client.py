"""What every player that is another program is asked: to begin a game, and to move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.protocols.player_limit import PlayerLimit
from lilyflip.protocols.program import Program
from lilyflip.rules import Game


class Client(ABC):
    """`timeout` is the seconds that any answer may take beyond the time on the player's clock."""

    def __init__(self, name: str, words: Sequence[str], limit: PlayerLimit, timeout: float) -> None:
        self._limit, self._timeout = limit, timeout
        self.program = self._start(name, words)
        self._told = 0

    def begin(self, seed: int) -> None:
        """Get ready for a game from the usual start."""
        self.program.allow(self._timeout)
        self._told = 0
        self._begin(seed)

    def move(self, game: Game, clock: EngineClock | None) -> str:
        """The player's answer, unchecked. It is only asked when it has a move."""
        self.program.allow(self._timeout + (self._seconds_left(clock) if clock else 0))
        return self._move(game, clock)

    def _seconds_left(self, clock: EngineClock) -> float:
        return self._limit.seconds or clock.left

    def _start(self, name: str, words: Sequence[str]) -> Program:
        return Program(words)

    @abstractmethod
    def _begin(self, seed: int) -> None: ...

    @abstractmethod
    def _move(self, game: Game, clock: EngineClock | None) -> str: ...
