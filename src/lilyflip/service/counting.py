"""The counting drill: a numbered line, and the marking of the player's count."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.puzzles import counting
from lilyflip.puzzles.endgames import PLAYER
from lilyflip.rules import Color
from lilyflip.service.requests import SquareName, Within, WordedRequest
from lilyflip.service.views import View, discs_of
from lilyflip.service.work import Work


@dataclass(frozen=True, kw_only=True)
class CountingRequest(WordedRequest):
    length: Annotated[int, Within(ge=counting.LENGTHS[0], le=counting.LENGTHS[-1])]
    """In moves. The player has Black, and makes the first."""
    number: Annotated[int, Within(ge=0, le=999_999)] = 0
    """Picks one of the lines of that length."""


@dataclass(frozen=True, kw_only=True)
class CountingAnswer(CountingRequest):
    answer: Annotated[int, Within(ge=0, le=64)]
    """The player's discs on the board at the end."""


@dataclass(frozen=True)
class NumberedMove(View):
    square: SquareName
    side: Color


@dataclass(frozen=True)
class CountingView(View):
    discs: dict[str, Color]
    line: list[NumberedMove]
    """It ends the game. A side that moves twice running does so after a pass."""
    text: str


@dataclass(frozen=True)
class CountedMove(View):
    discs: dict[str, Color]
    gain: int
    """The change in the player's count."""
    own: int
    """Their count after the move."""
    text: str


@dataclass(frozen=True)
class CountingMark(View):
    right: bool
    text: str
    start: int
    """The player's count before the line."""
    steps: list[CountedMove]


def open_line(request: CountingRequest, _work: Work) -> CountingView:
    """A line to count. No score comes with it."""
    line, voice = counting.line_to_count(request.length, request.number), request.voice_as(PLAYER.opponent)
    moves = [NumberedMove(str(move), before.turn) for before, move in zip(line.positions, line.moves, strict=False)]
    return CountingView(discs_of(line.start), moves, voice.say(*counting.question(line)))


def mark(request: CountingAnswer, _work: Work) -> CountingMark:
    """Whether the count is right, and what each move gains or loses."""
    line, voice = counting.line_to_count(request.length, request.number), request.voice_as(PLAYER.opponent)
    steps = [
        CountedMove(
            discs_of(after), counting.gain(before, move), after.count(PLAYER), voice.say(*counting.tally(before, move))
        )
        for before, move, after in zip(line.positions, line.moves, line.positions[1:], strict=False)
    ]
    words = voice.say(*counting.verdict(line, request.answer))
    return CountingMark(counting.is_right(line, request.answer), words, line.start.count(PLAYER), steps)
