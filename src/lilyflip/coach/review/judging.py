"""Judges one move: for "Why not here?", for "Warn me", and for each move of a review."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from lilyflip.coach.hints import circumstances
from lilyflip.coach.hints.advice import drawing_of, points_for, saying
from lilyflip.coach.hints.choosing import Pick, beginners_corner, choose
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import Point, reason_for, tested_reasons
from lilyflip.coach.messages import Sentences, about, stating
from lilyflip.coach.review.faults import fault_of
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import Verdict, changes_result, near_equal, result_of, severity
from lilyflip.engine import MoveValue
from lilyflip.ideas.parts import proof as proofs
from lilyflip.ideas.parts.drawing import Drawing
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.ideas.parts.idea import Idea
from lilyflip.ideas.parts.proof import Proof
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.rules import Color, Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

_WHOLE_BOARD = 64
_LONGEST_LINE = 6
# The move that is shown instead of a fault beats it by more than this many discs, if any good move does.
_CLEARLY_BETTER = 2
# The lessons for a fault that names no idea, in a solved position and in any other.
LESSON_ON_COUNTING, LESSON_ON_LOOKING = "won-games", "looking-ahead"


class Showing(NamedTuple):
    """What the game's pages need of a judgement besides."""

    idea: Idea | None = None
    """Of the fault."""
    proof: Proof | None = None
    drawing: Drawing = ()
    better_drawing: Drawing = ()
    reply: Square | None = None
    """The one that is expected, even where the proof stops short of it."""
    clarity: float = 0
    """From 0 to 1: how much of the loss the fault explains, and how plainly to this learner."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """One move, judged. Scores and chances are its mover's. docs/reference/review.md describes them."""

    position: Position
    move: Square
    best: Square
    verdict: Verdict
    score: float
    best_score: float
    exact: bool
    chance_before: float
    chance_after: float
    kind: str
    squares: tuple[Square, ...]
    line: tuple[Square, ...]
    fine: tuple[Square, ...]
    topic: str | None
    sentences: Sentences = field(repr=False)
    """What is wrong with the move, or that nothing is."""
    better_sentences: Sentences = field(repr=False)
    merit: Point | None = field(repr=False)
    """The reason for a move that is fine."""
    lead_over_median: float = field(repr=False)
    used: frozenset[Idea] = field(repr=False)
    """Every idea that gives a reason for a move that is fine."""
    number: int = 1
    """Its place in its game."""
    showing: Showing = field(default=Showing(), repr=False)

    @property
    def color(self) -> Color:
        return self.position.turn

    @property
    def could_go_wrong(self) -> bool:
        return len(self.fine) < len(self.position.legal_moves())

    @property
    def loss(self) -> float:
        return self.best_score - self.score


def judge_move(
    position: Position,
    move: Square | str,
    scoring: Scoring = Scoring.TOURNAMENT,
    cancel: Cancel | None = None,
    deep: bool = False,
    knowledge: Knowledge = EVERYTHING,
) -> Judgement:
    """What is wrong with a legal move, or that it is fine. The words suit it before it is played and after."""
    require_moves(position)
    move = Square.parse(move)
    position.play(move)
    return judge_by(position, weigh_moves(position, scoring, cancel, deep), move, knowledge)


JudgeMove = Callable[[Position, Square, Scoring, Cancel | None, bool], Judgement]
"""`judge_move`, or a way to the same judgement that may need no search."""


def gives_away(judged: Judgement, answers: Iterable[Square]) -> bool:
    """Whether the judgement marks a move that the player has yet to find. Its sentences name only what it marks."""
    return any(answer in judged.squares for answer in answers)


def judge_by(
    position: Position, values: Sequence[MoveValue], move: Square, knowledge: Knowledge = EVERYTHING
) -> Judgement:
    """The judgement that follows from the search's values."""
    options = Options(position, values, knowledge)
    choice, played, top = options.choices[move], options.values[move], options.best
    opening, habit = circumstances.opening(choice), beginners_corner(options)
    near = values if opening else near_equal(values)
    fine = [value for value in values if value in near or value is habit]
    exact = options.exact or (played.exact and top.score == _WHOLE_BOARD)
    # Any difference between opening moves is the search's noise.
    score = top.score if opening else played.score
    before, after = (winning_chance(each, position.empties) for each in (top.score, score))
    if played in fine:
        verdict = Verdict.FORCED if len(values) == 1 else Verdict.BEST if score == top.score else Verdict.GOOD
        words = _approval(options, move, "opening" if opening else verdict if played in near else "habit", exact)
    else:
        verdict, words = severity(top, played, before - after), _objection(options, move, exact)
    proof = words.point.fact.proof if words.point else proofs.ahead(choice, 4)
    idea = words.point.idea if words.point and verdict.is_fault else None
    used = (words.point, *tested_reasons(options, move)) if words.point and not verdict.is_fault else ()
    topic = idea.lesson if idea else LESSON_ON_COUNTING if exact else LESSON_ON_LOOKING
    drawing = drawing_of([words.point], move, position.turn) if words.point else ()
    return Judgement(
        position=position,
        move=move,
        best=words.best,
        verdict=verdict,
        score=score,
        best_score=top.score,
        exact=exact,
        chance_before=before,
        chance_after=after,
        kind=words.point.fact.kind if words.point and verdict.is_fault else "none",
        squares=words.point.fact.squares if words.point else (),
        line=proof.line[:_LONGEST_LINE],
        fine=tuple(value.move for value in fine),
        topic=topic if verdict.is_fault else None,
        sentences=words.sentences,
        better_sentences=words.better or words.sentences,
        merit=None if verdict.is_fault else words.point,
        used=frozenset(each.idea for each in used if each and each.idea),
        lead_over_median=score - median(value.score for value in values),
        showing=Showing(
            idea,
            proof,
            drawing,
            words.better_drawing if verdict.is_fault else drawing,
            choice.answer and choice.answer.move,
            words.point.weight if words.point else 0,
        ),
    )


class _Words(NamedTuple):
    point: Point | None
    """The fault, or the merit of a move that has no fault."""
    sentences: Sentences
    best: Square
    better: Sentences = ()
    better_drawing: Drawing = ()


def _approval(options: Options, move: Square, case: str, exact: bool) -> _Words:
    """That a move is fine, and why, or how the game ends if that is known."""
    position, score = options.position, options.values[move].score
    merit = reason_for(options, move) if case not in ("opening", Verdict.FORCED) else None
    if case in (Verdict.BEST, Verdict.GOOD):
        case += "_exact" if exact else "_guess"
    opinion = about(position, f"fault.none.{case}", move=move)
    if case == "habit":
        return _Words(merit, (opinion,), move)
    if exact:
        when = "now" if options.choices[move].after.is_over else "later"
        ending = about(position, f"fault.ending.{result_of(score)}_{when}", count=abs(round(score)))
        return _Words(merit, (opinion, ending), move)
    return _Words(merit, (opinion, saying(merit, position, move)) if merit else (opinion,), move)


def _objection(options: Options, move: Square, exact: bool) -> _Words:
    """The fault, whether it changes the result, and the move to play instead."""
    position, played, top = options.position, options.values[move], options.best
    pick = choose(options, above=played.score + _CLEARLY_BETTER)
    fault = fault_of(options, move, pick.move)
    sentences: Sentences = (stating(fault.fact, "fault", position, move),)
    if exact and changes_result(top, played):
        sentences += (about(position, f"fault.cost.{result_of(top.score)}_to_{result_of(played.score)}"),)
    reason, *warnings = points_for(options, pick._replace(reason=_cure(options, fault, move, pick)))
    points = [reason, *warnings] if reason.sign else warnings
    opener = "plain" if not reason.sign else "corner" if pick.move.bit & CORNERS else "because"
    said = (saying(each, position, pick.move, briefly=each.idea is fault.idea) for each in points)
    drawing = drawing_of(points, pick.move, position.turn) if points else ()
    return _Words(
        fault, sentences, pick.move, (about(position, f"hint.instead.{opener}", move=pick.move), *said), drawing
    )


def _cure(options: Options, fault: Point, move: Square, pick: Pick) -> Point | None:
    """Why the better move is better: by the fault's own sign if it can be, and never for what the move does too."""
    reason, sign = pick.reason, fault.sign
    if reason and reason.sign and options.size(reason.sign, pick.move) <= options.size(reason.sign, move):
        reason = None
    reason = reason and reason._replace(also=None)
    fact = sign.merit(options.choices[pick.move]) if sign and sign.merit else None
    if not fact or (reason and (reason.sign is sign or pick.move.bit & CORNERS)):
        return reason
    return Point(
        fact, sign, also=reason.fact if reason and reason.sign and reason.sign.joins and sign and sign.joins else None
    )
