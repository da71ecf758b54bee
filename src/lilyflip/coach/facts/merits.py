"""What speaks for a move: one small predicate for each concrete kind of reason."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from lilyflip.coach.board.choices import Choice, playable
from lilyflip.coach.board.geometry import CORNERS, EDGES, empty_squares, region
from lilyflip.coach.board.stability import stable_discs
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.rules import Position, squares_of

ENDGAME_EMPTIES = 20
LAST_FEW_EMPTIES = 10
_ODD_REGIONS = (1, 3, 5, 7)
_HANDFUL = 4


def corner(choice: Choice) -> Fact | None:
    return Fact(Kind.CORNER, (choice.move,)) if choice.move.bit & CORNERS else None


def wins_corner(choice: Choice) -> Fact | None:
    if playable(choice.before) & CORNERS:
        return None
    corners = [moves & CORNERS for moves in choice.next_moves]
    if not corners or not all(corners):
        return None
    case = "after_reply" if choice.replies else "after_pass"
    return Fact(Kind.WINS_CORNER, squares_of(reduce(or_, corners)), case=case)


def forces_pass(choice: Choice) -> Fact | None:
    return Fact(Kind.FORCES_PASS) if choice.after.must_pass else None


def guards_corner(choice: Choice) -> Fact | None:
    at_risk = reduce(or_, (other.replies for other in choice.choices)) & CORNERS
    if choice.replies & CORNERS or not at_risk:
        return None
    return Fact(Kind.GUARDS_CORNER, squares_of(at_risk))


def stable(choice: Choice) -> Fact | None:
    # Only discs that the move wins: one held already may have been safe in a way we cannot prove.
    discs = stable_discs(choice.after, choice.player) & (choice.flips | choice.move.bit)
    if not discs:
        return None
    case = "named" if discs.bit_count() <= _HANDFUL else "counted"
    return Fact(Kind.STABLE, squares_of(discs), case=case)


def fewest_replies(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: other.replies.bit_count()):
        return None
    case = "few" if choice.replies.bit_count() <= _HANDFUL else "many"
    return Fact(Kind.FEWEST_REPLIES, squares_of(choice.replies), case=case)


def parity(choice: Choice) -> Fact | None:
    if choice.before.empties > ENDGAME_EMPTIES:
        return None
    empty = empty_squares(choice.before)
    pocket = region(choice.move.bit, empty)
    if pocket == empty or pocket.bit_count() not in _ODD_REGIONS:
        return None
    return Fact(Kind.PARITY, squares_of(pocket))


def keeps_clear(choice: Choice) -> Fact | None:
    risky = sum(other.move.bit for other in choice.choices if other.empty_corner_beside)
    if choice.empty_corner_beside or not risky:
        return None
    return Fact(Kind.KEEPS_CLEAR, squares_of(risky))


def quiet(choice: Choice) -> Fact | None:
    if not choice.has_least(lambda other: other.frontier.bit_count()):
        return None
    case = "plain" if choice.flips & choice.frontier else "inside"
    return Fact(Kind.QUIET, squares_of(choice.flips), case=case)


def few_flips(choice: Choice) -> Fact | None:
    if choice.before.empties <= ENDGAME_EMPTIES:
        return None
    most = max(other.flips.bit_count() for other in choice.choices)
    greedy = [other for other in choice.choices if other.flips.bit_count() == most]
    if any(other.replies.bit_count() <= choice.replies.bit_count() for other in greedy):
        return None
    if not choice.has_least(lambda other: other.flips.bit_count()):
        return None
    return Fact(Kind.FEW_FLIPS, squares_of(choice.flips))


def most_choices(choice: Choice) -> Fact | None:
    if choice.assured_moves < 2 or not choice.has_least(lambda other: -other.assured_moves):
        return None
    return Fact(Kind.MOST_CHOICES, value=choice.assured_moves)


def safe_edge(choice: Choice) -> Fact | None:
    def is_kept(position: Position) -> bool:
        return position[choice.move] is choice.player

    if not choice.move.bit & EDGES & ~CORNERS or choice.empty_corner_beside:
        return None
    if not choice.replies or not all(map(is_kept, choice.next_turns)):
        return None
    return Fact(Kind.SAFE_EDGE, (choice.move,))


# The most telling first.
MERITS: tuple[Callable[[Choice], Fact | None], ...] = (
    corner,
    wins_corner,
    forces_pass,
    guards_corner,
    stable,
    fewest_replies,
    parity,
    quiet,
    keeps_clear,
    few_flips,
    most_choices,
    safe_edge,
)


def concrete_facts(choice: Choice) -> list[Fact]:
    """The merits that set a move apart: those that hold for at most half of the legal moves."""
    return [
        fact
        for merit in MERITS
        if (fact := merit(choice))
        and 2 * sum(merit(other) is not None for other in choice.choices) <= len(choice.choices)
    ]
