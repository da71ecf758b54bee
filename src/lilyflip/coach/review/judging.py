"""Judges one move: for "Why not here?", for "Warn me", and for each move of a review."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from lilyflip.coach.hints import no_idea
from lilyflip.coach.hints.advice import drawing_of
from lilyflip.coach.hints.choosing import beginners_corner
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import WeighedFact, tested_reasons
from lilyflip.coach.messages import Sentences
from lilyflip.coach.review.opinions import approval, objection
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import Verdict, near_equal, severity
from lilyflip.engine import MoveValue
from lilyflip.ideas.parts import proof as proofs
from lilyflip.ideas.parts.drawing import Drawing
from lilyflip.ideas.parts.idea import Idea
from lilyflip.ideas.parts.proof import Proof
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.rules import Color, Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

_WHOLE_BOARD = 64
_LONGEST_LINE = 6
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
    """One move, judged. Scores and chances are its mover's. docs/reference/coach.md describes them."""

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
    merit: WeighedFact | None = field(repr=False)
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
    opening, habit = no_idea.opening(choice), beginners_corner(options)
    near = values if opening else near_equal(values)
    fine = [value for value in values if value in near or value is habit]
    exact = options.exact or (played.exact and top.score == _WHOLE_BOARD)
    # Any difference between opening moves is the search's noise.
    score = top.score if opening else played.score
    before, after = (winning_chance(each, position.empties) for each in (top.score, score))
    if played in fine:
        verdict = Verdict.FORCED if len(values) == 1 else Verdict.BEST if score == top.score else Verdict.GOOD
        opinion = approval(options, move, "opening" if opening else verdict if played in near else "habit", exact)
    else:
        verdict, opinion = severity(top, played, before - after), objection(options, move, exact)
    proof = opinion.weighed.fact.proof if opinion.weighed else proofs.ahead(choice, 4)
    idea = opinion.weighed.idea if opinion.weighed and verdict.is_fault else None
    used = (opinion.weighed, *tested_reasons(options, move)) if opinion.weighed and not verdict.is_fault else ()
    topic = idea.lesson if idea else LESSON_ON_COUNTING if exact else LESSON_ON_LOOKING
    weighed_facts = [each for each in (opinion.weighed, opinion.warning) if each]
    drawing = drawing_of(weighed_facts, move, position.turn) if weighed_facts else ()
    return Judgement(
        position=position,
        move=move,
        best=opinion.best,
        verdict=verdict,
        score=score,
        best_score=top.score,
        exact=exact,
        chance_before=before,
        chance_after=after,
        kind=opinion.weighed.fact.kind if opinion.weighed and verdict.is_fault else "none",
        squares=tuple(dict.fromkeys(square for each in weighed_facts for square in each.fact.squares)),
        line=proof.line[:_LONGEST_LINE],
        fine=tuple(value.move for value in fine),
        topic=topic if verdict.is_fault else None,
        sentences=opinion.sentences,
        better_sentences=opinion.better or opinion.sentences,
        merit=None if verdict.is_fault else opinion.weighed,
        used=frozenset(each.idea for each in used if each and each.idea),
        lead_over_median=score - median(value.score for value in values),
        showing=Showing(
            idea,
            proof,
            drawing,
            opinion.better_drawing if verdict.is_fault else drawing,
            choice.answer.move if choice.answer else None,
            opinion.weighed.weight if opinion.weighed else 0,
        ),
    )
