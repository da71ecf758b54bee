"""One game of a match, as planned and as played."""

from dataclasses import dataclass

from lilyflip.arena.openings import Opening
from lilyflip.arena.players import Player
from lilyflip.errors import printable
from lilyflip.rules import Color, Square


@dataclass(frozen=True, slots=True)
class PlannedGame:
    number: int
    """From 1. A is Black in the odd games, and each even game repeats the opening before it."""
    a: Player
    b: Player
    opening: Opening
    seed: int
    timeout: float
    reuse: bool

    @property
    def color_of_a(self) -> Color:
        return Color.BLACK if self.number % 2 else Color.WHITE

    def player(self, color: Color) -> Player:
        return self.a if color is self.color_of_a else self.b


@dataclass(frozen=True, slots=True)
class Forfeit:
    color: Color
    reason: str


@dataclass(frozen=True, slots=True)
class PlayedGame:
    plan: PlannedGame
    moves: tuple[Square, ...]
    score: tuple[int, int]
    """Black's and White's discs, in tournament scoring."""
    winner: Color | None
    seconds: dict[Color, float]
    forfeit: Forfeit | None

    @property
    def points(self) -> float:
        """A's: 1, a half or 0."""
        return 0.5 if self.winner is None else float(self.winner is self.plan.color_of_a)

    @property
    def margin(self) -> int | None:
        """A's discs less B's; None if the game was forfeited."""
        black, white = self.score
        return None if self.forfeit else black - white if self.plan.color_of_a is Color.BLACK else white - black

    @property
    def forfeit_notice(self) -> str | None:
        """Who forfeited, and why."""
        if self.forfeit is None:
            return None
        name = printable(self.plan.player(self.forfeit.color).name)
        return f"{name} ({self.forfeit.color.title()}) forfeits: {self.forfeit.reason}"
