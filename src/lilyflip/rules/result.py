"""What a record says of how a game ended, which the board alone cannot tell."""

import math
from dataclasses import dataclass
from enum import StrEnum

from lilyflip.errors import ReversiError, english, whole_number
from lilyflip.language import Message
from lilyflip.rules.square import Color


class Ending(StrEnum):
    """How a game came to its result. `NORMAL` also stands for a record that does not say."""

    NORMAL = "normal"
    RESIGNATION = "resignation"
    TIME = "time"
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"
    DISCONNECTION = "disconnection"

    @property
    def is_off_the_board(self) -> bool:
        """Whether it decides a game whatever the board says."""
        return self not in (Ending.NORMAL, Ending.AGREEMENT)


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
        return english(result_message(self))


def result_message(result: Result) -> Message:
    """The result in words, such as "Black won 40-24 (time)"."""
    winner = result.winner or "nobody"
    if result.score:
        said = Message("errors/results.score", winner=winner, black=result.score[0], white=result.score[1])
    elif result.margin:
        said = Message("errors/results.margin", winner=winner, margin=f"{abs(result.margin):g}")
    else:
        said = Message("errors/results.bare", winner=winner)
    return Message("errors/results.ending", result=said, ending=result.ending)


def _leader(margin: float) -> Color | None:
    return None if margin == 0 else Color.BLACK if margin > 0 else Color.WHITE
