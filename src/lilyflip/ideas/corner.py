"""Corners: taking one, keeping the other side out, and winning one a move early."""

from functools import reduce
from operator import or_

from lilyflip import kernel
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.geometry import CORNERS, EDGES
from lilyflip.ideas.parts.goal import (
    GLANCE,
    MET,
    UNCLEAR,
    Finding,
    Goal,
    Squares,
    looks_for_move,
    looks_for_replies,
    looks_for_reply,
    spoiling_reply,
)
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import squares_of

# Each move further along a line, a corner is this much less the doing of the first.
_FADING = 0.85


def is_corner(choice: Choice) -> bool:
    return bool(choice.bit & CORNERS)


def at_risk(choice: Choice) -> int:
    """The corners that the opponent could take after some legal move."""
    return reduce(or_, (each.replies for each in choice.choices)) & CORNERS


def wins_corner(choice: Choice) -> bool:
    """There is no corner to take now, and there will be one next turn."""
    return not playable(choice.before) & CORNERS and choice.keeps_open(CORNERS)


def taken(choice: Choice, step: Choice) -> Proof:
    return proof.reached(choice, step, Payoff.CORNER)


def _takes(choice: Choice) -> Fact:
    if choice.flips & EDGES:
        return Fact("corner", proof.at_once(choice, Payoff.SAFE_DISCS, choice.won & EDGES), (choice.move,), "with_more")
    return Fact("corner", taken(choice, choice), (choice.move,))


def _passes_up(played: Choice, better: Choice) -> Fact:
    if lost := played.taking(better.bit, played.opponent):
        return Fact("misses-corner", taken(played, lost), (better.move,), "lost")
    case = "put_off" if played.taking(better.bit, played.player) else "plain"
    return Fact("misses-corner", proof.ahead(played, 2), (better.move,), case)


def _guards(choice: Choice) -> Fact | None:
    if choice.replies & CORNERS:
        return None
    corners = at_risk(choice)
    case = "stops" if corners & choice.earlier_replies else "plain"
    case = "only" if choice.is_only(lambda other: not other.replies & CORNERS) else case
    shown = corners & choice.earlier_replies if case == "stops" else corners
    return Fact("guards-corner", proof.barred(choice, shown & choice.empty or shown), squares_of(shown), case)


def _gives(played: Choice, better: Choice) -> Fact | None:
    given = played.replies & ~better.replies & CORNERS
    # The search may save a corner for later, but a beginner needs to see it taken.
    for corner in squares_of(given & played.corners(played.opponent))[:1]:
        shown = Proof((played.move, corner), Payoff.CORNER, played.opponent, corner.bit)
        return Fact("gives-corner", shown, (corner,))
    return None


def _wins(choice: Choice) -> Fact | None:
    step = choice.taking(CORNERS, choice.player, 3)
    if not step:
        return None
    prizes = reduce(or_, choice.next_moves) & CORNERS
    return Fact(
        "wins-corner", taken(choice, step), squares_of(prizes), "after_reply" if choice.replies else "after_pass"
    )


def _misses_win(played: Choice, better: Choice) -> Fact | None:
    is_missed = better.corners(better.player, SOON) & ~played.corners(played.player, SOON + 2)
    if not is_missed or is_corner(played):
        return None
    return Fact("misses-corner", proof.ahead(played, 2), case="next_turn")


def _aimed_at(choice: Choice) -> int:
    """The corners that the player could not take before the move, and could after it if the opponent passed."""
    return kernel.moves(choice.own, choice.other) & CORNERS & ~playable(choice.before)


def _opens_way(choice: Choice) -> Fact | None:
    step = choice.taking(_aimed_at(choice), choice.player, SOON)
    return Fact("way-to-corner", taken(choice, step), (step.move,)) if step else None


def _lead_later(choice: Choice) -> float:
    steps = ((place, step) for place, step in enumerate(choice.sequel) if place > 1 and is_corner(step))
    return sum(_FADING**place * (1 if step.player is choice.player else -1) for place, step in steps)


def _loses_later(played: Choice, better: Choice) -> Fact | None:
    if step := played.taking(CORNERS & ~better.corners(played.opponent), played.opponent, SOON + 2):
        return Fact("loses-corner", taken(played, step), (step.move,))
    if step := better.taking(CORNERS & ~played.corners(played.player) & ~better.bit, played.player, SOON + 2):
        return Fact("loses-corner", proof.ahead(played), (step.move,), "not_won")
    return None


def _corner_goal(choice: Choice, _marked: Squares) -> Finding:
    return Finding(MET, 1, choice.bit) if is_corner(choice) else Finding("elsewhere", GLANCE)


def _guarding_goal(choice: Choice, _marked: Squares) -> Finding:
    if given := choice.replies & CORNERS:
        taken = squares_of(given & choice.empty_corner_beside or given)[0]
        is_plain = taken.bit & (choice.empty_corner_beside | choice.earlier_replies)
        return Finding("given", 1.5 if is_plain else looks_for_reply(choice), taken.bit, (taken,))
    return Finding(MET, looks_for_reply(choice), at_risk(choice))


def _winning_goal(choice: Choice, _marked: Squares) -> Finding:
    if playable(choice.before) & CORNERS:
        return UNCLEAR
    if wins_corner(choice):
        return Finding(MET, looks_for_replies(choice), reduce(or_, choice.next_moves) & CORNERS)
    if not choice.replies:
        return Finding("over" if choice.after.is_over else "passed", looks_for_reply(choice))
    is_close = any(moves & CORNERS for moves in choice.next_moves)
    looks = looks_for_replies(choice) / 2 + 1 if is_close else looks_for_move(choice)
    return Finding("answered", looks, replies=spoiling_reply(choice, CORNERS))


TAKING = Sign("corner", Aim.CORNERS, is_corner, _takes, _passes_up)
GUARDING = Sign(
    "guards-corner",
    Aim.CORNERS,
    lambda choice: -(choice.replies & CORNERS).bit_count(),
    _guards,
    _gives,
    Sight.STRIKING,
)

IDEA = Idea(
    "corner",
    course=1,
    lessons=("corners", "looking-ahead", "winning-corners"),
    is_tip=True,
    signs=(
        TAKING,
        GUARDING,
        Sign("wins-corner", Aim.CORNERS, wins_corner, _wins, _misses_win, Sight.STRIKING, needs_proof=True),
        Sign(
            "aims-at-corner",
            Aim.CORNERS,
            lambda choice: bool(_aimed_at(choice)),
            _opens_way,
            _misses_win,
            needs_proof=True,
        ),
        Sign("corners-later", Aim.CORNERS, _lead_later, None, _loses_later, Sight.LINE, reads_line=True),
    ),
    goals={"corner": Goal(_corner_goal), "guards-corner": Goal(_guarding_goal), "wins-corner": Goal(_winning_goal)},
)
