"""The one seated game, which the terminal, the game page and rooms all play."""

from lilyflip.play.clock import Clock
from lilyflip.play.seated_game import SeatedGame, Stoppage
from lilyflip.play.settings import Settings

__all__ = ["Clock", "SeatedGame", "Settings", "Stoppage"]
