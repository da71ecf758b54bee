"""Picks the facts that are most worth saying about a move."""

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.cautions import caution
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.coach.facts.merits import LAST_FEW_EMPTIES, concrete_facts, corner, forces_pass
from lilyflip.engine import MoveValue

# Beside the key, these would only say the same again, or distract from it.
_OVERSHADOWS: dict[str, set[Kind]] = {
    Kind.CORNER: set(Kind) - {Kind.FORCES_PASS},
    Kind.WINS_CORNER: {Kind.KEEPS_CLEAR},
    Kind.FORCES_PASS: {Kind.GUARDS_CORNER},
    Kind.GUARDS_CORNER: {Kind.KEEPS_CLEAR},
    Kind.STABLE: {Kind.SAFE_EDGE},
    Kind.FEWEST_REPLIES: {Kind.FEW_FLIPS},
    Kind.QUIET: {Kind.FEW_FLIPS},
}
_NEED_A_REPLY = {Kind.FEWEST_REPLIES, Kind.FEW_FLIPS, Kind.MOST_CHOICES}
# These pay off over many moves, so they explain nothing in the last few.
_NEED_TIME = {Kind.QUIET, Kind.MOST_CHOICES, Kind.SAFE_EDGE}


def explain(choice: Choice, value: MoveValue) -> list[Fact]:
    """The one or two facts most worth saying about a chosen move."""
    ending = circumstances.solved(choice, value)
    if ending and choice.after.is_over:
        return [*filter(None, [circumstances.only_move(choice) or corner(choice)]), ending]
    warning = caution(choice)
    behind = circumstances.behind(choice, value)
    if forced := circumstances.only_move(choice):
        also = ending or warning or corner(choice) or forces_pass(choice) or behind
        return [forced, also] if also else [forced]
    if opening := circumstances.placing(choice) or circumstances.first_move(choice):
        return [opening]
    merits = telling_merits(choice)
    if ending:
        return [warning, ending] if warning else [*merits[:1], ending]
    praise = merits or [circumstances.lookahead(choice, value)]
    also = warning or behind
    return [praise[0], also] if also else praise[:2]


def telling_merits(choice: Choice) -> list[Fact]:
    """The concrete facts that do not repeat each other. A corner is always worth a mention."""
    facts = concrete_facts(choice)
    if (taken := corner(choice)) and taken not in facts:
        facts.insert(0, taken)
    muted = set() if choice.replies else set(_NEED_A_REPLY)
    if choice.before.empties <= LAST_FEW_EMPTIES:
        muted |= _NEED_TIME
    merits = []
    for fact in facts:
        if fact.kind not in muted:
            merits.append(fact)
            muted |= _OVERSHADOWS.get(fact.kind, set())
    return merits
