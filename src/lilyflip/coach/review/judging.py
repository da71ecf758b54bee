"""Judges one move: for "Why not here?", for "Warn me", and for each move of a review."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts import circumstances, showing
from lilyflip.coach.facts.drawing import Drawing
from lilyflip.coach.facts.faults import unexplained
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.facts.syllabus import LESSONS, LESSONS_WITHOUT_AN_IDEA, Idea
from lilyflip.coach.hints.choosing import choose
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import Point, explain
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.alternative import explain_alternative
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import Verdict, near_equal, result_of, severity
from lilyflip.engine import MoveValue
from lilyflip.language import Message
from lilyflip.rules import Color, Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

_WHOLE_BOARD = 64
# A margin can swing by more discs than the board holds, which would sound absurd.
_BEYOND_GUESSING = 40
_LONGEST_LINE = 6


class Showing(NamedTuple):
    """What the game's pages need of a judgement besides."""

    idea: Idea | None = None
    """Of the fault."""
    proof: Proof | None = None
    drawing: Drawing = ()
    better_drawing: Drawing = ()
    reply: Square | None = None
    """The one that is expected, even where the proof stops short of it."""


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
    kind: Fault
    squares: tuple[Square, ...]
    line: tuple[Square, ...]
    fine: tuple[Square, ...]
    topic: str | None
    sentences: Sentences = field(repr=False)
    """What is wrong with the move and what that costs, or that nothing is."""
    better_sentences: Sentences = field(repr=False)
    merit: Point | None = field(repr=False)
    """The reason for a move that is fine."""
    lead_over_median: float = field(repr=False)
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
) -> Judgement:
    """What is wrong with a legal move, or that it is fine. The words suit it before it is played and after."""
    require_moves(position)
    move = Square.parse(move)
    position.play(move)
    return judge_by(position, weigh_moves(position, scoring, cancel, deep), move)


JudgeMove = Callable[[Position, Square, Scoring, Cancel | None, bool], Judgement]
"""`judge_move`, or a way to the same judgement that may need no search."""


def gives_away(judged: Judgement, answers: Iterable[Square]) -> bool:
    """Whether the judgement marks a move that the player has yet to find. Its sentences name only what it marks."""
    return any(answer in judged.squares for answer in answers)


def judge_by(position: Position, values: Sequence[MoveValue], move: Square) -> Judgement:
    """The judgement that follows from the search's values."""
    options = Options(position, values)
    choice, played, top, taught = options.choices[move], options.values[move], options.best, choose(options)
    opening = circumstances.placing(choice) or circumstances.first_move(choice)
    fine = values if opening else near_equal(values, taught)
    exact = options.exact or (played.exact and top.score == _WHOLE_BOARD)
    # Any difference between opening moves is the search's noise.
    score = top.score if opening else played.score
    before, after = (winning_chance(each, position.empties) for each in (top.score, score))
    merit = idea = None
    if played in fine:
        verdict = Verdict.FORCED if len(values) == 1 else Verdict.BEST if score == top.score else Verdict.GOOD
        best, fact = move, Fact(Fault.NONE)
        sentences = _approval(choice, "opening" if opening else verdict, score, exact)
        merit = None if opening else _merit(options, move, taught.move)
        if merit and not exact:
            sentences += (merit.message(position),)
            fact = Fact(Fault.NONE, merit.squares, proof=merit.proof)
        better, cure = sentences, fact.proof
    else:
        verdict, best = severity(top, played, before - after), taught.move
        causes = options.causes(move, best)
        fact, idea = (
            (causes[0].flaw.fact, causes[0].idea) if causes else (unexplained(options.compare(move, best)), None)
        )
        sentences = fact.message("fault", position, move), _cost(position, top, played, exact)
        points = explain_alternative(options, move, best)
        opener = "hint.sooner" if options.compare(move, best).is_too_soon else "hint.instead"
        better = (
            about(position, opener, move=best, played=move),
            *(point.message(position, again=point.fact is fact) for point in points),
        )
        cure = points[0].proof
    proof = fact.proof or showing.ahead(choice, 4)
    drawing, better_drawing = (each.drawing(position) if each else () for each in (fact.proof, cure))
    return Judgement(
        position=position,
        move=move,
        best=best,
        verdict=verdict,
        score=score,
        best_score=top.score,
        exact=exact,
        chance_before=before,
        chance_after=after,
        kind=Fault(fact.kind),
        squares=fact.squares,
        line=proof.line[:_LONGEST_LINE],
        fine=tuple(value.move for value in fine),
        topic=LESSONS[idea] if idea else LESSONS_WITHOUT_AN_IDEA.get(fact.kind),
        sentences=sentences,
        better_sentences=better,
        merit=merit,
        lead_over_median=score - median(value.score for value in values),
        showing=Showing(idea, proof, drawing, better_drawing, choice.answer.move if choice.answer else None),
    )


def _merit(options: Options, move: Square, taught: Square) -> Point | None:
    """The first reason that has an idea behind it. Teach me's own move may also own up to breaking a tip."""
    point = explain(options, move)[0]
    return point if point.idea or (move is taught and point.kind is Kind.EXCEPTION) else None


def _approval(choice: Choice, case: str, score: float, exact: bool) -> Sentences:
    """That a move is fine, and how the game ends if that is known."""
    if case in (Verdict.BEST, Verdict.GOOD):
        case += "_exact" if exact else "_guess"
    opinion = about(choice.before, f"fault.none.{case}", move=choice.move)
    if not exact:
        return (opinion,)
    when = "now" if choice.after.is_over else "later"
    return opinion, about(choice.before, f"fault.ending.{result_of(score)}_{when}", count=abs(round(score)))


def _cost(position: Position, top: MoveValue, played: MoveValue, exact: bool) -> Message:
    if not exact:
        loss = round(top.score - played.score)
        return about(position, "fault.cost.huge" if loss > _BEYOND_GUESSING else "fault.cost.guess", count=loss)
    change = f"{result_of(top.score)}_to_{result_of(played.score)}"
    return about(position, f"fault.cost.{change}", best=abs(round(top.score)), score=abs(round(played.score)))
