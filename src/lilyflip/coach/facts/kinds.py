"""The kinds of fact that can be established about a move."""

from dataclasses import dataclass, field
from enum import StrEnum

from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.messages import about
from lilyflip.language import Message
from lilyflip.rules import Position, Square


class Kind(StrEnum):
    """The kinds of reason. docs/reference/coach.md lists them."""

    ONLY_MOVE = "only-move"
    CORNER = "corner"
    FORCES_PASS = "forces-pass"
    FEWEST_REPLIES = "fewest-replies"
    GUARDS_CORNER = "guards-corner"
    WINS_CORNER = "wins-corner"
    QUIET = "quiet"
    STABLE = "stable"
    PARITY = "parity"
    SOLVED = "solved"
    LOOKAHEAD = "lookahead"
    EXCEPTION = "exception"
    SACRIFICE = "sacrifice"
    KEEPS_CLEAR = "keeps-clear"
    FEW_FLIPS = "few-flips"
    MOST_CHOICES = "most-choices"
    SAFE_EDGE = "safe-edge"
    PLACING = "placing"
    FIRST_MOVE = "first-move"
    BEHIND = "behind"
    EQUAL = "equal"
    CONTRAST = "contrast"
    TEMPO = "tempo"
    SQUEEZE = "squeeze"
    FREE_MOVE = "free-move"
    ACCESS = "access"
    POISON = "poison"
    INSIDE = "inside"
    ONE_FLIP = "one-flip"
    OPENS_LITTLE = "opens-little"
    WALL = "wall"
    CENTRE = "centre"
    SAFE_BESIDE = "safe-beside"
    DIAGONAL = "diagonal"
    EDGE = "edge"
    WEDGE = "wedge"
    UNBALANCED_EDGE = "unbalanced-edge"
    STONER_TRAP = "stoner-trap"
    TRADE = "trade"
    LAST_MOVE = "last-move"
    SWINDLE = "swindle"
    ORDER = "order"
    COUNTING = "counting"


class Fault(StrEnum):
    """What can be wrong with a move. docs/reference/ideas.md defines each one."""

    NONE = "none"
    WIPEOUT = "wipeout"
    GIVES_CORNER = "gives-corner"
    MISSES_CORNER = "misses-corner"
    BESIDE_CORNER = "beside-corner"
    EARLY_CORNER = "early-corner"
    RUNS_OUT = "runs-out"
    MISSES_PASS = "misses-pass"
    GIVES_SAFE_DISCS = "gives-safe-discs"
    MISSES_SAFE_DISCS = "misses-safe-discs"
    GIVES_LAST_MOVE = "gives-last-move"
    MANY_REPLIES = "many-replies"
    OPENS_FRONTIER = "opens-frontier"
    FEWER_CHOICES = "fewer-choices"
    OPENS_SQUARE = "opens-square"
    EXACT_LOSS = "exact-loss"
    LOOKAHEAD = "lookahead"
    X_SQUARE = "x-square"
    DROPS_CORNER = "drops-corner"
    LOSES_CORNER = "loses-corner"
    LOSES_MOBILITY = "loses-mobility"
    TEMPO = "tempo"
    SQUEEZE = "squeeze"
    FREE_MOVE = "free-move"
    ACCESS = "access"
    POISON = "poison"
    FLIPS_OUTSIDE = "flips-outside"
    WALL = "wall"
    CENTRE = "centre"
    SAFE_BESIDE = "safe-beside"
    DIAGONAL = "diagonal"
    EDGE = "edge"
    WEDGE = "wedge"
    UNBALANCED_EDGE = "unbalanced-edge"
    STONER_TRAP = "stoner-trap"
    TRADE = "trade"
    LAST_MOVE = "last-move"
    SWINDLE = "swindle"
    ORDER = "order"
    COUNTING = "counting"


@dataclass(frozen=True, slots=True)
class Fact:
    """Something true of a move. `case` tells apart the ways in which one kind can hold."""

    kind: Kind | Fault
    squares: tuple[Square, ...] = ()
    value: int | None = None
    case: str = "plain"
    instead: int | None = None
    """In a fault, what `value` is for the better move."""
    proof: Proof | None = field(default=None, compare=False)
    flipped_back: tuple[int, int] = (0, 0)
    """In counting, what the opponent flips after the move, and after the better move."""

    @property
    def count(self) -> int:
        """The number that a sentence may quote."""
        return len(self.squares) if self.value is None else abs(self.value)

    def message(self, topic: str, position: Position, move: Square | None = None, *, again: bool = False) -> Message:
        """The fact as a sentence of hint.ftl, fault.ftl or avoided.ftl, which can quote only what the fact holds."""
        key = f"{topic}.{self.kind}.{self.case}"
        facts = {"move": move, "squares": self.squares, "count": self.count, "instead": self.instead}
        facts |= dict(zip(("back", "back_instead"), self.flipped_back, strict=True))
        return about(position, key, None, told="again" if again else "first", **facts)
