"""Coaching: Teach me, and why a square cannot be played."""

from dataclasses import dataclass

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.hints.advice import Advice, advise
from lilyflip.language import Message, Voice
from lilyflip.rules import Square
from lilyflip.service.requests import GameRequest, SquareName, SquareRequest
from lilyflip.service.views import View, names_of
from lilyflip.service.work import Work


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


@dataclass(frozen=True)
class HintView(AdviceView):
    invitation: str | None
    """Hop's offer to weigh another move. Null if there is no other."""


@dataclass(frozen=True)
class Legality(View):
    legal: bool
    text: str
    """Why the square cannot be played. Empty if it can."""


def hint(request: GameRequest, work: Work) -> HintView:
    """A good move for the side to move, and why."""
    position = request.replay().position
    voice = request.voice.addressing(position.turn)
    advice = describe_advice(advise(position, request.scoring, work.cancel), voice)
    invitation = voice.say(Message("what_if.invitation")) if len(position.legal_moves()) > 1 else None
    return HintView(**vars(advice), invitation=invitation)


def describe_advice(advice: Advice, voice: Voice) -> AdviceView:
    reasons = [
        ReasonView(fact.kind, names_of(fact.squares), voice.say(*sentences), fact.value)
        for fact, sentences in advice.reasons
    ]
    return AdviceView(str(advice.move), voice.say(*advice.sentences), reasons)


def legality(request: SquareRequest, _work: Work) -> Legality:
    """Whether the side to move may play on a square, and if not, why not."""
    objection = explain_illegal(request.replay().position, Square.parse(request.square))
    return Legality(not objection, request.voice.say(*objection))
