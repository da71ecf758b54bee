"""Coaching: Teach me, and why a square cannot be played."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip.coach import hints
from lilyflip.coach.commentary import explain_illegal
from lilyflip.coach.phrasebook import phrase
from lilyflip.web.api.lanes import CoachingTurn
from lilyflip.web.api.requests import GameRequest, SquareName, SquareRequest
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
    invitation: str | None = Field(description="Hop's offer to weigh another move; null if there is no other")


class Legality(BaseModel):
    legal: bool
    text: str = Field(description="Why the square cannot be played; empty if it can")


@router.post("/hint")
def hint(request: GameRequest, cancel: CoachingTurn) -> HintView:
    """A good move for the side to move, and why."""
    position = request.replay().position
    advice = hints.hint(position, tournament=request.tournament, look=request.look, hop=request.hop, cancel=cancel)
    reasons = [ReasonView(kind=each.kind, squares=names_of(each.squares), text=each.text) for each in advice.reasons]
    invitation = phrase("what_if.invitation") if len(position.legal_moves()) > 1 else None
    return HintView(move=str(advice.move), text=advice.text, reasons=reasons, invitation=invitation)


@router.post("/legality")
async def legality(request: SquareRequest) -> Legality:
    """Whether the side to move may play on a square, and if not, why not."""
    objection = explain_illegal(request.replay().position, request.square, request.look, request.hop)
    return Legality(legal=not objection, text=objection)
