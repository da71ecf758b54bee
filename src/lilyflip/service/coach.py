"""Coaching: Teach me, and why a square cannot be played."""

from dataclasses import dataclass, replace

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.hints.advice import Advice, advise_by
from lilyflip.coach.review.cached_judge import Judge
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message, Voice
from lilyflip.rules import Square
from lilyflip.service.requests import GameRequest, SquareName, SquareRequest
from lilyflip.service.scores import Names, ScoredRequest, Scores
from lilyflip.service.views import ShapeView, StepView, View, names_of, shapes_of
from lilyflip.service.what_if import steps_of
from lilyflip.service.work import Work


@dataclass(frozen=True, kw_only=True)
class HintRequest(GameRequest, ScoredRequest):
    heard: Names = ()
    """The `idea` of each earlier hint in this game. Hop does not say again why an idea helps."""
    brief: bool = False
    """Whether to leave out why an idea helps even the first time."""


@dataclass(frozen=True)
class ReasonView(View):
    kind: str
    squares: list[SquareName]
    text: str
    value: int | None
    """The number behind the reason, if there is one."""


@dataclass(frozen=True)
class AdviceView(View):
    move: SquareName
    text: str
    reasons: list[ReasonView]
    lesson: str | None
    """The id of the lesson on the first reason's idea. Null if Hop names none."""
    candidates: list[SquareName]
    """The moves that a learner could choose by taking the first reason as a rule."""


@dataclass(frozen=True)
class HintView(AdviceView):
    invitation: str | None
    """Hop's offer to weigh another move. Null if there is no other."""
    idea: str | None
    """The name of the idea behind the move, for `heard`. Null if Hop found none."""
    is_new: bool
    """Whether `knows` lacks that idea, so that its lesson is worth offering."""
    nudge: str
    """What to look for, without naming a square."""
    drawing: list[ShapeView]
    steps: list[StepView]
    """The game after the move, then after each move that shows the idea. The last says what has come of it."""
    scores: list[Scores]


@dataclass(frozen=True)
class Legality(View):
    legal: bool
    text: str
    """Why the square cannot be played. Empty if it can."""


def hint(request: HintRequest, work: Work) -> HintView:
    """A good move for the side to move, and why."""
    judge = request.judge(work)
    view = hint_by(judge, request, work)
    return replace(view, scores=request.last_news(judge, request.replay(), request.scoring))


def hint_by(judge: Judge, request: HintRequest, work: Work) -> HintView:
    position = request.replay().position
    voice = request.voice.addressing(position.turn)
    values = judge.weigh_moves(position, request.scoring, work.cancel)
    advice = advise_by(position, values, judge.knowledge, IDEAS if request.brief else request.heard)
    invitation = voice.say(Message("what_if.invitation")) if len(position.legal_moves()) > 1 else None
    return HintView(
        **vars(describe_advice(advice, voice)),
        invitation=invitation,
        idea=advice.idea.id if advice.idea else None,
        is_new=bool(advice.idea) and advice.idea not in judge.knowledge.ideas,
        nudge=voice.say(advice.nudge),
        drawing=shapes_of(advice.drawing),
        steps=steps_of(advice.proof, request, voice, advice.afterword),
        scores=[],
    )


def describe_advice(advice: Advice, voice: Voice) -> AdviceView:
    reasons = [
        ReasonView(point.kind, names_of(point.squares), voice.say(*sentences), point.value)
        for point, sentences in advice.reasons
    ]
    lesson = advice.idea.lesson if advice.idea else None
    return AdviceView(str(advice.move), voice.say(*advice.sentences), reasons, lesson, names_of(advice.candidates))


def legality(request: SquareRequest, _work: Work) -> Legality:
    """Whether the side to move may play on a square, and if not, why not."""
    position = request.replay().position
    objection = explain_illegal(position, Square.parse(request.square))
    return Legality(not objection, request.voice.addressing(position.turn).say(*objection))
