"""The two ways to score a finished game."""

from enum import StrEnum


class Scoring(StrEnum):
    """`DISCS` counts the board. `TOURNAMENT` also gives the empty squares to the winner.

    Public functions take a flag called `tournament`, and everything behind them takes this.
    """

    DISCS = "discs"
    TOURNAMENT = "tournament"

    @staticmethod
    def from_flag(tournament: bool) -> "Scoring":
        return Scoring.TOURNAMENT if tournament else Scoring.DISCS

    @property
    def is_tournament(self) -> bool:
        return self is Scoring.TOURNAMENT
