"""How a game with Hop ended."""

from typing import Literal, NamedTuple

from lilyflip.engine import Level

MOST_HELP = 5


class GameResult(NamedTuple):
    level: Level | Literal["match"] | None
    """None if it changed on the way, or the game began half played."""
    margin: int
    """The player's score less Hop's."""
    rung: float = 1
    """At Match me."""
    helps: int = 0
    """How often the player was shown a move, or took one back."""
    reviewed: bool = False

    @property
    def counts(self) -> bool:
        """Whether it shows how strong the player is."""
        return self.level is not None and self.helps <= MOST_HELP

    @property
    def is_own_win(self) -> bool:
        return self.counts and self.margin > 0
