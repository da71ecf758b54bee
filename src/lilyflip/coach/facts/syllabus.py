"""The ideas that Hop teaches: each has one name, a nudge, a standard term and a lesson."""

from enum import StrEnum

from lilyflip.coach.facts.kinds import Fault


class Idea(StrEnum):
    """idea.ftl has the words for each."""

    CORNER = "corner"
    BESIDE_CORNER = "beside-corner"
    TRADE = "trade"
    PASS = "pass"
    MOBILITY = "mobility"
    TEMPO = "tempo"
    FREE_MOVE = "free-move"
    ACCESS = "access"
    POISON = "poison"
    FRONTIER = "frontier"
    WALL = "wall"
    CENTRE = "centre"
    SAFE_DISCS = "safe-discs"
    EDGE = "edge"
    WEDGE = "wedge"
    UNBALANCED_EDGE = "unbalanced-edge"
    DIAGONAL = "diagonal"
    STONER_TRAP = "stoner-trap"
    PARITY = "parity"
    SWINDLE = "swindle"
    ORDER = "order"
    COUNTING = "counting"
    WIPEOUT = "wipeout"


LESSONS = {
    Idea.CORNER: "corners",
    Idea.BESIDE_CORNER: "beside-corners",
    Idea.TRADE: "trades",
    Idea.PASS: "forcing-passes",
    Idea.MOBILITY: "choices",
    Idea.TEMPO: "waiting-moves",
    Idea.FREE_MOVE: "spare-moves",
    Idea.ACCESS: "access",
    Idea.POISON: "poison",
    Idea.FRONTIER: "quiet-moves",
    Idea.WALL: "walls",
    Idea.CENTRE: "centre",
    Idea.SAFE_DISCS: "safe-discs",
    Idea.EDGE: "edges",
    Idea.WEDGE: "wedges",
    Idea.UNBALANCED_EDGE: "unbalanced-edges",
    Idea.DIAGONAL: "diagonals",
    Idea.STONER_TRAP: "stoner-trap",
    Idea.PARITY: "last-move",
    Idea.SWINDLE: "swindles",
    Idea.ORDER: "move-order",
    Idea.COUNTING: "counting",
    Idea.WIPEOUT: "wipeouts",
}
"""The id of the first lesson that teaches each idea."""

LESSONS_WITHOUT_AN_IDEA: dict[str, str] = {
    Fault.EARLY_CORNER: "looking-ahead",
    Fault.OPENS_SQUARE: "looking-ahead",
    Fault.LOOKAHEAD: "looking-ahead",
    Fault.EXACT_LOSS: "won-games",
}
"""The same for the faults that name none."""

_ALIKE = (
    {Idea.CORNER, Idea.BESIDE_CORNER, Idea.DIAGONAL, Idea.STONER_TRAP, Idea.UNBALANCED_EDGE, Idea.TRADE, Idea.WEDGE},
    {Idea.MOBILITY, Idea.TEMPO, Idea.PASS},
    {Idea.FRONTIER, Idea.WALL},
    {Idea.ACCESS, Idea.POISON},
    {Idea.FREE_MOVE, Idea.ORDER},
    {Idea.SAFE_DISCS, Idea.EDGE},
    {Idea.PARITY, Idea.SWINDLE},
)


def kindred(idea: Idea) -> set[Idea]:
    """An idea and those that would say much the same again."""
    return next((ideas for ideas in _ALIKE if idea in ideas), {idea})
