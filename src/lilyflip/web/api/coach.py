"""Coaching: Teach me, and why a square cannot be played."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip.coach import hints
from lilyflip.coach.commentary import explain_illegal
from lilyflip.web.api.requests import GameRequest, SquareName
from lilyflip.web.api.views import names_of

router = APIRouter(prefix="/coach", tags=["coach"])


class ReasonView(BaseModel):
    kind: str
    squares: list[SquareName]
    text: str


class HintView(BaseModel):
    move: SquareName
    text: str
    reasons: list[ReasonView]


class SquareRequest(GameRequest):
    square: SquareName


class Legality(BaseModel):
    legal: bool
    text: str = Field(description="Why the square cannot be played; empty if it can")


@router.post("/hint")
def hint(request: GameRequest) -> HintView:
    """A good move for the side to move, and why."""
    advice = hints.hint(request.replay().position, tournament=request.tournament, look=request.look, hop=request.hop)
    reasons = [ReasonView(kind=each.kind, squares=names_of(each.squares), text=each.text) for each in advice.reasons]
    return HintView(move=str(advice.move), text=advice.text, reasons=reasons)


@router.post("/legality")
async def legality(request: SquareRequest) -> Legality:
    """Whether the side to move may play on a square, and if not, why not."""
    objection = explain_illegal(request.replay().position, request.square, request.look, request.hop)
    return Legality(legal=not objection, text=objection)
