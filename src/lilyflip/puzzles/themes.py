"""The themes of the puzzles, and the idea that each one practises."""

from enum import StrEnum

from lilyflip.coach.facts.syllabus import Idea
from lilyflip.language import Message


class Theme(StrEnum):
    """In the order in which a new player meets them. docs/guide/puzzles.md defines each one."""

    CORNER = "corner"
    GUARDS_CORNER = "guards-corner"
    ENDING = "ending"
    FORCES_PASS = "forces-pass"
    WINS_CORNER = "wins-corner"
    FEWEST_REPLIES = "fewest-replies"
    QUIET = "quiet"
    KEEPS_CLEAR = "keeps-clear"
    SAFE_ROW = "safe-row"
    CENTRE = "centre"
    WIPEOUT = "wipeout"
    WALL = "wall"
    EDGE = "edge"
    TEMPO = "tempo"
    COUNTING = "counting"
    PARITY = "parity"
    ACCESS = "access"
    POISON = "poison"
    FREE_MOVE = "free-move"
    WEDGE = "wedge"
    HOLDS_DIAGONAL = "holds-diagonal"
    CUTS_DIAGONAL = "cuts-diagonal"
    UNBALANCED_EDGE = "unbalanced-edge"
    STONER_TRAP = "stoner-trap"
    TRADE = "trade"
    ORDER = "order"
    SWINDLE = "swindle"

    @property
    def idea(self) -> Idea | None:
        """None for an ending that may turn on anything."""
        return _IDEAS[self] if self in _IDEAS else Idea(self.value)

    @property
    def heading(self) -> Message:
        return Message(f"goals.{self}.title")

    @property
    def is_ending(self) -> bool:
        """Whether the goal is to win. Any other goal can be checked by the rules, with no search."""
        return self in (Theme.ENDING, Theme.COUNTING, Theme.PARITY, Theme.TRADE, Theme.ORDER, Theme.SWINDLE)


# The other themes are named after their ideas.
_IDEAS = {
    Theme.GUARDS_CORNER: Idea.CORNER,
    Theme.WINS_CORNER: Idea.CORNER,
    Theme.ENDING: None,
    Theme.FORCES_PASS: Idea.PASS,
    Theme.FEWEST_REPLIES: Idea.MOBILITY,
    Theme.QUIET: Idea.FRONTIER,
    Theme.KEEPS_CLEAR: Idea.BESIDE_CORNER,
    Theme.SAFE_ROW: Idea.SAFE_DISCS,
    Theme.HOLDS_DIAGONAL: Idea.DIAGONAL,
    Theme.CUTS_DIAGONAL: Idea.DIAGONAL,
}
