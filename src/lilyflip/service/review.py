"""Why did I lose? A review that is streamed as it is made, and a second try at a move."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace

from lilyflip.coach.commentary.turns import stoppage_of
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.phases import left_book, losses_of, tell_opening
from lilyflip.coach.review.summary import Summary, summarise
from lilyflip.coach.review.try_again import try_again
from lilyflip.coach.review.whole_game import dealt_copy, judge_game
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.language import Voice
from lilyflip.rules import Color, Game, Square
from lilyflip.service.game import StateRequest
from lilyflip.service.requests import MoveCount, SquareName
from lilyflip.service.scores import ScoredRequest, Scores
from lilyflip.service.views import OpeningView, ShapeView, View, describe_opening, names_of, shapes_of
from lilyflip.service.what_if import VerdictRequest
from lilyflip.service.work import Effort, Work


@dataclass(frozen=True, kw_only=True)
class ReviewRequest(StateRequest, ScoredRequest):
    xot: bool = False
    """Whether the first eight moves were dealt, and so are nobody's fault."""
    given: MoveCount = 0
    """How many opening moves were handed to the players. The summaries leave them out."""
    deep: bool = False
    """Whether to search longer, and solve more of the ending."""

    def effort(self) -> Effort:
        return Effort.DEEP if self.deep else Effort.REVIEW


@dataclass(frozen=True)
class JudgedMove(View):
    number: int
    color: Color
    move: SquareName
    best: SquareName
    verdict: Verdict
    score: float
    best_score: float
    loss: float
    exact: bool
    chance_before: float
    chance_after: float
    kind: str
    text: str
    squares: list[SquareName]
    line: list[SquareName]
    better_text: str
    fine: list[SquareName]
    topic: str | None
    drawing: list[ShapeView]
    """For the board after the move."""
    better_drawing: list[ShapeView]
    """For the board before it, with `better_text`."""


@dataclass(frozen=True)
class PraiseView(View):
    number: int
    text: str
    squares: list[SquareName]


@dataclass(frozen=True)
class LossesView(View):
    midgame: float
    endgame: float
    """The discs given up with 20 or fewer squares empty."""


@dataclass(frozen=True)
class OpeningReport(View):
    named: OpeningView | None
    left_book: int | None
    """The number of the move that left the book."""
    text: str
    """Says both, as far as there is anything to say."""


@dataclass(frozen=True)
class SummaryView(View):
    text: str
    turning_points: list[int]
    praise: PraiseView | None
    accuracy: int | None
    topic: str | None
    """The lesson on the idea to work on, which `text` names."""
    losses: LossesView


@dataclass(frozen=True)
class ReviewEvent(View):
    move: JudgedMove | None = None
    summaries: dict[Color, SummaryView] | None = None
    opening: OpeningReport | None = None
    """Comes with the summaries."""
    scores: list[Scores] | None = None
    """Come with a move, if they are new."""


@dataclass(frozen=True)
class ReviewReport(View):
    """A whole review at once, as `lilyflip review` gives it."""

    black: str | None
    white: str | None
    text: str
    accuracy: dict[Color, int | None]
    praise: PraiseView | None
    turning_points: list[JudgedMove]
    moves: list[JudgedMove]
    opening: OpeningReport
    losses: dict[Color, LossesView]


@dataclass(frozen=True)
class AttemptView(View):
    accepted: bool
    text: str
    """Never names a move that would be accepted, unless this one is."""
    squares: list[SquareName]
    scores: list[Scores]


def review(request: ReviewRequest, work: Work) -> Generator[ReviewEvent, None, None]:
    """An event for each move as it is judged, and then one with a summary for each side."""
    game = request.replay()
    return _events(dealt_copy(game) if request.xot else game, request, request.voice, work)


def attempt(request: VerdictRequest, work: Work) -> AttemptView:
    """Whether a square is as good as the best move, and why, without giving the answer away."""
    game, judge, square = request.replay(), request.judge(work), Square.parse(request.square)
    tried = try_again(game.position, square, request.scoring, work.cancel, request.deep, judge.judge_move)
    found = request.last_news(judge, game, request.scoring, request.deep)
    return AttemptView(tried.accepted, request.voice.say(*tried.sentences), names_of(tried.squares), found)


def describe_review(game: Game, summary: Summary, voice: Voice) -> ReviewReport:
    return ReviewReport(
        black=game.black,
        white=game.white,
        text=voice.say(*summary.sentences),
        accuracy=summary.accuracy,
        praise=_praise(summary, voice),
        turning_points=[_move(move, voice) for move in summary.turning_points],
        moves=[_move(move, voice) for move in summary.moves],
        opening=_opening(game, voice),
        losses={color: LossesView(*losses_of(summary.moves, color)) for color in Color},
    )


def _opening(game: Game, voice: Voice) -> OpeningReport:
    return OpeningReport(describe_opening(game, voice), left_book(game), voice.say(*tell_opening(game)))


def _move(move: Judgement, voice: Voice) -> JudgedMove:
    return JudgedMove(
        number=move.number,
        color=move.color,
        move=str(move.move),
        best=str(move.best),
        verdict=move.verdict,
        score=move.score,
        best_score=move.best_score,
        loss=move.loss,
        exact=move.exact,
        chance_before=move.chance_before,
        chance_after=move.chance_after,
        kind=move.kind,
        text=voice.say(*move.sentences),
        squares=names_of(move.squares),
        line=names_of(move.line),
        better_text=voice.say(*move.better_sentences),
        fine=names_of(move.fine),
        topic=move.topic,
        drawing=shapes_of(move.showing.drawing),
        better_drawing=shapes_of(move.showing.better_drawing),
    )


def _praise(summary: Summary, voice: Voice) -> PraiseView | None:
    praise = summary.praise
    return PraiseView(praise.number, voice.say(*praise.sentences), [str(praise.move)]) if praise else None


def _summary(summary: Summary, player: Color, voice: Voice) -> SummaryView:
    points = [point.number for point in summary.turning_points]
    text, losses = voice.say(*summary.sentences), LossesView(*losses_of(summary.moves, player))
    return SummaryView(text, points, _praise(summary, voice), summary.accuracy[player], summary.topic, losses)


def _events(game: Game, request: ReviewRequest, voice: Voice, work: Work) -> Generator[ReviewEvent, None, None]:
    judged, judge = [], request.judge(work)
    # A deep review's moves would hold up the others that share the pool.
    pool = None if request.deep else work.pool
    with closing(judge_game(game, request.scoring, work.cancel, pool, request.deep, judge.judge_move)) as moves:
        for move in moves:
            judged.append(move)
            found = request.news(judge, game, request.scoring, range(move.number - 1, move.number), request.deep)
            yield ReviewEvent(move=_move(move, voice), scores=found or None)
    own, stopped = judged[request.given :], stoppage_of(game)
    # A reader with no seat reads only the summary of the side that they have taken as theirs.
    summaries = {
        color: _summary(summarise(own, color, stopped, judge.knowledge), color, replace(voice, you=voice.you or color))
        for color in Color
    }
    yield ReviewEvent(summaries=summaries, opening=_opening(game, voice))
