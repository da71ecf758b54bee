"""The naive rules of naive/rules.py, for tests that hold square numbers or a Position."""

from support.naive import rules as naive


def flips(own, other, square):
    """`own` and `other` are sets of square numbers, and `square` is empty."""
    board = {name: "X" if at in own else "O" if at in other else "-" for at, name in enumerate(naive.NAMES)}
    return {naive.NAMES.index(name) for name in naive.flips(board, "X", naive.NAMES[square])}


def perfect_score(position, tournament):
    """Plain minimax to the end of the game."""
    return naive.perfect_margin(*naive.read(position), tournament)
