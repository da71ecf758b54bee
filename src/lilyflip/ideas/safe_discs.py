"""Safe discs, which can never be flipped again, and the rows of them that grow from a corner."""

from itertools import takewhile

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.drawing import area, dots
from lilyflip.ideas.parts.geometry import CORNERS, EDGE_ROWS, EDGES, Row, bits_of, edge_through
from lilyflip.ideas.parts.goal import CLOSE, GLANCE, MET, UNCLEAR, Finding, Goal, Squares, looks_for_move
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Position, squares_of

# Fewer than this are no reason.
_MANY = 3


def _row_from_corner(choice: Choice) -> Row:
    """The player's unbroken run along an edge from a corner, if the move is in it and is no corner."""
    if not choice.bit & EDGES & ~CORNERS:
        return ()
    row = edge_through(choice.move)
    runs = (tuple(takewhile(lambda square: choice.own >> square & 1, each)) for each in (row, row[::-1]))
    return next((run for run in runs if choice.move in run), ())


def _grows(choice: Choice) -> Fact:
    row = _row_from_corner(choice)
    return Fact("safe-beside", proof.at_once(choice, Payoff.SAFE_DISCS, bits_of(row)), row[:1])


def _wins(choice: Choice) -> Fact | None:
    if choice.won.bit_count() < CLOSE or not choice.won & EDGES:
        return None
    return Fact("stable", proof.at_once(choice, Payoff.SAFE_DISCS, choice.won), squares_of(choice.won))


def _misses(played: Choice, better: Choice) -> Fact | None:
    later = played.taking(better.bit, played.player)
    if (
        not _wins(better)
        or better.won.bit_count() < played.won.bit_count() + CLOSE
        or (later and not better.won & ~later.stable)
    ):
        return None
    return Fact("misses-safe-discs", proof.ahead(played, 4))


def _given(choice: Choice) -> int:
    return choice.answer.won if choice.answer else 0


def _gives(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if not answer or _given(played).bit_count() < _given(better).bit_count() + _MANY:
        return None
    later = better.taking(answer.bit, played.opponent)
    if later and later.won.bit_count() + _MANY > answer.won.bit_count():
        return None
    setting = area(answer.won, played.opponent) + dots(answer.bit & ~answer.won, played.opponent)
    shown = proof.reached(played, answer, Payoff.SAFE_DISCS, answer.won).set_in(setting)
    return Fact("gives-safe-discs", shown, (answer.move,))


def _own_corners(position: Position) -> Squares:
    return squares_of(position.bitboard(position.turn) & CORNERS)


def _goal(choice: Choice, marked: Squares) -> Finding:
    if not any(choice.move in row and {row[0], row[-1]} & set(marked) for row in EDGE_ROWS):
        return Finding("elsewhere", GLANCE)
    if row := _row_from_corner(choice):
        return Finding(MET, looks_for_move(choice), bits_of(row))
    return UNCLEAR if choice.bit & choice.stable else Finding("apart", looks_for_move(choice))


IDEA = Idea(
    "safe-discs",
    course=1,
    lessons=("safe-discs", "safe-rows"),
    signs=(
        Sign(
            "safe-row",
            Aim.DISCS,
            lambda choice: bool(_row_from_corner(choice)),
            _grows,
            sight=Sight.STRIKING,
            joins=True,
        ),
        Sign("safe-discs", Aim.DISCS, lambda choice: choice.won.bit_count(), _wins, _misses),
        Sign("safe-discs-given", Aim.DISCS, lambda choice: -_given(choice).bit_count(), None, _gives, reads_line=True),
    ),
    goals={"safe-row": Goal(_goal, _own_corners)},
    terms=("stable-disc",),
)
