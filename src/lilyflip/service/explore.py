"""The analysis board: every position along a line, and every move's value in one of them."""

from dataclasses import dataclass

from lilyflip.coach.commentary.turns import remark
from lilyflip.coach.commentary.values import explain_values
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.rules import Game
from lilyflip.service.requests import GameRequest, SquareName
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work


@dataclass(frozen=True)
class LineView(View):
    views: list[GameView]


@dataclass(frozen=True)
class ValueView(View):
    move: SquareName
    score: float
    """The mover's final margin."""
    exact: bool
    line: list[SquareName]
    """The expected play, beginning with the move."""


@dataclass(frozen=True)
class Values(View):
    values: list[ValueView]
    """Best first. There are none once the game is over."""
    text: str


def line(request: GameRequest, _work: Work) -> LineView:
    """The game before its first move, and after each."""
    game = request.replay()
    parts = (Game(game.start, bytes(game.moves[:count])) for count in range(len(game.moves) + 1))
    return LineView([describe(part, request.scoring, request.voice) for part in parts])


def values(request: GameRequest, work: Work) -> Values:
    """What each legal move is worth, by the search behind Teach me and the review."""
    game = request.replay()
    if game.is_over:
        return Values([], request.voice.say(*remark(game, request.scoring)))
    found = weigh_moves(game.position, request.scoring, work.cancel)
    rows = [ValueView(str(each.move), each.score, each.exact, names_of(each.line)) for each in found]
    return Values(rows, request.voice.say(*explain_values(game, found)))
