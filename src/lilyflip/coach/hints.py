"""Teach me: picks a good move that can be explained, and the facts that explain it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lilyflip.coach import prospects
from lilyflip.coach.cautions import caution
from lilyflip.coach.facts import Fact, Kind
from lilyflip.coach.merits import LAST_FEW_EMPTIES, concrete_facts, corner, forces_pass
from lilyflip.coach.outcomes import Outcome, outcomes
from lilyflip.coach.phrasebook import Look, Voice
from lilyflip.coach.search import weigh_moves
from lilyflip.coach.wording import Reason, word_reasons
from lilyflip.engine import MoveValue
from lilyflip.rules import Color, Position, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

# Discs that a hint may give up, in an unsolved position, to keep to the first tip or to be clear.
CORNER_ALLOWANCE = 2.0
CLARITY_ALLOWANCE = 1.5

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


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and one or two reasons for it."""

    move: Square
    reasons: tuple[Reason, ...]

    @property
    def text(self) -> str:
        """What Hop says: the reasons' sentences, in order."""
        return " ".join(reason.text for reason in self.reasons)


def hint(
    position: Position,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
) -> Hint:
    """A good move for the side to move, and why. Raises `NoMoveError` if it has none.

    Given his colour as `hop`, Hop calls the opponent "I" instead of naming it.
    """
    require_moves(position)
    voice = Voice.checked(position, look, None if hop == position.turn else hop)
    choices = outcomes(position)
    value = choose(weigh_moves(position, tournament=tournament, cancel=cancel), choices)
    facts = explain(choices[value.move], value)
    behind = prospects.behind(choices[value.move], value)
    opener = "tough" if behind and behind not in facts else "first"
    return Hint(value.move, word_reasons(value.move, facts, voice, opener))


def choose(values: Sequence[MoveValue], choices: Mapping[Square, Outcome]) -> MoveValue:
    """Of the moves near the best: a corner, else one that keeps the tips and can be explained."""
    best = values[0]

    def within(allowance: float) -> list[MoveValue]:
        if best.exact:
            return [value for value in values if value.exact and value.score == best.score]
        return [value for value in values if best.score - value.score <= allowance]

    for value in within(CORNER_ALLOWANCE):
        if corner(choices[value.move]):
            return value
    # A tip is broken only for a move that nothing beats, which is what its excuse will claim.
    candidates = [
        value for value in within(CLARITY_ALLOWANCE) if value.score == best.score or not caution(choices[value.move])
    ]
    return min(
        candidates,
        key=lambda value: (not telling_merits(choices[value.move]), bool(caution(choices[value.move]))),
    )


def explain(outcome: Outcome, value: MoveValue) -> list[Fact]:
    """The one or two facts most worth saying about a chosen move."""
    ending = prospects.solved(outcome, value)
    if ending and outcome.after.is_over:
        return [*filter(None, [prospects.only_move(outcome) or corner(outcome)]), ending]
    warning = caution(outcome)
    behind = prospects.behind(outcome, value)
    if forced := prospects.only_move(outcome):
        also = ending or warning or corner(outcome) or forces_pass(outcome) or behind
        return [forced, also] if also else [forced]
    if opening := prospects.placing(outcome) or prospects.first_move(outcome):
        return [opening]
    merits = telling_merits(outcome)
    if ending:
        return [warning, ending] if warning else [*merits[:1], ending]
    praise = merits or [prospects.lookahead(outcome, value)]
    also = warning or behind
    return [praise[0], also] if also else praise[:2]


def telling_merits(outcome: Outcome) -> list[Fact]:
    """The concrete facts that do not repeat each other. A corner is always worth a mention."""
    facts = concrete_facts(outcome)
    if (taken := corner(outcome)) and taken not in facts:
        facts.insert(0, taken)
    muted = set() if outcome.replies else set(_NEED_A_REPLY)
    if outcome.before.empties <= LAST_FEW_EMPTIES:
        muted |= _NEED_TIME
    merits = []
    for fact in facts:
        if fact.kind not in muted:
            merits.append(fact)
            muted |= _OVERSHADOWS.get(fact.kind, set())
    return merits
