"""The themes of the puzzles, and the idea that each one practises."""

from enum import StrEnum

from lilyflip.ideas.parts.goal import Goal, Moral
from lilyflip.ideas.parts.idea import Idea
from lilyflip.ideas.syllabus import THEMES
from lilyflip.language import Message


class Theme(StrEnum):
    """In the order in which a new player meets them. goals.ftl puts the goal of each into words."""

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
        return THEMES.get(self)

    @property
    def heading(self) -> Message:
        return Message(f"goals.{self}.title")

    @property
    def is_ending(self) -> bool:
        """Whether the goal is to win. Any other goal can be checked by the rules, with no search."""
        return self not in GOALS


_SET = {Theme(theme): idea.goals[theme] for theme, idea in THEMES.items()}
GOALS = {theme: goal for theme in Theme if isinstance(goal := _SET.get(theme), Goal)}
MORALS = {theme: moral for theme in Theme if isinstance(moral := _SET.get(theme), Moral)}
