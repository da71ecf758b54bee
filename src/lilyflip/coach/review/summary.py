"""Why did I lose? Picks out a game's turning points: the few moves that mattered."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.praise import PraisedMove, find_praise
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.ideas.parts.idea import Idea
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.language import Message
from lilyflip.rules import Color, Position, Result

_TURNING_POINTS = 3
# A slip of fewer discs is not worth a beginner's attention.
_WORTH_A_LOOK = 4
# A smaller loss by estimate may be the search's own error.
_BEYOND_DOUBT = 8
# A fault that no idea explains counts for this share of one that an idea explains plainly and in full.
_UNEXPLAINED = 0.1
# A player who gives up this many discs a move is half accurate.
_HALF_ACCURATE = 4


@dataclass(frozen=True, slots=True)
class Summary:
    moves: Sequence[Judgement]
    turning_points: tuple[Judgement, ...]
    praise: PraisedMove | None
    accuracy: dict[Color, int | None]
    sentences: Sentences
    topic: str | None = None
    """The lesson on the idea to work on."""


def summarise(
    moves: Sequence[Judgement],
    player: Color | None = None,
    stopped: Result | None = None,
    knowledge: Knowledge = EVERYTHING,
) -> Summary:
    """What stands out in the moves of `player`, or of either side, given all of a game's judgements in order.

    `stopped` is the result of a game that was decided off the board.
    """
    chosen = [move for move in moves if move.verdict is not Verdict.FORCED and not move.position.is_placing]
    own = [move for move in chosen if player in (None, move.color)]
    points = _turning_points(own)
    accuracy = {color: _accuracy([move for move in chosen if move.color is color]) for color in Color}
    outcome: Sentences = (_stoppage(stopped),) if stopped else ()
    sentences = (*outcome, Message("review.empty"))
    if moves:
        end = moves[-1].position.play(moves[-1].move)
        sentences = *(outcome or (_result(end, player),)), _finding(end, own, len(points), player)
    idea = _to_work_on(points, own, knowledge) if player else None
    if idea:
        sentences += (about(end, "review.costliest", player, idea=about(end, f"idea.{idea.id}.name", player)),)
    return Summary(moves, points, find_praise(own), accuracy, sentences, idea.lesson if idea else None)


def _to_work_on(points: Sequence[Judgement], moves: Sequence[Judgement], knowledge: Knowledge) -> Idea | None:
    """Of the ideas behind the turning points, the one that was missed most often. A known one comes first."""

    def need(idea: Idea) -> tuple[bool, int, float]:
        missed = [move for move in moves if move.showing.idea is idea and is_worth_a_look(move)]
        return idea in knowledge.ideas, len(missed), sum(map(_cost, missed))

    return max((point.showing.idea for point in points if point.showing.idea), key=need, default=None)


def _cost(move: Judgement) -> float:
    # Discs count too, so that a game that was lost early still has something to teach.
    return move.chance_before - move.chance_after + move.loss / 100


def _turning_points(moves: Sequence[Judgement]) -> tuple[Judgement, ...]:
    """The faults that teach this learner most, in the order of the game."""
    points: list[Judgement] = []

    def worth(move: Judgement) -> tuple[bool, float]:
        weight = _cost(move) * max(move.showing.clarity, _UNEXPLAINED)
        if any(point.color is move.color and (point.best is move.best or point.kind == move.kind) for point in points):
            weight *= 0.7
        return move.verdict.is_serious, weight

    faults = [move for move in moves if is_worth_a_look(move)]
    while faults and len(points) < _TURNING_POINTS:
        points.append(max(faults, key=worth))
        faults.remove(points[-1])
    return tuple(move for move in moves if move in points)


def is_worth_a_look(move: Judgement) -> bool:
    if move.exact:
        return move.verdict.is_serious or (move.verdict.is_fault and move.loss >= _WORTH_A_LOOK)
    return move.verdict.is_fault and move.loss >= _BEYOND_DOUBT


def _accuracy(moves: Sequence[Judgement]) -> int | None:
    # In a hopeless game every move is as good as the next, which must not pass for accuracy.
    moves = [move for move in moves if move.could_go_wrong] or moves
    marks = [0.5 ** (move.loss / _HALF_ACCURATE) if move.verdict.is_fault else 1 for move in moves]
    return int(100 * fmean(marks)) if marks else None


def _result(end: Position, player: Color | None) -> Message:
    if end.winner is None:
        return Message("review.result.draw" if end.is_over else "review.result.unfinished")
    if player is end.winner.opponent:
        return about(end, "review.result.lost", player)
    return about(end, "review.result.won", end.winner)


def _stoppage(result: Result) -> Message:
    how = result.ending if result.ending.is_off_the_board else "other"
    return Message(f"review.stopped.{how}", side=result.winner and result.winner.opponent)


def _finding(end: Position, own: Sequence[Judgement], points: int, player: Color | None) -> Message:
    if points:
        finding = "turning" if any(move.verdict.is_serious for move in own) else "slips"
    else:
        finding = "no_choice" if not own else "tiny" if any(move.verdict.is_fault for move in own) else "flawless"
    whose = "anyone" if player is None else "player"
    return about(end, f"review.{finding}.{whose}", player, count=points)
