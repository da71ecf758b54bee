"""Shipped puzzles picked by what they are like, since mining again replaces them all."""

from lilyflip.puzzles.collection import shipped


def puzzle_where(fits):
    return next(puzzle for puzzle in shipped().values() if fits(puzzle))


def long_puzzle():
    """One in which Hop answers the first move, and the player then has another to find."""
    return puzzle_where(
        lambda each: each.theme == "wins-corner" and list(each.steps) == [0, 2] and each.position.empties > 20
    )


def wrong_moves(step):
    return [move for move in step.position.legal_moves() if move is not step.answer]
