"""The goals that a puzzle can set. A goal is stated only where exactly one move meets it."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts.ideas import corners, frontier, mobility
from lilyflip.coach.facts.kinds import Fact
from lilyflip.rules import Square


class Theme(StrEnum):
    """In the order in which a new player meets them. docs/guide/puzzles.md defines each one."""

    CORNER = "corner"
    GUARDS_CORNER = "guards-corner"
    ENDING = "ending"
    FORCES_PASS = "forces-pass"
    WINS_CORNER = "wins-corner"
    FEWEST_REPLIES = "fewest-replies"
    QUIET = "quiet"


def _fewest_replies(choice: Choice) -> Fact | None:
    return mobility.fewest_replies(choice) if choice.replies else None


MERIT_OF: dict[Theme, Callable[[Choice], Fact | None]] = {
    Theme.CORNER: corners.corner,
    Theme.WINS_CORNER: corners.wins_corner,
    Theme.FORCES_PASS: mobility.forces_pass,
    Theme.GUARDS_CORNER: corners.guards_corner,
    Theme.FEWEST_REPLIES: _fewest_replies,
    Theme.QUIET: frontier.quiet,
}
"""The fact behind each goal, the most telling first. An ending's goal is settled by search."""


def singled_out(theme: Theme, choices: Mapping[Square, Choice]) -> Square | None:
    """The move that meets a goal, if no other does."""
    moves = [move for move, choice in choices.items() if MERIT_OF[theme](choice)]
    return moves[0] if len(moves) == 1 else None
