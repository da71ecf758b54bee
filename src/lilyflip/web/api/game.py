"""Playing: the state of a game, Hop's move in it, and his strength at Match me."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, FiniteFloat

from lilyflip import kernel
from lilyflip.engine import Level, choose_move
from lilyflip.engine.match_me import FIRST_RUNG, RungResult, matched_move, next_rung
from lilyflip.rules import Scoring
from lilyflip.web.api.lanes import Lane, lanes_of
from lilyflip.web.api.requests import GameRequest, Strict
from lilyflip.web.api.views import GameView, describe

router = APIRouter(prefix="/game", tags=["game"])

# These take about a millisecond, which is less than handing them to a thread would cost. So they never queue.
_INSTANT = (Level.EASY, Level.MEDIUM, Level.HARD) if kernel.COMPILED else (Level.EASY,)


class ReplyRequest(GameRequest):
    level: Level | Literal["match"] = Level.EASY
    rung: FiniteFloat = Field(FIRST_RUNG, description='The strength of the level "match", from /game/rung')
    seed: int | None = Field(None, ge=0, lt=2**32, description="One seed for a whole game makes it repeatable")


class PastGame(Strict):
    rung: FiniteFloat
    margin: int = Field(ge=-64, le=64, description="The player's score less Hop's")


class RungRequest(Strict):
    results: list[PastGame] = Field([], max_length=200, description="Oldest first")


class Rung(BaseModel):
    rung: float


@router.post("")
async def state(request: GameRequest) -> GameView:
    """The game after its moves."""
    return describe(request.replay(), request)


@router.post("/reply")
async def reply(request: ReplyRequest, connection: Request) -> GameView:
    """The game after one more move, chosen by Hop for the side to move."""
    game = request.replay()
    choose = (
        partial(choose_move, game.position, request.level, request.seed, tournament=request.tournament)
        if isinstance(request.level, Level)
        else partial(matched_move, game.position, request.rung, Scoring(request.scoring), request.seed)
    )
    if request.level in _INSTANT:
        game.play(choose())
    else:
        lane = Lane.MASTER if request.level is Level.MASTER else Lane.COACHING
        async with lanes_of(connection).turn(lane, connection) as cancel:
            game.play(await run_in_threadpool(choose, cancel=cancel))
    return describe(game, request)


@router.post("/rung")
async def rung(request: RungRequest) -> Rung:
    """The strength at which Match me should play a player's next game."""
    return Rung(rung=next_rung([RungResult(past.rung, past.margin) for past in request.results]))
