"""Thinking while the player does: the hint first, and then each move of the game, one search at a time."""

from dataclasses import dataclass

from lilyflip.coach.review.cached_judge import Judge
from lilyflip.errors import CancelledError
from lilyflip.rules import Game, Scoring
from lilyflip.service.coach import HintRequest, HintView, hint_by
from lilyflip.service.scores import Scores, Texts
from lilyflip.service.views import View
from lilyflip.service.work import Work

# In milliseconds, so that a class does not keep knocking at a busy server.
_REST = 5000


@dataclass(frozen=True, kw_only=True)
class AheadRequest(HintRequest):
    scores: Texts = ()
    """All that the page has of this game. They say what is left to think about."""
    has_hint: bool = False
    """Whether the page has the hint for this very request already."""


@dataclass(frozen=True)
class Thought(View):
    hint: HintView | None
    """What coach/hint would answer."""
    scores: list[Scores]
    again: int | None
    """The milliseconds after which to ask again. Null if there is no more to think about."""


def think(request: AheadRequest, work: Work) -> Thought:
    """The next thing that the player may want. It gives way to any other request, and then has found nothing."""
    game, judge = request.replay(), request.judge(work)
    try:
        if work.cancel and work.cancel.is_set():
            raise CancelledError("the search was cancelled")
        if not (request.has_hint or game.is_over or game.position.turn is request.hop):
            return Thought(hint_by(judge, request, work), request.last_news(judge, game, request.scoring), 0)
        unsettled = _unsettled(game, judge, request.scoring)
        for ply in unsettled[:1]:
            position, played = game.positions[ply], game.moves[ply:]
            judge.weigh_moves(position, request.scoring, work.cancel)
            # A server forgets the judgement, and can make it again from the scores in a moment.
            if played and work.memory:
                judge.judge_move(position, played[0], request.scoring)
            found = request.news(judge, game, request.scoring, range(ply, ply + 1))
            return Thought(None, found, 0 if unsettled[1:] else None)
    except CancelledError:
        return Thought(None, [], _REST if work.is_shared else 0)
    return Thought(None, [], None)


def _unsettled(game: Game, judge: Judge, scoring: Scoring) -> list[int]:
    """The latest first. Hop's own position comes last, since his move would cut its search short."""
    positions, moves = game.positions, game.moves
    played = [ply for ply in reversed(range(len(moves))) if not judge.is_settled(positions[ply], moves[ply], scoring)]
    return played if game.is_over or judge.is_settled(game.position, None, scoring) else [*played, len(moves)]
