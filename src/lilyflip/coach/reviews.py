"""Why did I lose? Judges every move of a game, and picks out the few that mattered."""

from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from statistics import fmean

from lilyflip.coach.facts import Fault
from lilyflip.coach.judging import MoveReview, judge_move
from lilyflip.coach.phrasebook import Look, Voice, checked_color
from lilyflip.coach.praise import Praise, find_praise
from lilyflip.coach.verdicts import Verdict
from lilyflip.errors import whole_number
from lilyflip.rules import Color, Game, Position
from lilyflip.rules.game import require_game
from lilyflip.threads import Cancel, Stop, map_ahead

_TURNING_POINTS = 3
_XOT_MOVES = 8
_MAX_WORKERS = 256
# A slip of fewer discs is not worth a beginner's attention.
_WORTH_A_LOOK = 4
# A move that gives up this many discs is half accurate.
_HALF_ACCURATE = 6


@dataclass(frozen=True, slots=True)
class Review:
    """A game, judged. docs/review.md describes each field."""

    moves: tuple[MoveReview, ...]
    turning_points: tuple[MoveReview, ...]
    praise: Praise | None
    accuracy: dict[Color, int | None]
    text: str


def review(
    game: Game,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
    player: Color | None = None,
) -> Review:
    """A verdict on every move, and the turning points of `player`, or of either side."""
    player = checked_color("the player", player)
    moves = review_moves(game, tournament=tournament, look=look, hop=hop, cancel=cancel)
    return summarise(moves, player, look=look, hop=hop)


def review_moves(
    game: Game,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
    workers: int = 2,
) -> Generator[MoveReview, None, None]:
    """Each move's judgement, in order, as soon as it is ready. Closing the iterator stops the work."""
    require_game(game)
    whole_number("workers", workers, 1, _MAX_WORKERS)
    voice = Voice.checked(game.start, look, hop)

    def in_own_pool() -> Generator[MoveReview, None, None]:
        with ThreadPoolExecutor(workers, "review") as pool:
            yield from judge_moves(game, voice, tournament, cancel, pool, ahead=2 * workers)

    return in_own_pool()


def judge_moves(
    game: Game, voice: Voice, tournament: bool, cancel: Cancel | None, pool: Executor, ahead: int
) -> Generator[MoveReview, None, None]:
    """`review_moves` in a pool that other reviews may share."""
    positions, moves, dealt = game.positions, game.moves, _XOT_MOVES if game.is_xot else 0
    stop = Stop(cancel)

    def judge(index: int) -> MoveReview:
        judged = judge_move(
            positions[index], moves[index], tournament=tournament, look=voice.look, hop=voice.hop, cancel=stop
        )
        return replace(_as_dealt(judged, voice) if index < dealt else judged, number=index + 1)

    try:
        yield from map_ahead(pool, ahead, judge, range(len(moves)))
    finally:
        stop.set()


def summarise(
    moves: Iterable[MoveReview], player: Color | None = None, *, look: Look | str = Look.POND, hop: Color | None = None
) -> Review:
    """The review of a game, from the judgements of all its moves in order."""
    player = checked_color("the player", player)
    numbered = tuple(replace(move, number=move.number or number) for number, move in enumerate(moves, 1))
    end = numbered[-1].position.play(numbered[-1].move) if numbered else Position.start()
    voice = Voice.checked(end, look, hop)
    chosen = [move for move in numbered if move.verdict is not Verdict.FORCED and not move.position.is_placing]
    own = [move for move in chosen if player in (None, move.color)]
    points = _turning_points(own)
    accuracy = {color: _accuracy([move for move in chosen if move.color is color]) for color in Color}
    text = _opening_words(own, len(points), player, voice) if numbered else voice.say("review.empty")
    return Review(numbered, points, find_praise(own, player, voice), accuracy, text)


def _as_dealt(judged: MoveReview, voice: Voice) -> MoveReview:
    """Nobody chose the opening of an XOT game, so nobody is blamed for it."""
    text = voice.say("fault.none.dealt", move=judged.move)
    blameless = replace(judged, verdict=Verdict.FORCED, best=judged.move, best_score=judged.score, fine=(judged.move,))
    return replace(
        blameless,
        chance_before=judged.chance_after,
        kind=Fault.NONE,
        squares=(),
        topic=None,
        text=text,
        better_text=text,
    )


def _turning_points(moves: Sequence[MoveReview]) -> tuple[MoveReview, ...]:
    """The faults that teach most, in the order of the game."""
    points: list[MoveReview] = []

    def worth(move: MoveReview) -> tuple[bool, float]:
        # Discs count too, so that a game that was lost early still has something to teach.
        weight = move.chance_before - move.chance_after + move.loss / 100
        if move.topic is None and not move.exact:
            weight *= 0.6
        if any(point.color is move.color and (point.best is move.best or point.kind is move.kind) for point in points):
            weight *= 0.7
        return move.verdict.is_serious, weight

    faults = [
        move for move in moves if move.verdict.is_serious or (move.verdict.is_fault and move.loss >= _WORTH_A_LOOK)
    ]
    while faults and len(points) < _TURNING_POINTS:
        points.append(max(faults, key=worth))
        faults.remove(points[-1])
    return tuple(move for move in moves if move in points)


def _accuracy(moves: Sequence[MoveReview]) -> int | None:
    # In a hopeless game every move is as good as the next, which must not pass for accuracy.
    moves = [move for move in moves if move.could_go_wrong] or moves
    marks = [0.5 ** (move.loss / _HALF_ACCURATE) if move.verdict.is_fault else 1 for move in moves]
    return int(100 * fmean(marks)) if marks else None


def _opening_words(own: Sequence[MoveReview], points: int, player: Color | None, voice: Voice) -> str:
    end = voice.position
    if not end.is_over:
        result = "unfinished"
    elif end.winner is None:
        result = "draw"
    elif player is None or player is voice.hop:
        result = "hop_won" if end.winner is voice.hop else "side_won"
    else:
        result = "won" if end.winner is player else "lost"
    if points:
        finding = "turning" if any(move.verdict.is_serious for move in own) else "slips"
    else:
        finding = "no_choice" if not own else "tiny" if any(move.verdict.is_fault for move in own) else "flawless"
    whose = "anyone" if player is None else "player"
    outcome = voice.say(f"review.result.{result}", end.winner)
    return f"{outcome} {voice.say(f'review.{finding}.{whose}', player, count=points)}"
