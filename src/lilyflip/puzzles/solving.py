"""Perfect play in an ending, where scores count the discs on the board."""

from lilyflip.engine import solve_position
from lilyflip.ideas.parts.goal import Squares
from lilyflip.rules import Color, Game, Position, Scoring
from lilyflip.threads import Cancel


def margin_of(position: Position, player: Color, cancel: Cancel | None = None) -> int:
    """By how many discs a side wins with perfect play."""
    score = solve_position(position, Scoring.DISCS, cancel=cancel).score
    return score if position.turn is player else -score


def perfect_line(position: Position, cancel: Cancel | None = None) -> Squares:
    """To the end of the game."""
    game = Game(position)
    while not game.is_over:
        for move in solve_position(game.position, Scoring.DISCS, cancel=cancel).line:
            game.play(move)
    return tuple(game.moves)
