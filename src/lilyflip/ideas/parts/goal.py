"""A puzzle's goal, and what is found when a move is held against it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from lilyflip.ideas.parts.choices import Choice, Line, playable
from lilyflip.rules import Position, Square, squares_of

Squares = tuple[Square, ...]

MET = "met"
GLANCE = 0.25
"""The looks that it takes to see that a move lands in the wrong place."""
SEARCH = 6
"""The looks that it takes to go round the board for moves. The more there are, the sooner one is found."""
CLOSE = 2
"""A count that is further than this from the least can be told from it without counting."""


class Finding(NamedTuple):
    case: str
    """`MET`, or the way in which the move misses. It names a sentence of goals.ftl."""
    looks: float
    """Roughly how many things a person must look at to see it."""
    squares: int = 0
    """Those that the sentence is about."""
    replies: Line = ()
    """The play after the move that shows it."""
    instead: int | None = None
    """What the number of squares is for the answer."""


UNCLEAR = Finding("unclear", 0)
"""A player could fairly think that the move meets the goal, so the position is no puzzle."""


class Goal(NamedTuple):
    check: Callable[[Choice, Squares], Finding]
    """Takes a move and the marked squares."""
    marks: Callable[[Position], Squares] | None = None
    """The squares that the goal speaks of. If it finds none, the goal cannot be set."""


class Moral(NamedTuple):
    """The point of an ending, whose goal is to win."""

    find: Callable[[Choice], tuple[str, Mapping[str, object]] | None]
    """Takes the solution. If that shows the idea, it gives a sentence of goals.ftl and its facts."""
    fits: Callable[[Choice], object] = bool
    """Whether a move looks like the one that the goal describes."""


def looks_for_move(choice: Choice) -> float:
    """The looks that it takes to picture the board after a move."""
    return 1 + choice.flips.bit_count() / 2


def looks_for_reply(choice: Choice) -> float:
    """The same, and then to check one reply."""
    return looks_for_move(choice) + 2


def looks_for_replies(choice: Choice) -> float:
    """The same, and then to follow every reply."""
    return looks_for_move(choice) + 2 * max(choice.replies.bit_count(), 1)


def spoiling_reply(choice: Choice, squares: int) -> Line:
    """A reply after which the player can play on none of the squares, and a risk-free one if there is any."""
    spoil = [each for each in squares_of(choice.replies) if not playable(choice.after.play(each, False)) & squares]
    return tuple(sorted(spoil, key=lambda each: not each.bit & choice.safe_replies)[:1])
