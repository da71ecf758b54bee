"""The analysis board: every position along a line, and every move's value in one of them."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal

from lilyflip.coach.commentary.turns import remark
from lilyflip.coach.commentary.values import explain_values
from lilyflip.coach.scores import search
from lilyflip.engine import Limits, MoveValue
from lilyflip.engine.book import is_in_book
from lilyflip.engine.search import ever_deeper
from lilyflip.engine.session import open_session
from lilyflip.language import Voice
from lilyflip.rules import Game, Scoring
from lilyflip.rules.position import require_moves
from lilyflip.service.requests import GameRequest, SquareName
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work

LONGEST_THOUGHT = 120.0
"""In seconds."""
# In megabytes. A phone must be able to spare it.
_MEMORY = 64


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
    depth: int
    """How many moves ahead the best was searched."""


@dataclass(frozen=True)
class Deeper(View):
    found: Values | None = None
    end: Literal["solved", "limit"] | None = None


def line(request: GameRequest, _work: Work) -> LineView:
    """The game before its first move, and after each."""
    game = request.replay()
    parts = (Game(game.start, bytes(game.moves[:count])) for count in range(len(game.moves) + 1))
    return LineView([describe(part, request.scoring, request.voice) for part in parts])


def values(request: GameRequest, work: Work) -> Values:
    """What each legal move is worth, by the search behind Teach me and the review."""
    game = request.replay()
    if game.is_over:
        return Values([], request.voice.say(*remark(game, request.scoring)), 0)
    found = search.weigh_moves(game.position, request.scoring, work.cancel)
    return _values(found, request.voice.say(*explain_values(game, found, is_in_book(game.position))))


def deepen(request: GameRequest, work: Work) -> Generator[Deeper, None, None]:
    """Every move's value from ever deeper searches, and then an `end`: when all are solved, or after two minutes."""
    game = request.replay()
    require_moves(game.position)
    return _deeper(game, request.scoring, request.voice, work)


def _deeper(game: Game, scoring: Scoring, voice: Voice, work: Work) -> Generator[Deeper, None, None]:
    limits, is_solved = Limits(seconds=LONGEST_THOUGHT), False
    with open_session(game.position, limits, scoring, memory=_MEMORY, cancel=work.cancel) as session:
        for analysis in ever_deeper(session, game.position, limits):
            is_solved = all(value.exact for value in analysis.values)
            # Shorter searches know less than the values that are already on the board.
            if is_solved or analysis.nodes > search.NODES:
                yield Deeper(_values(analysis.values, voice.say(*explain_values(game, analysis.values))))
            if is_solved:
                break
    yield Deeper(end="solved" if is_solved else "limit")


def _values(found: Sequence[MoveValue], text: str) -> Values:
    rows = [ValueView(str(each.move), each.score, each.exact, names_of(each.line)) for each in found]
    return Values(rows, text, found[0].depth)
