"""How one of a player's games ended."""

from typing import Literal, NamedTuple

from lilyflip.opponents.ladder import Opponent

MOST_HELP = 5

Against = Opponent | Literal["match", "people"]


class GameResult(NamedTuple):
    level: Against | None
    """None if Hop's level changed on the way, or the game began half played."""
    margin: int
    """The player's score less the other side's."""
    rung: float = 1
    """At Match me."""
    helps: int = 0
    """How often the player was shown a move, or took one back."""
    reviewed: bool = False
    stopped: bool = False
    """Whether it was decided off the board, so that the margin says only who won."""

    @property
    def counts(self) -> bool:
        """Whether it shows how strong the player is."""
        return self.level not in (None, "people") and not self.stopped and self.helps <= MOST_HELP

    @property
    def is_own_win(self) -> bool:
        return self.counts and self.margin > 0
