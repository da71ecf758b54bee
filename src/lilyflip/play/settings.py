"""Who sits on each side of a game, and how it is played."""

from dataclasses import dataclass

from lilyflip.engine import Level
from lilyflip.opponents.ladder import Opponent
from lilyflip.rules import Color, Scoring


@dataclass
class Settings:
    hop: Color | None = Color.WHITE
    """Hop's colour, or None when two people play."""
    level: Opponent = Level.EASY
    scoring: Scoring = Scoring.DISCS
    seed: int | None = None
