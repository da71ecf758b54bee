"""Walls: leave the other side's standing, since they cannot play through it."""

from functools import lru_cache, reduce
from operator import or_

from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.drawing import area
from lilyflip.ideas.parts.geometry import EDGES, alongside, around, bits_of, empty_squares, regions, shifted
from lilyflip.ideas.parts.goal import GLANCE, MET, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Position, squares_of

_LENGTH = 4


@lru_cache(maxsize=4)
def _walls(position: Position) -> tuple[int, ...]:
    """The opponent's straight runs of discs, off the edges, that each have an empty square on the same hand."""
    discs, empty = position.bitboard(position.turn.opponent) & ~EDGES, empty_squares(position)
    facing = (discs & shifted(empty, way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    return tuple(run for each in facing for run in regions(each, alongside) if run.bit_count() >= _LENGTH)


def _broken(choice: Choice) -> list[int]:
    return [wall for wall in _walls(choice.before) if wall & choice.flips]


def _leaves_standing(choice: Choice) -> Fact | None:
    at_stake = (wall for other in choice.choices for wall in _broken(other))
    wall = max(at_stake, key=int.bit_count)
    return Fact("wall", Proof((choice.move,), Payoff.WALL, choice.opponent, wall), squares_of(wall))


def _breaks(played: Choice, better: Choice) -> Fact | None:
    wall = _broken(played)[0]
    if played.new_replies.bit_count() <= better.new_replies.bit_count() or not played.new_replies & around(wall):
        return None
    shown = Proof((played.move,), Payoff.NEW_MOVES, played.opponent, played.new_replies, area(wall, played.opponent))
    return Fact("wall", shown, squares_of(wall))


def _marks(position: Position) -> Squares:
    return squares_of(reduce(or_, _walls(position), 0))


def _goal(choice: Choice, marked: Squares) -> Finding:
    if broken := choice.flips & bits_of(marked):
        return Finding("broken", 1, broken)
    if choice.empty_corner_beside:
        return Finding("risky", GLANCE, choice.empty_corner_beside)
    return Finding(MET, looks_for_move(choice), bits_of(marked))


IDEA = Idea(
    "wall",
    course=2,
    lessons=("walls",),
    signs=(
        Sign(
            "wall",
            Aim.MOVES,
            lambda choice: not _broken(choice),
            _leaves_standing,
            _breaks,
            empties=range(13, 65),
            joins=True,
        ),
    ),
    goals={"wall": Goal(_goal, _marks)},
    terms=("wall",),
)
