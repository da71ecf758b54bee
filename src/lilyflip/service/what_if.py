"""One move, weighed: "Why not here?", "Warn me", and noticing good play."""

from dataclasses import dataclass
from typing import Any

from lilyflip.coach.commentary.what_if import conclude, suppose
from lilyflip.coach.messages import Sentences
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.praise import notice
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.ideas.parts.proof import Proof
from lilyflip.language import Message, Voice
from lilyflip.service.requests import GameRequest, MoveCount, SquareName, SquareRequest
from lilyflip.service.scores import Names, ScoredRequest, Scores
from lilyflip.service.views import ShapeView, StepView, View, describe, names_of, shapes_of
from lilyflip.service.work import Effort, Work


@dataclass(frozen=True, kw_only=True)
class WarningRequest(SquareRequest, ScoredRequest):
    pass


@dataclass(frozen=True, kw_only=True)
class VerdictRequest(SquareRequest, ScoredRequest):
    deep: bool = False
    """Whether to judge as a deep review does."""

    def effort(self) -> Effort:
        return Effort.MASTER if self.deep else Effort.COACHING


@dataclass(frozen=True, kw_only=True)
class NoticeRequest(SquareRequest, ScoredRequest):
    lately: Names = ()
    """The lessons that the player has done lately."""
    times: MoveCount = 0
    """How often Hop has noticed good play in this game already."""


@dataclass(frozen=True)
class Noticed(View):
    text: str
    """Empty if there is nothing to say."""
    scores: list[Scores]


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
    scores: list[Scores]


def why_not(request: VerdictRequest, work: Work) -> JudgementView:
    """What is wrong with a legal move, or that it is fine."""
    return _describe(*_judge(request, work, request.deep), request)


def warning(request: WarningRequest, work: Work) -> JudgementView | None:
    """What a move would cost if it is a mistake or a blunder. Otherwise null, or no `text` beside new `scores`."""
    judged, found = _judge(request, work)
    if judged.verdict.is_serious:
        return _describe(judged, found, request, Message("what_if.offer"))
    return JudgementView(str(judged.move), judged.verdict, "", [], [], [], found) if found else None


def noticing(request: NoticeRequest, work: Work) -> Noticed:
    """That a move used an idea which the player has lately learned, if it did and that mattered."""
    judged, found = _judge(request, work)
    return Noticed(request.voice.say(*notice(judged, request.lately, request.times)), found)


def _judge(
    request: WarningRequest | VerdictRequest | NoticeRequest, work: Work, deep: bool = False
) -> tuple[Judgement, list[Scores]]:
    game, judge = request.replay(), request.judge(work)
    judged = judge.judge_move(game.position, request.square, request.scoring, work.cancel, deep)
    return judged, request.last_news(judge, game, request.scoring, deep)


def _describe(judged: Judgement, found: list[Scores], request: SquareRequest, *closing: Message) -> JudgementView:
    text = request.voice.say(*judged.sentences, *closing)
    proof, drawing = judged.showing.proof, shapes_of(judged.showing.drawing)
    steps = steps_of(proof, request, request.voice) if proof else []
    return JudgementView(str(judged.move), judged.verdict, text, names_of(judged.squares), steps, drawing, found)


def steps_of(proof: Proof, request: GameRequest, voice: Voice, afterword: Sentences = ()) -> list[StepView]:
    game = request.replay()
    steps: list[StepView] = []
    for move in proof.line:
        game.play(move)
        sentences, drawing = suppose(game, request.scoring, first=not steps), proof.setting
        if move is proof.line[-1]:
            sentences += conclude(game, proof) + (() if game.is_over else afterword)
            drawing += proof.outcome
        view: dict[str, Any] = vars(describe(game, request.scoring, voice)) | {"text": voice.say(*sentences)}
        steps.append(StepView(**view, drawing=shapes_of(drawing)))
    return steps
