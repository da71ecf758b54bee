"""What a record says of how a game ended, which the board alone cannot tell."""

import math
from dataclasses import dataclass
from enum import StrEnum

from lilyflip.errors import ReversiError, whole_number
from lilyflip.rules.square import Color


class Ending(StrEnum):
    """How a game came to its result. `NORMAL` also stands for a record that does not say."""

    NORMAL = "normal"
    RESIGNATION = "resignation"
    TIME = "time"
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"
    DISCONNECTION = "disconnection"


@dataclass(frozen=True, slots=True)
class Result:
    """A recorded result. `winner` is None for a draw; `score` is (black, white); `margin` is Black's lead."""

    winner: Color | None
    score: tuple[int, int] | None = None
    margin: float | None = None
    ending: Ending = Ending.NORMAL

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "winner", None if self.winner is None else Color(self.winner))
            object.__setattr__(self, "ending", Ending(self.ending))
            if self.score is not None:
                black, white = (whole_number("a side's score", discs, 0, 64) for discs in self.score)
                object.__setattr__(self, "score", (black, white))
                if self.margin is None:
                    object.__setattr__(self, "margin", black - white)
            if self.margin is not None and not math.isfinite(self.margin):
                raise ValueError(f"the margin is {self.margin}")
        except (TypeError, ValueError) as error:
            raise ReversiError(f"this is not a result: {error}") from None

    @staticmethod
    def from_score(black: int, white: int, ending: Ending = Ending.NORMAL) -> "Result":
        """The result in which the higher score wins."""
        return Result(_leader(black - white), (black, white), ending=ending)

    @staticmethod
    def from_margin(margin: float, ending: Ending = Ending.NORMAL) -> "Result":
        """The result in which Black leads by `margin`, or White if it is negative."""
        return Result(_leader(margin), margin=margin, ending=ending)

    def __str__(self) -> str:
        words = f"{self.winner.title()} won" if self.winner else "drawn"
        if self.score:
            words += " {}-{}".format(*self.score)
        elif self.margin:
            words += f" by {abs(self.margin):g}"
        return words if self.ending is Ending.NORMAL else f"{words} ({self.ending})"


def _leader(margin: float) -> Color | None:
    return None if margin == 0 else Color.BLACK if margin > 0 else Color.WHITE
