"""Plays a proof's line, and checks that its payoff is so at the end."""

from support.naive.moves import Move
from support.naive.rules import CORNERS, NAMES, OTHER, owned
from support.naive.shapes import DIAGONALS, EDGES, MIDDLE, groups, outer, walls


def check_proof(proof, move):
    """Assert that a proof starts with a move, is legal, and shows what it says."""
    first = Move(move.before, move.side, proof.line)
    squares = {name for place, name in enumerate(NAMES) if proof.squares >> place & 1}
    assert first.square == move.square
    assert proof.payoff != "unseen" or first.line == move.line[: len(first.line)]
    check_payoff(first, proof.payoff, "XO"[proof.side.name == "WHITE"], squares)


def check_payoff(first, payoff, side, squares):
    """Assert that something has come of a line for a side."""
    last = first.steps[-1]
    board, own = last.after, owned(last.after, side)

    def is_played():
        return squares == {last.square}

    def is_region():
        return any(squares in groups(step.empty) for step in first.steps[:2])

    def is_held(row):
        return squares == {row[0], row[-1]} and not owned(board, OTHER[side]) & set(row)

    just_moved = {
        "corner": lambda: is_played() and last.is_corner,
        "beside": lambda: squares and squares == last.beside,
        "quiet": lambda: is_played() and last.is_quiet,
        "taken": lambda: is_played() and squares <= first.legal & first.old_replies,
        "outside": lambda: squares and squares == last.outer_flips,
        "inside": lambda: squares == last.flips and not last.outer_flips,
        "wedge": lambda: is_played() and last.is_wedge,
        "last": lambda: last.square in squares and not squares & owned(board, "-") and is_region(),
        "saved": lambda: is_played() and last is not first and squares <= first.legal,
        "count": lambda: squares == last.flips,
    }
    to_move = {
        "barred": lambda: squares and not squares & last.replies,
        "moves": lambda: squares == last.replies and not last.ends_game,
        "safe-moves": lambda: squares == last.free_replies and last.replies,
        "new-moves": lambda: squares == last.new_replies,
    }
    either = {
        "outer": lambda: squares == outer(board, own),
        "wall": lambda: squares in walls(board, side),
        "centre": lambda: squares == own & MIDDLE,
        "safe-discs": lambda: squares <= last.stable[side] and bool(squares) == bool(last.stable[side]),
        "edge": lambda: any(squares == own & set(edge) for edge in EDGES),
        "diagonal": lambda: squares <= CORNERS and any(map(is_held, DIAGONALS)),
        "end": lambda: last.ends_game and not squares,
        "unseen": lambda: not squares,
    }
    payoffs = either | (just_moved if last.side == side else to_move)
    assert payoff in payoffs, f"it is the wrong side's turn for {payoff}"
    assert payoffs[payoff](), (payoff, first.line, squares)
