"""What speaks for a move: one small predicate for each concrete kind of reason."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from lilyflip.coach.facts import Fact, Kind
from lilyflip.coach.geometry import CORNERS, EDGES, empty_squares, region
from lilyflip.coach.outcomes import Outcome, playable
from lilyflip.coach.stability import stable_discs
from lilyflip.rules import Position, squares_of

ENDGAME_EMPTIES = 20
LAST_FEW_EMPTIES = 10
_ODD_REGIONS = (1, 3, 5, 7)
_HANDFUL = 4


def corner(outcome: Outcome) -> Fact | None:
    return Fact(Kind.CORNER, (outcome.move,)) if outcome.move.bit & CORNERS else None


def wins_corner(outcome: Outcome) -> Fact | None:
    if playable(outcome.before) & CORNERS:
        return None
    corners = [moves & CORNERS for moves in outcome.next_moves]
    if not corners or not all(corners):
        return None
    case = "after_reply" if outcome.replies else "after_pass"
    return Fact(Kind.WINS_CORNER, squares_of(reduce(or_, corners)), case=case)


def forces_pass(outcome: Outcome) -> Fact | None:
    return Fact(Kind.FORCES_PASS) if outcome.after.must_pass else None


def guards_corner(outcome: Outcome) -> Fact | None:
    at_risk = reduce(or_, (choice.replies for choice in outcome.choices)) & CORNERS
    if outcome.replies & CORNERS or not at_risk:
        return None
    return Fact(Kind.GUARDS_CORNER, squares_of(at_risk))


def stable(outcome: Outcome) -> Fact | None:
    # Only discs that the move wins: one held already may have been safe in a way we cannot prove.
    discs = stable_discs(outcome.after, outcome.player) & (outcome.flips | outcome.move.bit)
    if not discs:
        return None
    case = "named" if discs.bit_count() <= _HANDFUL else "counted"
    return Fact(Kind.STABLE, squares_of(discs), case=case)


def fewest_replies(outcome: Outcome) -> Fact | None:
    if not outcome.has_least(lambda choice: choice.replies.bit_count()):
        return None
    case = "few" if outcome.replies.bit_count() <= _HANDFUL else "many"
    return Fact(Kind.FEWEST_REPLIES, squares_of(outcome.replies), case=case)


def parity(outcome: Outcome) -> Fact | None:
    if outcome.before.empties > ENDGAME_EMPTIES:
        return None
    empty = empty_squares(outcome.before)
    pocket = region(outcome.move.bit, empty)
    if pocket == empty or pocket.bit_count() not in _ODD_REGIONS:
        return None
    return Fact(Kind.PARITY, squares_of(pocket))


def keeps_clear(outcome: Outcome) -> Fact | None:
    risky = sum(choice.move.bit for choice in outcome.choices if choice.empty_corner_beside)
    if outcome.empty_corner_beside or not risky:
        return None
    return Fact(Kind.KEEPS_CLEAR, squares_of(risky))


def quiet(outcome: Outcome) -> Fact | None:
    if not outcome.has_least(lambda choice: choice.frontier.bit_count()):
        return None
    case = "plain" if outcome.flips & outcome.frontier else "inside"
    return Fact(Kind.QUIET, squares_of(outcome.flips), case=case)


def few_flips(outcome: Outcome) -> Fact | None:
    if outcome.before.empties <= ENDGAME_EMPTIES:
        return None
    most = max(choice.flips.bit_count() for choice in outcome.choices)
    greedy = [choice for choice in outcome.choices if choice.flips.bit_count() == most]
    if any(choice.replies.bit_count() <= outcome.replies.bit_count() for choice in greedy):
        return None
    if not outcome.has_least(lambda choice: choice.flips.bit_count()):
        return None
    return Fact(Kind.FEW_FLIPS, squares_of(outcome.flips))


def most_choices(outcome: Outcome) -> Fact | None:
    if outcome.assured_moves < 2 or not outcome.has_least(lambda choice: -choice.assured_moves):
        return None
    return Fact(Kind.MOST_CHOICES, value=outcome.assured_moves)


def safe_edge(outcome: Outcome) -> Fact | None:
    def is_kept(position: Position) -> bool:
        return position[outcome.move] is outcome.player

    if not outcome.move.bit & EDGES & ~CORNERS or outcome.empty_corner_beside:
        return None
    if not outcome.replies or not all(map(is_kept, outcome.next_turns)):
        return None
    return Fact(Kind.SAFE_EDGE, (outcome.move,))


# The most telling first.
MERITS: tuple[Callable[[Outcome], Fact | None], ...] = (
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


def concrete_facts(outcome: Outcome) -> list[Fact]:
    """The merits that set a move apart: those that hold for at most half of the legal moves."""
    return [
        fact
        for merit in MERITS
        if (fact := merit(outcome))
        and 2 * sum(merit(choice) is not None for choice in outcome.choices) <= len(outcome.choices)
    ]
