"""Says why the better move is better: that it avoids the fault, and whatever else sets it apart."""

from dataclasses import replace

from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.cautions import caution
from lilyflip.coach.facts.faults import Comparison
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.merits import MERITS
from lilyflip.coach.hints.reasons import telling_merits
from lilyflip.coach.messages import Sentences, about
from lilyflip.engine import MoveValue

# The faults whose absence is a reason in itself, and the merits that would then say the same again.
_OPPOSITES: dict[str, set[Kind]] = {
    Fault.WIPEOUT: set(Kind),
    Fault.GIVES_CORNER: {Kind.GUARDS_CORNER, Kind.KEEPS_CLEAR},
    Fault.MISSES_CORNER: {Kind.CORNER, Kind.WINS_CORNER},
    Fault.BESIDE_CORNER: {Kind.KEEPS_CLEAR},
    Fault.RUNS_OUT: {Kind.MOST_CHOICES},
    Fault.MISSES_PASS: {Kind.FORCES_PASS},
    Fault.MISSES_SAFE_DISCS: {Kind.STABLE},
    Fault.MANY_REPLIES: {Kind.FEWEST_REPLIES, Kind.FEW_FLIPS},
    Fault.OPENS_FRONTIER: {Kind.QUIET},
    Fault.FEWER_CHOICES: {Kind.MOST_CHOICES},
    Fault.OPENS_SQUARE: set(),
}


def explain_alternative(moves: Comparison, value: MoveValue, fault: Fact) -> Sentences:
    """The better move, and two reasons at most."""
    better, played = moves.better, moves.played
    muted = {fact.kind for merit in MERITS if (fact := merit(played))} | _OPPOSITES.get(fault.kind, set())
    merits = [fact for fact in telling_merits(better) if fact.kind not in muted]
    worry, shared = caution(better), caution(played)
    worries = [worry] if worry and not (shared and shared.squares == worry.squares) else []
    ending = circumstances.solved(better, value)
    # "Keep going" is for a game in progress.
    endings = [replace(ending, case=ending.case.replace("loss_later", "loss_soon"))] if ending else []
    if fault.kind in _OPPOSITES:
        avoided, facts = [fault.message("avoided", better.before)], [*worries, *merits, *endings][:1]
    else:
        avoided, facts = (
            [],
            [*(merits[:1] or endings or [circumstances.lookahead(better, value)]), *worries, *merits[1:]],
        )
    reasons = [fact.message("hint", better.before) for fact in facts[:2]]
    return about(better.before, "hint.instead", move=value.move), *avoided, *reasons
