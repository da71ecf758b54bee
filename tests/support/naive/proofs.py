"""Plays a proof's line, and checks that what what_if.ftl says of its payoff is so at the end."""

from support.naive.merits import FEW
from support.naive.moves import Move
from support.naive.rules import NAMES, OTHER, anchored, owned
from support.naive.shapes import DIAGONALS, RIM, group, walls

# Each takes the line's first move and its last, and the squares. They are about the side that has just moved,
_JUST_MOVED = {
    "corner": lambda _, last, squares: squares == {last.square} and last.is_corner,
    "beside": lambda _, last, squares: squares and squares == last.beside and last.square not in last.stable,
    "quiet": lambda _, last, __: len(last.real_openings) <= FEW,
    "taken": lambda first, last, squares: squares == {last.square} and squares <= first.legal & first.old_replies,
    "outside": lambda _, last, squares: squares and squares == last.outer_flips,
    "inside": lambda _, last, squares: squares == last.flips and not last.outer_flips,
    "safe-discs": lambda _, last, squares: squares and squares <= anchored(last.after, last.side),
    "edge": lambda _, last, squares: squares and squares == last.flips & RIM,
    "wedge": lambda _, last, squares: squares == {last.square} and last.is_wedge,
    "diagonal": lambda _, last, squares: any(
        squares == {row[0], row[-1]} and not owned(last.after, last.foe) & set(row) for row in DIAGONALS
    ),
    "last": lambda first, last, squares: (
        squares & last.empty == {last.square} and squares == group(last.square, first.empty)
    ),
    "count": lambda _, last, squares: squares and squares == last.flips,
}
# about the other side,
_TO_MOVE = {
    "barred": lambda _, last, squares: squares and not squares & last.replies,
    "moves": lambda _, last, squares: squares == last.replies and not last.ends_game,
    "safe-moves": lambda _, last, squares: squares == last.safe_replies and last.replies,
    "new-moves": lambda _, last, squares: squares == last.new_replies and not last.ends_game,
    "wall": lambda _, last, squares: any(squares <= wall for wall in walls(last.after, last.foe)),
}
# or about neither.
_EITHER = {
    "end": lambda _, last, squares: last.ends_game and not squares,
    "unseen": lambda _, __, squares: not squares,
}
PAYOFFS = _JUST_MOVED | _TO_MOVE | _EITHER


def check_proof(proof, move):
    """Assert that a proof follows a move's line and shows what it says. It may take a corner sooner than the line."""
    first, side = Move(move.before, move.side, proof.line), "XO"[proof.side.name == "WHITE"]
    is_hastened = proof.payoff == "corner" and first.line[:-1] == (move.square,) and move.loses(first.line[-1])
    assert first.line == move.line[: len(first.line)] or is_hastened, (first.line, move.line)
    check_payoff(first, proof.payoff, side, {name for place, name in enumerate(NAMES) if proof.squares >> place & 1})


def check_payoff(first, payoff, side, squares):
    """Assert that something has come of a line for a side."""
    last = first.steps[-1]
    payoffs = _EITHER | (_TO_MOVE if last.side == OTHER[side] else _JUST_MOVED)
    assert payoff in payoffs, f"so.{payoff} is about the wrong side"
    assert payoffs[payoff](first, last, squares), f"so.{payoff} of {sorted(squares)} after {first.line}"
