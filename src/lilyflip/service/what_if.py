"""Moves that are weighed but not played: "Why not here?" and "Warn me"."""

from dataclasses import dataclass, replace

from lilyflip.coach.commentary.what_if import suppose
from lilyflip.coach.review.judging import Judgement, judge_move
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.language import Message
from lilyflip.service.requests import SquareName, SquareRequest
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work


@dataclass(frozen=True)
class JudgementView(View):
    move: SquareName
    verdict: Verdict
    text: str
    squares: list[SquareName]
    """The squares that the text is about."""
    steps: list[GameView]
    """The game after the move, then after each move that Hop expects next."""


def why_not(request: SquareRequest, work: Work) -> JudgementView:
    """What is wrong with a legal move, or that it is fine."""
    return _describe(_judge(request, work), request)


def warning(request: SquareRequest, work: Work) -> JudgementView | None:
    """What a move would cost if it is a mistake or a blunder, and otherwise null."""
    judged = _judge(request, work)
    return _describe(judged, request, Message("what_if.offer")) if judged.verdict.is_serious else None


def _judge(request: SquareRequest, work: Work) -> Judgement:
    return judge_move(request.replay().position, request.square, request.scoring, work.cancel)


def _describe(judged: Judgement, request: SquareRequest, *closing: Message) -> JudgementView:
    game, voice = request.replay(), request.voice
    steps: list[GameView] = []
    for move in judged.line:
        game.play(move)
        words = voice.say(*suppose(game, request.scoring, first=not steps))
        steps.append(replace(describe(game, request.scoring, voice), text=words))
    text = voice.say(*judged.sentences, *closing)
    return JudgementView(str(judged.move), judged.verdict, text, names_of(judged.squares), steps)
