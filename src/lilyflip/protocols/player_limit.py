"""The depth or the time that a player is given for a game."""

from dataclasses import dataclass

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.errors import ReversiError, whole_number

_LONGEST_TIME = 1_000_000


def check_seconds(name: str, seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= _LONGEST_TIME:
        raise ReversiError(f"{name} must be above 0 and at most {_LONGEST_TIME:,} seconds, not {seconds}")


@dataclass(frozen=True, slots=True)
class PlayerLimit:
    depth: int | None = None
    seconds: float | None = None
    """For each move."""
    game_seconds: float | None = None

    def __post_init__(self) -> None:
        if self.depth is not None:
            whole_number("depth", self.depth, 1, 60)
        check_seconds("the time for a move", self.seconds)
        check_seconds("the time for a game", self.game_seconds)
        if self.seconds and self.game_seconds:
            raise ReversiError("give a player seconds a move or seconds a game, not both")

    def __bool__(self) -> bool:
        return bool(self.depth or self.seconds or self.game_seconds)

    def clock(self) -> EngineClock | None:
        """The player's clock as a game begins."""
        if self.seconds:
            return EngineClock.each_move(self.seconds)
        return EngineClock(self.game_seconds) if self.game_seconds else None
