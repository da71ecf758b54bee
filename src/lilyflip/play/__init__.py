"""A game with its seats, each taken by a person here or by Hop."""

from lilyflip.play.seated_game import SeatedGame, last_decision
from lilyflip.play.settings import Settings

__all__ = ["SeatedGame", "Settings", "last_decision"]
