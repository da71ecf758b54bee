"""Why did I lose? A review that is streamed as it is made, and a second try at a move."""

from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import closing

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from starlette.types import Receive, Scope, Send

from lilyflip.coach import MoveReview, Review, Verdict, judge_move, summarise
from lilyflip.coach.commentary import explain_illegal
from lilyflip.coach.judging import gives_away
from lilyflip.coach.phrasebook import Voice
from lilyflip.coach.reviews import judge_moves
from lilyflip.errors import CancelledError
from lilyflip.rules import Color, Game
from lilyflip.threads import Cancel
from lilyflip.web.api.lanes import REVIEW_THREADS, CoachingTurn, ReviewTurn, lanes_of
from lilyflip.web.api.requests import GameRequest, SquareName, SquareRequest
from lilyflip.web.api.views import names_of

router = APIRouter(prefix="/review", tags=["review"])


class ReviewRequest(GameRequest):
    xot: bool = Field(False, description="Whether the first eight moves were dealt, and so are nobody's fault")


class JudgedMove(BaseModel):
    number: int
    color: Color
    move: SquareName
    best: SquareName
    verdict: Verdict
    score: float
    loss: float
    exact: bool
    chance_before: float
    chance_after: float
    text: str
    squares: list[SquareName]
    line: list[SquareName]
    better_text: str
    fine: list[SquareName]
    topic: str | None


class PraiseView(BaseModel):
    number: int
    text: str
    squares: list[SquareName]


class Summary(BaseModel):
    text: str
    turning_points: list[int]
    praise: PraiseView | None
    accuracy: int | None


class ReviewEvent(BaseModel):
    move: JudgedMove | None = None
    summaries: dict[Color, Summary] | None = None


class Attempt(BaseModel):
    accepted: bool
    text: str = Field(description="Never names a move that would be accepted, unless this one is")
    squares: list[SquareName]


class EventStream(StreamingResponse):
    """Server-sent events, whose source is closed as soon as the client leaves."""

    # The compression middleware would hold back any other type, and this header asks the same of nginx.
    media_type = "text/event-stream"

    def __init__(self, events: Generator[ReviewEvent, None, None], status_code: int = 200) -> None:
        lines = (f"data: {event.model_dump_json(exclude_unset=True)}\n\n" for event in events)
        super().__init__(lines, status_code, {"X-Accel-Buffering": "no"})
        self._events = events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(self._events):
            await super().__call__(scope, receive, send)


_STREAM = {
    "description": "Server-sent events, whose data has this schema",
    "model": ReviewEvent,
    "content": {EventStream.media_type: {"schema": {"type": "object"}}},
}


@router.post("", response_class=EventStream, responses={200: _STREAM})
async def review(request: ReviewRequest, cancel: ReviewTurn, connection: Request) -> EventStream:
    """An event for each move as it is judged, and then one with a summary for each side."""
    game = request.replay()
    if request.xot:
        game.tags["Variant"] = "xot"
    return EventStream(_events(game, request, cancel, lanes_of(connection).review_pool))


@router.post("/attempt")
def attempt(request: SquareRequest, cancel: CoachingTurn) -> Attempt:
    """Whether a square is as good as the best move, and why, without giving the answer away."""
    position = request.replay().position
    # Whoever tries one of Hop's moves is still "you".
    hop = None if request.hop is position.turn else request.hop
    if objection := explain_illegal(position, request.square, request.look, hop):
        return Attempt(accepted=False, text=objection, squares=[])
    judged = judge_move(
        position, request.square, tournament=request.tournament, look=request.look, hop=hop, cancel=cancel
    )
    voice = Voice(position, request.look, hop)
    text, squares = judged.text, names_of(judged.squares)
    if judged.move in judged.fine:
        return Attempt(accepted=True, text=f"{voice.say('study.attempt.right')} {text}", squares=squares)
    if gives_away(judged, judged.fine):
        text, squares = voice.say("study.attempt.wrong", move=judged.move), []
    return Attempt(accepted=False, text=f"{text} {voice.say('study.attempt.again')}", squares=squares)


def _events(game: Game, request: GameRequest, cancel: Cancel, pool: Executor) -> Generator[ReviewEvent, None, None]:
    judged: list[MoveReview] = []
    moves = judge_moves(
        game, Voice(game.start, request.look, request.hop), request.tournament, cancel, pool, REVIEW_THREADS
    )
    try:
        with closing(moves):
            for move in moves:
                judged.append(move)
                yield ReviewEvent(move=_judged_move(move, len(judged)))
    except CancelledError:
        # The status has been sent. A stream that ends before its summaries tells the client to ask again.
        return
    reviews = {color: summarise(judged, color, look=request.look, hop=request.hop) for color in Color}
    yield ReviewEvent(summaries={color: _summary(whole, color) for color, whole in reviews.items()})


def _judged_move(move: MoveReview, number: int) -> JudgedMove:
    return JudgedMove(
        number=number,
        color=move.color,
        move=str(move.move),
        best=str(move.best),
        verdict=move.verdict,
        score=move.score,
        loss=move.loss,
        exact=move.exact,
        chance_before=move.chance_before,
        chance_after=move.chance_after,
        text=move.text,
        squares=names_of(move.squares),
        line=names_of(move.line),
        better_text=move.better_text,
        fine=names_of(move.fine),
        topic=move.topic,
    )


def _summary(whole: Review, color: Color) -> Summary:
    praise = whole.praise
    return Summary(
        text=whole.text,
        turning_points=[point.number for point in whole.turning_points if point.number],
        praise=PraiseView(number=praise.number, text=praise.text, squares=names_of(praise.squares)) if praise else None,
        accuracy=whole.accuracy[color],
    )
