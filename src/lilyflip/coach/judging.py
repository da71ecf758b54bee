"""Judges one move: for "Why not here?", for "Warn me", and for each move of a review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median

from lilyflip.coach import faults, prospects
from lilyflip.coach.alternative import word_alternative
from lilyflip.coach.cautions import caution
from lilyflip.coach.chances import winning_chance
from lilyflip.coach.facts import Fact, Fault
from lilyflip.coach.hints import choose, telling_merits
from lilyflip.coach.outcomes import Outcome, outcomes
from lilyflip.coach.phrasebook import Look, Voice
from lilyflip.coach.search import weigh_moves
from lilyflip.coach.verdicts import Verdict, near_equal, result_of, severity
from lilyflip.coach.wording import Reason, sentence, word_fact, word_reasons
from lilyflip.engine import MoveValue
from lilyflip.rules import Color, Position, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

_WHOLE_BOARD = 64
# A margin can swing by more discs than the board holds, which would sound absurd.
_BEYOND_GUESSING = 40
_PLAIN_EXCUSES = ("beside_safely", "beside_like_all", "corner_waits")


@dataclass(frozen=True, slots=True)
class MoveReview:
    """One move, judged. Scores and chances are its mover's. docs/review.md describes each field."""

    position: Position
    move: Square
    best: Square
    verdict: Verdict
    score: float
    best_score: float
    exact: bool
    chance_before: float
    chance_after: float
    text: str
    kind: Fault
    squares: tuple[Square, ...]
    line: tuple[Square, ...]
    better_text: str
    fine: tuple[Square, ...]
    topic: str | None
    number: int | None = None
    _better_reasons: tuple[Reason, ...] = field(default=(), repr=False)
    _merit: Fact | None = field(default=None, repr=False)
    _lead_over_median: float = field(default=0, repr=False)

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
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
) -> MoveReview:
    """What is wrong with a legal move, or that it is fine. The words suit it before it is played and after."""
    voice = Voice.checked(position, look, hop)
    require_moves(position)
    move = Square.parse(move)
    position.play(move)
    return _judge(move, weigh_moves(position, tournament=tournament, cancel=cancel), voice)


def warning(
    position: Position,
    move: Square | str,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
) -> MoveReview | None:
    """The judgement of a move if it is a mistake or a blunder, and otherwise None."""
    judged = judge_move(position, move, tournament=tournament, look=look, hop=hop, cancel=cancel)
    return judged if judged.verdict.is_serious else None


def gives_away(judged: MoveReview, answers: Iterable[Square]) -> bool:
    """Whether the judgement names or marks a move that the player has yet to find."""
    return any(str(answer) in judged.text or answer in judged.squares for answer in answers)


def _judge(move: Square, values: Sequence[MoveValue], voice: Voice) -> MoveReview:
    choices = outcomes(voice.position)
    outcome, top, taught = choices[move], values[0], choose(values, choices)
    opening = prospects.placing(outcome) or prospects.first_move(outcome)
    played = next(value for value in values if value.move is move)
    fine = values if opening else near_equal(values, taught)
    exact = all(value.exact for value in values) or (played.exact and top.score == _WHOLE_BOARD)
    # Any difference between opening moves is the search's noise.
    score = top.score if opening else played.score
    before, after = (winning_chance(each, voice.position.empties) for each in (top.score, score))
    merit = None if opening else next(iter(telling_merits(outcome)), None)
    if played in fine:
        verdict = Verdict.FORCED if len(values) == 1 else Verdict.BEST if score == top.score else Verdict.GOOD
        best, fact, line = move, Fact(Fault.NONE), played.line[: faults.SHORT_LINE]
        # A move that breaks a tip is owned up to, unless its excuse would claim to beat Teach me's move.
        worry = caution(outcome)
        aside = merit if not worry else worry if played is taught or worry.case in _PLAIN_EXCUSES else None
        reasons = word_reasons(move, [aside], voice, None) if aside and not exact else ()
        opinion = _approval(outcome, "opening" if opening else verdict, score, exact, voice)
        text = better_text = " ".join([opinion, *(reason.text for reason in reasons)])
        squares = reasons[0].squares if reasons else ()
    else:
        verdict = severity(top, played, before - after)
        best = taught.move
        moves = faults.Comparison(outcome, choices[best], played.line, taught.line)
        fact, line = faults.find_fault(moves, exact)
        text = f"{sentence(word_fact(fact, voice, 'fault', move=move))} {_cost(top, played, exact, voice)}"
        squares = fact.squares
        better_text, reasons = word_alternative(moves, taught, fact, voice)
    return MoveReview(
        position=voice.position,
        move=move,
        best=best,
        verdict=verdict,
        score=score,
        best_score=top.score,
        exact=exact,
        chance_before=before,
        chance_after=after,
        text=text,
        kind=Fault(fact.kind),
        squares=squares,
        line=line,
        better_text=better_text,
        fine=tuple(value.move for value in fine),
        topic=faults.TOPICS.get(Fault(fact.kind)),
        _better_reasons=reasons,
        _merit=merit,
        _lead_over_median=score - median(value.score for value in values),
    )


def _approval(outcome: Outcome, case: str, score: float, exact: bool, voice: Voice) -> str:
    """That a move is fine, and how the game ends if that is known."""
    if case in (Verdict.BEST, Verdict.GOOD):
        case += "_exact" if exact else "_guess"
    opinion = voice.say(f"fault.none.{case}", move=outcome.move)
    if not exact:
        return opinion
    when = "now" if outcome.after.is_over else "later"
    return f"{opinion} {voice.say(f'fault.ending.{result_of(score)}_{when}', count=abs(round(score)))}"


def _cost(top: MoveValue, played: MoveValue, exact: bool, voice: Voice) -> str:
    if not exact:
        loss = round(top.score - played.score)
        return voice.say("fault.cost.huge" if loss > _BEYOND_GUESSING else "fault.cost.guess", count=loss)
    change = f"{result_of(top.score)}_to_{result_of(played.score)}"
    return voice.say(f"fault.cost.{change}", best=abs(round(top.score)), score=abs(round(played.score)))
