"""Playing: the state of a game, and Hop's move in it."""

from fastapi import APIRouter
from pydantic import Field

from lilyflip.engine import Level, choose_move
from lilyflip.web.api.requests import GameRequest
from lilyflip.web.api.views import GameView, describe

router = APIRouter(prefix="/game", tags=["game"])


class ReplyRequest(GameRequest):
    level: Level = Level.EASY
    seed: int | None = Field(None, ge=0, lt=2**32, description="One seed for a whole game makes it repeatable")


@router.post("")
async def state(request: GameRequest) -> GameView:
    """The game after its moves."""
    return describe(request.replay(), request)


@router.post("/reply")
def reply(request: ReplyRequest) -> GameView:
    """The game after one more move, chosen by Hop for the side to move."""
    game = request.replay()
    game.play(choose_move(game.position, request.level, seed=request.seed, tournament=request.tournament))
    return describe(game, request)
