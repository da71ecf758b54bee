"""The analysis board: every position along a line, and every move's value in one of them."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from lilyflip.coach.commentary.turns import remark
from lilyflip.coach.commentary.values import explain_values
from lilyflip.coach.review.cached_judge import Judge
from lilyflip.coach.scores import search
from lilyflip.coach.scores.findings import Findings, surer
from lilyflip.engine import Limits, MoveValue
from lilyflip.engine.book import is_in_book
from lilyflip.engine.search.deepening import ever_deeper
from lilyflip.engine.search.session import open_session
from lilyflip.language import Voice
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.rules.symmetry import IMAGES
from lilyflip.service.requests import GameRequest, PositionText, Request, SquareName, Within
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work

MAX_REQUEST_BYTES = 160 * 1024
LONGEST_THOUGHT = 120.0
"""In seconds."""
# In megabytes. A phone must be able to spare it.
_MEMORY = 64


@dataclass(frozen=True)
class KeptValue(Request):
    line: Annotated[str, Within(pattern="^([a-h][1-8]){1,64}$")]
    """Square names run together, beginning with the move."""
    score: Annotated[float, Within(ge=-64, le=64)]
    exact: bool
    depth: Annotated[int, Within(ge=0, le=128)]

    def value(self) -> MoveValue:
        line = tuple(map(Square.parse, re.findall("..", self.line)))
        return MoveValue(line[0], round(self.score) if self.exact else self.score, self.exact, line, self.depth)


@dataclass(frozen=True)
class SearchFinding(Request):
    position: PositionText
    values: Annotated[tuple[KeptValue, ...], Within(min_length=1, max_length=64)]


@dataclass(frozen=True, kw_only=True)
class ValuesRequest(GameRequest):
    known: Annotated[tuple[SearchFinding, ...], Within(max_length=64)] = ()
    """The latest `finding` in each of some positions, under this scoring."""

    def findings(self) -> Findings:
        return Findings(
            {Position.from_string(each.position): [kept.value() for kept in each.values] for each in self.known}
        )


@dataclass(frozen=True)
class LineView(View):
    views: list[GameView]
    renaming: dict[str, SquareName] | None = None
    """Each square's name in the same game begun with f5. Null if it begins so, or not from the usual start."""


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
    """How many moves ahead the search has looked."""
    finding: SearchFinding | None
    """For `known` in later requests. Null if these values would be found again anyway."""


@dataclass(frozen=True)
class Deeper(View):
    found: Values | None = None
    end: Literal["solved", "limit"] | None = None


def line(request: GameRequest, _work: Work) -> LineView:
    """The game before its first move, and after each."""
    game = request.replay()
    part, voice = Game(game.start), request.voice
    views = [describe(part, request.scoring, voice)]
    for move in game.moves:
        part.play(move)
        views.append(describe(part, request.scoring, voice))
    return LineView(views, _renaming(game))


def _renaming(game: Game) -> dict[str, str] | None:
    if game.start != Position.start() or not game.moves or game.moves[0] is Square.F5:
        return None
    keeping_start = (images for index, images in enumerate(IMAGES) if game.start.transformed(index) == game.start)
    images = next(each for each in keeping_start if each[game.moves[0]] == Square.F5)
    return {str(square): str(Square(images[square])) for square in Square}


def values(request: ValuesRequest, work: Work) -> Values:
    """What each legal move is worth, by the search behind Teach me and the review, or by what is `known` if surer."""
    game = request.replay()
    if game.is_over:
        return Values([], request.voice.say(*remark(game, request.scoring)), 0, None)
    searched = Judge(memory=work.memory).weigh_moves(game.position, request.scoring, work.cancel)
    findings = request.findings()
    found = findings.improve(game.position, searched)
    return _values(game, found, findings, request.voice, is_usual=found == list(searched))


def deepen(request: ValuesRequest, work: Work) -> Generator[Deeper, None, None]:
    """Every move's value from ever deeper searches, and then an `end`: when all are solved, or after two minutes."""
    game = request.replay()
    require_moves(game.position)
    return _deeper(game, request.scoring, request.findings(), request.voice, work)


def _deeper(
    game: Game, scoring: Scoring, findings: Findings, voice: Voice, work: Work
) -> Generator[Deeper, None, None]:
    position, limits, is_solved = game.position, Limits(seconds=LONGEST_THOUGHT), False
    searched = Judge(memory=work.memory).weigh_moves(position, scoring, work.cancel)
    shown = {value.move: value for value in findings.improve(position, searched)}
    with open_session(position, limits, scoring, memory=_MEMORY, cancel=work.cancel) as session:
        for analysis in ever_deeper(session, position, limits):
            found = findings.improve(
                position, (surer(shown[each.move], each) for each in analysis.values), is_newer=True
            )
            is_solved = all(value.exact for value in found)
            # Shorter searches know less than the values that are already on the board.
            if is_solved or analysis.nodes > search.NODES:
                yield Deeper(_values(game, found, findings, voice, is_usual=False))
            if is_solved:
                break
    yield Deeper(end="solved" if is_solved else "limit")


def _values(game: Game, found: Sequence[MoveValue], findings: Findings, voice: Voice, *, is_usual: bool) -> Values:
    """`is_usual` says that these are just the values of the usual search, which can be made again."""
    position, guesses = game.position, [each for each in found if not each.exact]
    is_proved = not guesses or findings.proof_of(position) is not None
    text = voice.say(*explain_values(game, found, is_proved, from_book=is_usual and is_in_book(position)))
    rows = [ValueView(str(each.move), each.score, each.exact, names_of(each.line)) for each in found]
    kept = tuple(KeptValue("".join(names_of(each.line)), each.score, each.exact, each.depth) for each in found)
    is_worth_keeping = not is_usual or len(guesses) < len(found)
    depth = max(each.depth for each in guesses or found)
    return Values(rows, text, depth, SearchFinding(str(position), kept) if is_worth_keeping else None)
