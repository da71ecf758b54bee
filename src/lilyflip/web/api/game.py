"""Playing: the state of a game, Hop's move in it, and his strength at Match me."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from lilyflip.engine import Level, choose_move
from lilyflip.engine.matching import FIRST_RUNG, Result, matched_move, next_rung
from lilyflip.web.api.requests import GameRequest
from lilyflip.web.api.views import GameView, describe

router = APIRouter(prefix="/game", tags=["game"])


class ReplyRequest(GameRequest):
    level: Level | Literal["match"] = Level.EASY
    rung: FiniteFloat = Field(FIRST_RUNG, description='The strength of the level "match", from /game/rung')
    seed: int | None = Field(None, ge=0, lt=2**32, description="One seed for a whole game makes it repeatable")


class PastGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rung: FiniteFloat
    margin: int = Field(ge=-64, le=64, description="The player's score less Hop's")


class RungRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    results: list[PastGame] = Field([], max_length=200, description="Oldest first")


class Rung(BaseModel):
    rung: float


@router.post("")
async def state(request: GameRequest) -> GameView:
    """The game after its moves."""
    return describe(request.replay(), request)


@router.post("/reply")
def reply(request: ReplyRequest) -> GameView:
    """The game after one more move, chosen by Hop for the side to move."""
    game = request.replay()
    if isinstance(request.level, Level):
        game.play(choose_move(game.position, request.level, request.seed, tournament=request.tournament))
    else:
        game.play(matched_move(game.position, request.rung, request.seed, tournament=request.tournament))
    return describe(game, request)


@router.post("/rung")
async def rung(request: RungRequest) -> Rung:
    """The strength at which Match me should play a player's next game."""
    return Rung(rung=next_rung([Result(past.rung, past.margin) for past in request.results]))
