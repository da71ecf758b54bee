"""The analysis board: every position along a line, and every move's value in one of them."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip.coach import commentary, narration
from lilyflip.coach.phrasebook import Voice
from lilyflip.coach.search import weigh_moves
from lilyflip.coach.verdicts import result_of
from lilyflip.rules import Game
from lilyflip.web.api.lanes import COACHING, CoachingTurn
from lilyflip.web.api.requests import GameRequest, SquareName
from lilyflip.web.api.views import GameView, describe, names_of

router = APIRouter(prefix="/explore", tags=["explore"])


class LineView(BaseModel):
    views: list[GameView]


class ValueView(BaseModel):
    move: SquareName
    score: float = Field(description="The mover's final margin")
    exact: bool
    line: list[SquareName] = Field(description="The expected play, beginning with the move")


class Values(BaseModel):
    values: list[ValueView] = Field(description="Best first; none once the game is over")
    text: str


@router.post("/line", dependencies=[COACHING])
def line(request: GameRequest) -> LineView:
    """The game before its first move, and after each."""
    game = request.replay()
    counts = range(len(game.moves) + 1)
    return LineView(views=[describe(Game(game.start, bytes(game.moves[:count])), request) for count in counts])


@router.post("/values")
def values(request: GameRequest, cancel: CoachingTurn) -> Values:
    """What each legal move is worth, by the search behind Teach me and the review."""
    game = request.replay()
    if game.is_over:
        return Values(values=[], text=narration.remark(game, request.look, request.hop, tournament=request.tournament))
    found = weigh_moves(game.position, tournament=request.tournament, cancel=cancel)
    voice, best = Voice(game.position, request.look, request.hop), found[0]
    if all(value.exact for value in found):
        text = voice.say(f"study.values.{result_of(best.score)}", move=best.move, count=abs(round(best.score)))
    else:
        text = voice.say("study.values.estimated")
    if passer := narration.passer(game):
        text = f"{commentary.announce_pass(game.position, passer, request.look, request.hop)} {text}"
    rows = [ValueView(move=str(one.move), score=one.score, exact=one.exact, line=names_of(one.line)) for one in found]
    return Values(values=rows, text=text)
