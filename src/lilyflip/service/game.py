"""Playing: the state of a game, Hop's move in it, and his strength at Match me."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lilyflip.coach.commentary.turns import announce_stoppage, stoppage_of
from lilyflip.engine import Level
from lilyflip.engine.budgets import BUDGETS
from lilyflip.openings.dealing import dealt_opening
from lilyflip.opponents.ladder import Opponent, ladder_move
from lilyflip.opponents.match_me import FIRST_RUNG, RungResult, matched_move, next_rung
from lilyflip.play import Stoppage
from lilyflip.rules import Game, Result
from lilyflip.service.requests import GameRequest, Request, Seed, SquareName, Within
from lilyflip.service.views import GameView, View, describe
from lilyflip.service.work import Effort, Work

RungNumber = Annotated[float, Within(allow_inf_nan=False)]


@dataclass(frozen=True, kw_only=True)
class ReplyRequest(GameRequest):
    level: Opponent | Literal["match"] = Level.EASY
    rung: RungNumber = FIRST_RUNG
    """The strength of the level "match", from game/rung."""
    seed: Seed | None = None
    """One seed for a whole game makes it repeatable."""


@dataclass(frozen=True)
class PastGame(Request):
    rung: RungNumber
    margin: Annotated[int, Within(ge=-64, le=64)]
    """The player's score less Hop's."""


@dataclass(frozen=True)
class RungRequest(Request):
    results: Annotated[tuple[PastGame, ...], Within(max_length=200)] = ()
    """Oldest first."""


@dataclass(frozen=True)
class Rung(View):
    rung: float
    change: Literal["first", "stronger", "gentler", "same"]
    """Since the last of the results."""


@dataclass(frozen=True, kw_only=True)
class StateRequest(GameRequest):
    stopped: Stoppage | None = None

    def replay(self) -> Game:
        game = super().replay()
        if self.stopped:
            game.result = Result(self.stopped.loser.opponent, ending=self.stopped.ending)
        return game


@dataclass(frozen=True)
class DealRequest(Request):
    seed: Seed


@dataclass(frozen=True)
class Deal(View):
    moves: list[SquareName]


def state(request: StateRequest, _work: Work) -> GameView:
    """The game after its moves."""
    game, stopped = request.replay(), request.stopped
    view = describe(game, request.scoring, request.voice)
    if stopped is None or not stoppage_of(game):
        return view
    text = request.voice.to_the_table().say(announce_stoppage(game.position, stopped.loser, stopped.ending))
    return replace(view, turn=None, legal={}, passed=None, winner=stopped.loser.opponent, text=text)


def deal(request: DealRequest, _work: Work) -> Deal:
    """A balanced opening of eight moves."""
    return Deal(dealt_opening(request.seed))


def reply(request: ReplyRequest, work: Work) -> GameView:
    """The game after one more move, chosen by Hop for the side to move."""
    game = request.replay()
    if request.level == "match":
        game.play(matched_move(game.position, request.rung, request.scoring, request.seed, cancel=work.cancel))
    else:
        game.play(ladder_move(game.position, request.level, request.scoring, request.seed, cancel=work.cancel))
    return describe(game, request.scoring, request.voice)


def reply_effort(request: ReplyRequest) -> Effort:
    if request.level in BUDGETS.instant_levels:
        return Effort.INSTANT
    return Effort.MASTER if request.level is Level.MASTER else Effort.COACHING


def rung(request: RungRequest, _work: Work) -> Rung:
    """The strength at which Match me should play a player's next game."""
    return rung_after([RungResult(past.rung, past.margin) for past in request.results])


def rung_after(results: Sequence[RungResult]) -> Rung:
    fair = next_rung(results)
    if not results:
        return Rung(fair, "first")
    return Rung(fair, "same" if fair == results[-1].rung else "stronger" if fair > results[-1].rung else "gentler")
