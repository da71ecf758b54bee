"""Judges every move of a game."""

from collections.abc import Generator
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

from lilyflip.coach.commentary.turns import stoppage_of
from lilyflip.coach.review.judging import Judgement, JudgeMove, Showing, judge_move
from lilyflip.coach.review.summary import Summary, summarise
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.language import Message
from lilyflip.openings.dealing import DEALT_MOVES
from lilyflip.rules import Color, Game, Scoring
from lilyflip.threads import Cancel, StopSignal, map_ahead, pool_if_possible

_OWN_THREADS = 2


def review_game(
    game: Game,
    scoring: Scoring,
    player: Color | None = None,
    cancel: Cancel | None = None,
    deep: bool = False,
    knowledge: Knowledge = EVERYTHING,
) -> Summary:
    """The whole review at once, on threads of its own where they can start."""
    with pool_if_possible(_OWN_THREADS, "review") as pool:
        judged = judge_game(game, scoring, cancel, pool, deep, partial(judge_move, knowledge=knowledge))
        return summarise(list(judged), player, stoppage_of(game), knowledge)


def judge_game(
    game: Game,
    scoring: Scoring = Scoring.TOURNAMENT,
    cancel: Cancel | None = None,
    pool: Executor | None = None,
    deep: bool = False,
    judging: JudgeMove = judge_move,
) -> Generator[Judgement, None, None]:
    """Each move's judgement, in order, as soon as it is ready. Closing the iterator stops the work."""
    positions, moves, dealt = game.positions, game.moves, DEALT_MOVES if game.is_xot else 0
    stop = StopSignal(cancel)

    def judge(index: int) -> Judgement:
        judged = judging(positions[index], moves[index], scoring, stop, deep)
        return replace(_as_dealt(judged) if index < dealt else judged, number=index + 1)

    try:
        yield from map_ahead(pool, judge, range(len(moves)))
    finally:
        stop.set()


def dealt_copy(game: Game) -> Game:
    """The game, declared to have begun with a dealt opening."""
    tags = {**game.tags, "Variant": "xot"}
    return Game(game.start, game.moves, black=game.black, white=game.white, result=game.result, tags=tags)


def _as_dealt(judged: Judgement) -> Judgement:
    """Nobody chose the opening of an XOT game, so nobody is blamed for it."""
    sentences = (Message("fault.none.dealt", move=judged.move),)
    blameless = replace(judged, verdict=Verdict.FORCED, best=judged.move, best_score=judged.score, fine=(judged.move,))
    return replace(
        blameless,
        chance_before=judged.chance_after,
        kind="none",
        squares=(),
        topic=None,
        merit=None,
        showing=Showing(proof=judged.showing.proof),
        sentences=sentences,
        better_sentences=sentences,
    )
