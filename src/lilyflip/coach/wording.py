"""Puts facts into words. A sentence can quote only what its fact holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from lilyflip.coach.facts import Fact, Kind
from lilyflip.coach.phrasebook import Voice, listed
from lilyflip.rules import Square


@dataclass(frozen=True, slots=True)
class Reason:
    """One sentence of a hint, with the squares to highlight and any number behind it."""

    kind: Kind
    squares: tuple[Square, ...]
    text: str
    value: int | None = None


def word_reasons(move: Square, facts: Sequence[Fact], voice: Voice) -> tuple[Reason, ...]:
    """A sentence for each fact; the first one names the move."""
    reasons: list[Reason] = []
    for fact in facts:
        clause = word_fact(fact, voice)
        text = voice.say("hint.next" if reasons else "hint.first", move=move, clause=clause)
        reasons.append(Reason(fact.kind, fact.squares, text[0].upper() + text[1:], fact.value))
    return tuple(reasons)


def word_fact(fact: Fact, voice: Voice) -> str:
    """The fact as a clause, with no capital and no full stop."""
    blanks: dict[str, object] = {"square": fact.squares}
    if fact.squares:
        blanks |= {"all": listed(fact.squares), "any": listed(fact.squares, "or")}
    count = len(fact.squares) if fact.value is None else abs(fact.value)
    return voice.say(f"hint.{fact.kind}.{fact.case}", None, count=count, **blanks)
