"""Positions for the coach's tests."""

import random

from lilyflip.rules import Game, Position


def sketch(diagram, turn="X"):
    """A position from the top left part of a board; the rest is empty."""
    rows = ["".join(row.split()).ljust(8, "-") for row in diagram.strip().splitlines()]
    return Position.from_string("".join(rows).ljust(64, "-") + turn)


def careless_game(seed):
    """A whole game of random moves, with the Victorian start for every fourth seed."""
    rng = random.Random(seed)
    game = Game(Position.empty() if seed % 4 == 3 else None)
    while not game.is_over:
        game.play(rng.choice(game.position.legal_moves()))
    return game


def names(squares):
    return " ".join(map(str, squares))
