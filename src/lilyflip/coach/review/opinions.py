"""What Hop says of a move that has been judged: why it is fine, or what is wrong and what to play instead."""

from typing import NamedTuple

from lilyflip.coach.hints.advice import drawing_of, facts_for, saying
from lilyflip.coach.hints.cautions import corner_given
from lilyflip.coach.hints.choosing import Pick, choose
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import WeighedFact, reason_for
from lilyflip.coach.messages import Sentences, about, stating
from lilyflip.coach.review.faults import fault_of
from lilyflip.coach.scores.verdicts import Verdict, changes_result, result_of
from lilyflip.ideas.parts.drawing import Drawing
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.rules import Square

# Teach me's move is shown instead of a fault, unless it beats that by fewer discs than this.
_CLEARLY_BETTER = 1


class Opinion(NamedTuple):
    weighed: WeighedFact | None
    """The fault, or the merit of a move that has no fault."""
    sentences: Sentences
    best: Square
    better: Sentences = ()
    better_drawing: Drawing = ()
    warning: WeighedFact | None = None
    """That a fine move gives a corner away."""


def approval(options: Options, move: Square, case: str, exact: bool) -> Opinion:
    """That a move is fine, and then a corner that it gives away, or how the game ends, or why it is fine."""
    position, score = options.position, options.values[move].score
    merit = reason_for(options, move) if case not in ("opening", Verdict.FORCED) else None
    if case in (Verdict.BEST, Verdict.GOOD):
        case += "_exact" if exact else "_guess"
    opinion = about(position, f"fault.none.{case}", move=move)
    if not exact and (given := corner_given(options, options.choices[move])):
        return Opinion(merit, (opinion, saying(WeighedFact(given), position, move)), move, warning=WeighedFact(given))
    if case == "habit":
        return Opinion(merit, (opinion,), move)
    if exact:
        when = "now" if options.choices[move].after.is_over else "later"
        ending = about(position, f"fault.ending.{result_of(score)}_{when}", count=abs(round(score)))
        return Opinion(merit, (opinion, ending), move)
    return Opinion(merit, (opinion, saying(merit, position, move)) if merit else (opinion,), move)


def objection(options: Options, move: Square, exact: bool) -> Opinion:
    """The fault, whether it changes the result, and the move to play instead."""
    position, played, top = options.position, options.values[move], options.best
    pick = choose(options)
    if options.loss(move, pick.move) < _CLEARLY_BETTER:
        pick = choose(options, least=played.score + _CLEARLY_BETTER)
    fault = fault_of(options, move, pick.move)
    sentences: Sentences = (stating(fault.fact, "fault", position, move),)
    if exact and changes_result(top, played):
        sentences += (about(position, f"fault.cost.{result_of(top.score)}_to_{result_of(played.score)}"),)
    reason, *warnings = facts_for(options, pick._replace(reason=_cure(options, fault, move, pick)))
    has_reason = reason.sign or reason.fact.kind == "later"
    weighed_facts = [reason, *warnings] if has_reason else warnings
    opener = "plain" if not has_reason else "corner" if pick.move.bit & CORNERS else "because"
    said = (saying(each, position, pick.move, briefly=each.sign is fault.sign) for each in weighed_facts)
    drawing = drawing_of(weighed_facts, pick.move, position.turn) if weighed_facts else ()
    return Opinion(
        fault, sentences, pick.move, (about(position, f"hint.instead.{opener}", move=pick.move), *said), drawing
    )


def _cure(options: Options, fault: WeighedFact, move: Square, pick: Pick) -> WeighedFact | None:
    """Why the better move is better: never for what the move does too, and by the fault's own sign if that fits."""
    own, sign = pick.reason and pick.reason._replace(also=None), fault.sign
    if own and own.sign and options.size(own.sign, pick.move) <= options.size(own.sign, move):
        own = None
    fact = sign.merit(options.choices[pick.move]) if sign and sign.merit else None
    if not (sign and fact):
        return own
    if not (own and own.sign):
        return WeighedFact(fact, sign)
    return WeighedFact(fact, sign, also=own.fact) if sign.joins and own.sign.joins and own.sign is not sign else own
