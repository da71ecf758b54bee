"""Judges one move: for "Why not here?", for "Warn me", and for each move of a review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.facts import circumstances, faults
from lilyflip.coach.facts.cautions import caution
from lilyflip.coach.facts.kinds import Fact, Fault
from lilyflip.coach.hints.choosing import choose
from lilyflip.coach.hints.reasons import telling_merits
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
_PLAIN_EXCUSES = ("beside_safely", "beside_like_all", "corner_waits")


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
    merit: Fact | None = field(repr=False)
    lead_over_median: float = field(repr=False)
    number: int = 1
    """Its place in its game."""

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
    position: Position, move: Square | str, scoring: Scoring = Scoring.TOURNAMENT, cancel: Cancel | None = None
) -> Judgement:
    """What is wrong with a legal move, or that it is fine. The words suit it before it is played and after."""
    require_moves(position)
    move = Square.parse(move)
    position.play(move)
    return _judge(position, move, weigh_moves(position, scoring, cancel))


def gives_away(judged: Judgement, answers: Iterable[Square]) -> bool:
    """Whether the judgement marks a move that the player has yet to find. Its sentences name only what it marks."""
    return any(answer in judged.squares for answer in answers)


def _judge(position: Position, move: Square, values: Sequence[MoveValue]) -> Judgement:
    choices = choices_in(position)
    choice, top, taught = choices[move], values[0], choose(values, choices)
    opening = circumstances.placing(choice) or circumstances.first_move(choice)
    played = next(value for value in values if value.move is move)
    fine = values if opening else near_equal(values, taught)
    exact = all(value.exact for value in values) or (played.exact and top.score == _WHOLE_BOARD)
    # Any difference between opening moves is the search's noise.
    score = top.score if opening else played.score
    before, after = (winning_chance(each, position.empties) for each in (top.score, score))
    merit = None if opening else next(iter(telling_merits(choice)), None)
    if played in fine:
        verdict = Verdict.FORCED if len(values) == 1 else Verdict.BEST if score == top.score else Verdict.GOOD
        best, fact, line = move, Fact(Fault.NONE), played.line[: faults.SHORT_LINE]
        # A move that breaks a tip is owned up to, unless its excuse would claim to beat Teach me's move.
        worry = caution(choice)
        aside = merit if not worry else worry if played is taught or worry.case in _PLAIN_EXCUSES else None
        sentences = _approval(choice, "opening" if opening else verdict, score, exact)
        squares: tuple[Square, ...] = ()
        if aside and not exact:
            sentences, squares = (*sentences, aside.message("hint", position)), aside.squares
        better = sentences
    else:
        verdict = severity(top, played, before - after)
        best = taught.move
        moves = faults.Comparison(choice, choices[best], played.line, taught.line)
        fact, line = faults.find_fault(moves, exact)
        sentences, squares = (fact.message("fault", position, move), _cost(position, top, played, exact)), fact.squares
        better = explain_alternative(moves, taught, fact)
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
        squares=squares,
        line=line,
        fine=tuple(value.move for value in fine),
        topic=faults.TOPICS.get(Fault(fact.kind)),
        sentences=sentences,
        better_sentences=better,
        merit=merit,
        lead_over_median=score - median(value.score for value in values),
    )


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
