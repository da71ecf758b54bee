"""Moves that are weighed but not played: "Why not here?" and "Warn me"."""

from dataclasses import dataclass
from typing import Any

from lilyflip.coach.commentary.what_if import conclude, suppose
from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.review.judging import Judgement, judge_move
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.language import Message, Voice
from lilyflip.service.requests import GameRequest, SquareName, SquareRequest, VerdictRequest
from lilyflip.service.views import ShapeView, StepView, View, describe, names_of, shapes_of
from lilyflip.service.work import Work


@dataclass(frozen=True)
class JudgementView(View):
    move: SquareName
    verdict: Verdict
    text: str
    squares: list[SquareName]
    """The squares that the text is about."""
    steps: list[StepView]
    """The game after the move, then after each move that Hop expects next. The last says what has come of it."""
    drawing: list[ShapeView]


def why_not(request: VerdictRequest, work: Work) -> JudgementView:
    """What is wrong with a legal move, or that it is fine."""
    return _describe(_judge(request, work, request.deep), request)


def warning(request: SquareRequest, work: Work) -> JudgementView | None:
    """What a move would cost if it is a mistake or a blunder, and otherwise null."""
    judged = _judge(request, work)
    return _describe(judged, request, Message("what_if.offer")) if judged.verdict.is_serious else None


def _judge(request: SquareRequest, work: Work, deep: bool = False) -> Judgement:
    return judge_move(request.replay().position, request.square, request.scoring, work.cancel, deep)


def _describe(judged: Judgement, request: SquareRequest, *closing: Message) -> JudgementView:
    text = request.voice.say(*judged.sentences, *closing)
    proof, drawing = judged.showing.proof, shapes_of(judged.showing.drawing)
    steps = steps_of(proof, request, request.voice) if proof else []
    return JudgementView(str(judged.move), judged.verdict, text, names_of(judged.squares), steps, drawing)


def steps_of(proof: Proof, request: GameRequest, voice: Voice) -> list[StepView]:
    game = request.replay()
    steps: list[StepView] = []
    for move in proof.line:
        game.play(move)
        sentences, drawing = suppose(game, request.scoring, first=not steps), proof.setting
        if move is proof.line[-1]:
            sentences, drawing = sentences + conclude(game, proof), drawing + proof.outcome
        view: dict[str, Any] = vars(describe(game, request.scoring, voice)) | {"text": voice.say(*sentences)}
        steps.append(StepView(**view, drawing=shapes_of(drawing)))
    return steps
