"""The ideas that Hop teaches: each has one name, a nudge, a standard term and a lesson."""

from enum import StrEnum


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


_TAUGHT_IN = {
    "corners": (Idea.CORNER, Idea.TRADE, Idea.WEDGE, Idea.UNBALANCED_EDGE),
    "beside-corners": (Idea.BESIDE_CORNER, Idea.DIAGONAL, Idea.STONER_TRAP),
    "passing": (Idea.PASS,),
    "choices": (
        *(Idea.MOBILITY, Idea.TEMPO, Idea.FREE_MOVE, Idea.ACCESS, Idea.POISON),
        *(Idea.FRONTIER, Idea.WALL, Idea.CENTRE),
    ),
    "safe-discs": (Idea.SAFE_DISCS, Idea.EDGE),
    "last-move": (Idea.PARITY, Idea.SWINDLE, Idea.ORDER),
    "ending": (Idea.COUNTING,),
}
LESSONS = {idea: lesson for lesson, ideas in _TAUGHT_IN.items() for idea in ideas}
"""The id of the lesson that comes nearest to each idea."""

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
