"""Finds something that a player really did well."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lilyflip.coach.facts import Kind
from lilyflip.coach.judging import MoveReview
from lilyflip.coach.phrasebook import Voice, side_name
from lilyflip.coach.verdicts import Verdict
from lilyflip.coach.wording import blanks_of
from lilyflip.rules import Color, Square

# Discs added to a move's lead over the other choices, for being the kind of thing that a beginner is proud of.
_PRIDE: dict[str, int] = {Kind.WINS_CORNER: 12, Kind.FORCES_PASS: 10, Kind.CORNER: 8, Kind.GUARDS_CORNER: 6}
_PRIDE_IN_ANY_MERIT = 4


@dataclass(frozen=True, slots=True)
class Praise:
    """A good move: its number in the game, Hop's words, and its square followed by any others that they mention."""

    number: int
    text: str
    squares: tuple[Square, ...]


def find_praise(moves: Sequence[MoveReview], player: Color | None, voice: Voice) -> Praise | None:
    """The most striking good move among those where it was possible to go wrong."""
    good = [move for move in moves if move.move in move.fine and move.could_go_wrong]
    move = max(good, key=_pride, default=None)
    if move is None or move.number is None:
        return None
    voice = replace(voice, position=move.position)
    merit = move._merit
    key = merit.kind if merit else "best" if move.verdict is Verdict.BEST else "good"
    text = voice.say(
        f"review.praise.{key}",
        who=voice.say("review.who") if player or voice.hop else side_name(move.color, voice.look),
        number=move.number,
        move=move.move,
        **(blanks_of(merit) if merit else {}),
    )
    mentioned = [square for square in (merit.squares if merit else ()) if str(square) in text]
    return Praise(move.number, text, tuple(dict.fromkeys([move.move, *mentioned])))


def _pride(move: MoveReview) -> float:
    return move._lead_over_median + (_PRIDE.get(move._merit.kind, _PRIDE_IN_ANY_MERIT) if move._merit else 0)
