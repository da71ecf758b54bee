"""What requests share: no unknown fields, a game, and how Hop should speak of it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from lilyflip.coach import Look
from lilyflip.errors import NotationError
from lilyflip.rules import Color, Game, Position

SquareName = Annotated[str, Field(max_length=8, examples=["d3"])]

STARTS = {"diagonal": Position.start(), "victorian": Position.empty()}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class GameRequest(Strict):
    start: str = Field("diagonal", max_length=200, description='"diagonal", "victorian", or a position as text')
    moves: list[SquareName] = Field([], max_length=64, description="The discs placed so far; passes are left out")
    scoring: Literal["discs", "tournament"] = "discs"
    hop: Color | None = Field(None, description="The colour that Hop plays; null when two people play")
    look: Look = Look.POND

    @property
    def tournament(self) -> bool:
        return self.scoring == "tournament"

    def replay(self) -> Game:
        try:
            start = STARTS.get(self.start) or Position.from_string(self.start)
        except NotationError as error:
            raise NotationError(f'start is not "diagonal", "victorian" or a position: {error}') from None
        return Game(start, self.moves)


class SquareRequest(GameRequest):
    square: SquareName
