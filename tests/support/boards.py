"""Positions for tests: drawn, or reached by random play."""

import random

from lilyflip import Game, Position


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


def positions_with(empties, count):
    """Positions with that many empties and a choice of moves."""
    reached = (position for seed in range(10 * count + 10) for position in careless_game(seed).positions)
    fitting = (position for position in reached if position.empties == empties and len(position.legal_moves()) > 1)
    return [next(fitting) for _ in range(count)]


def names(squares):
    return " ".join(map(str, squares))
