"""Hop's levels."""

import reprlib
from enum import StrEnum

from lilyflip.errors import ReversiError


class Level(StrEnum):
    """From weakest to strongest."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"

    @staticmethod
    def parse(name: str) -> "Level":
        try:
            return Level(name.strip().lower())
        except (AttributeError, ValueError):
            raise ReversiError(f"{reprlib.repr(name)} is not a level: choose from {', '.join(Level)}") from None
