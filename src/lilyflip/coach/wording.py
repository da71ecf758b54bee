"""Puts facts into words. A sentence can quote only what its fact holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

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


def word_reasons(move: Square, facts: Sequence[Fact], voice: Voice, opener: str | None) -> tuple[Reason, ...]:
    """A sentence for each fact; the first one names the move, if there is an `opener` to do so."""
    reasons: list[Reason] = []
    for fact in facts:
        clause = word_fact(fact, voice)
        text = sentence(clause) if reasons or not opener else voice.say(f"hint.{opener}", move=move, clause=clause)
        reasons.append(Reason(Kind(fact.kind), fact.squares, text, fact.value))
    return tuple(reasons)


def word_fact(fact: Fact, voice: Voice, topic: str = "hint", move: Square | None = None) -> str:
    """The fact as a clause, with no capital and no full stop."""
    return voice.say(f"{topic}.{fact.kind}.{fact.case}", move=move, **blanks_of(fact))


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def blanks_of(fact: Fact) -> dict[str, Any]:
    count = len(fact.squares) if fact.value is None else abs(fact.value)
    blanks: dict[str, Any] = {"square": fact.squares, "count": count, "instead": fact.instead}
    if fact.squares:
        blanks |= {"all": listed(fact.squares), "any": listed(fact.squares, "or")}
        blanks["any_later"] = listed(fact.squares[1:] or fact.squares, "or")
    return blanks
