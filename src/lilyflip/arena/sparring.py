"""Sparring players: simple stand-ins for people, against which the levels are calibrated."""

from collections.abc import Callable, Sequence
from random import Random

from lilyflip.opponents.ladder import ladder_move, opponent_named
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.rules.corners import CORNER_SQUARES, empty_corner_beside

_RANDOM_OPENING = 4


def _best(moves: Sequence[Square], merit: Callable[[Square], int], chance: Random) -> Square:
    return max(moves, key=lambda move: (merit(move), chance.random()))


def _random(position: Position, chance: Random) -> Square:
    return chance.choice(position.legal_moves())


def _greedy(position: Position, chance: Random) -> Square:
    return _best(position.legal_moves(), lambda move: len(position.flips(move)), chance)


def _tips(position: Position, chance: Random) -> Square:
    """A corner if it can; else not beside an empty corner if it can; among those, the fewest replies."""
    legal = position.legal_moves()
    corners = [move for move in legal if move in CORNER_SQUARES]
    safe = [move for move in legal if not empty_corner_beside(position, move)]
    return _best(corners or safe or legal, lambda move: -len(position.play(move, False).legal_moves()), chance)


SPARRING: dict[str, Callable[[Position, Random], Square]] = {"random": _random, "greedy": _greedy, "tips": _tips}


def named_move(name: str, position: Position, chance: Random, scoring: Scoring = Scoring.TOURNAMENT) -> Square:
    """The move of a sparring player or a level."""
    if name in SPARRING:
        return SPARRING[name](position, chance)
    return ladder_move(position, opponent_named(name), scoring, chance.getrandbits(32))


def play_game(players: Sequence[str], chance: Random, random_moves: int = _RANDOM_OPENING) -> Game:
    """A whole game between two levels or sparring players, Black's first, from a few random moves."""
    game = Game()
    while not game.is_over:
        name = "random" if len(game.moves) < random_moves else players[game.position.turn == "white"]
        game.play(named_move(name, game.position, chance))
    return game
