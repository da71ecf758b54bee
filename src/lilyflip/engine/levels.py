"""Hop's levels."""

from enum import StrEnum


class Level(StrEnum):
    """From weakest to strongest."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"
