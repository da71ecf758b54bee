"""Moves that are weighed but not played: "Why not here?" and "Warn me"."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip import coach
from lilyflip.coach import MoveReview, Verdict
from lilyflip.coach.narration import passer
from lilyflip.coach.phrasebook import Voice, phrase
from lilyflip.rules import Game
from lilyflip.rules.corners import CORNER_SQUARES
from lilyflip.web.api.lanes import CoachingTurn
from lilyflip.web.api.requests import GameRequest, SquareName, SquareRequest
from lilyflip.web.api.views import GameView, describe, names_of

router = APIRouter(prefix="/coach", tags=["coach"])


class Judgement(BaseModel):
    move: SquareName
    verdict: Verdict
    text: str
    squares: list[SquareName] = Field(description="The squares that the text is about")
    steps: list[GameView] = Field(description="The game after the move, then after each move that Hop expects next")


@router.post("/why-not")
def why_not(request: SquareRequest, cancel: CoachingTurn) -> Judgement:
    """What is wrong with a legal move, or that it is fine."""
    position = request.replay().position
    judged = coach.judge_move(
        position, request.square, tournament=request.tournament, look=request.look, hop=request.hop, cancel=cancel
    )
    return _judgement(judged, judged.text, request)


@router.post("/warning")
def warning(request: SquareRequest, cancel: CoachingTurn) -> Judgement | None:
    """What a move would cost if it is a serious mistake, and otherwise null."""
    position = request.replay().position
    judged = coach.warning(
        position, request.square, tournament=request.tournament, look=request.look, hop=request.hop, cancel=cancel
    )
    return _judgement(judged, f"{judged.text} {phrase('what_if.offer')}", request) if judged else None


def _judgement(judged: MoveReview, text: str, request: GameRequest) -> Judgement:
    game = request.replay()
    steps: list[GameView] = []
    for move in judged.line:
        game.play(move)
        words = _suppose(game, "then" if steps else "first", request)
        steps.append(describe(game, request).model_copy(update={"text": words}))
    return Judgement(
        move=str(judged.move), verdict=judged.verdict, text=text, squares=names_of(judged.squares), steps=steps
    )


def _suppose(game: Game, opening: str, request: GameRequest) -> str:
    """The game's last move, told as something that only might happen."""
    before, move = game.positions[-2], game.moves[-1]
    voice = Voice(before, request.look, request.hop)
    flips = len(before.flips(move))
    kind = "corner" if move in CORNER_SQUARES else "flips" if flips else "placed"
    effect = voice.say(f"what_if.effect.{kind}", count=flips)
    sentences = [voice.say(f"what_if.{opening}.{voice.role(before.turn)}", square=move, effect=effect)]
    if game.is_over:
        low, high = sorted(game.score(request.tournament))
        ending = voice.role(game.winner) if game.winner else "draw"
        sentences.append(voice.say(f"what_if.ended.{ending}", game.winner, high=high, low=low))
    elif passed := passer(game):
        sentences.append(voice.say(f"what_if.passed.{voice.role(passed)}", passed))
    return " ".join(sentences)
