"""Games between any two ways of choosing a move, for measuring them."""

from collections.abc import Callable
from random import Random

from lilyflip.opponents.creatures import Mind
from lilyflip.opponents.ladder import Opponent, ladder_move
from lilyflip.rules import Color, Position, Scoring, Square

Player = Callable[[Position, Random], Square]

_SLIPS = 0.1


def as_player(opponent: Opponent) -> Player:
    return lambda position, chance: ladder_move(position, opponent, Scoring.DISCS, chance.getrandbits(32))


def with_habit(mind: Mind, pull: float) -> Player:
    return lambda position, chance: mind.move(position, pull, Scoring.DISCS, chance)


def learner(mind: Mind) -> Player:
    """It has no habit, but moves at random one time in ten."""
    thought = with_habit(mind, 0)
    return lambda position, chance: (
        chance.choice(position.legal_moves()) if chance.random() < _SLIPS else thought(position, chance)
    )


def margin_between(player: Player, opponent: Player, number: int, seed: object) -> int:
    """Of one game. The player is Black if its number is even."""
    chance, position, color = Random(f"{seed} {number}"), Position.start(), list(Color)[number % 2]
    while not position.is_over:
        legal = position.legal_moves()
        position = position.play(
            (player if position.turn is color else opponent)(position, chance) if legal[1:] else legal[0]
        )
    return position.count(color) - position.count(color.opponent)


def score_between(player: Player, opponent: Player, games: int, seed: object) -> float:
    """The player's share of the points."""
    margins = [margin_between(player, opponent, number, seed) for number in range(games)]
    return sum((each > 0) + (each == 0) / 2 for each in margins) / games
