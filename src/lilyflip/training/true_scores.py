"""Positions as people reach them, each with its true score. The calibration is fitted to these."""

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.engine.search.schedule import MIDGAME_CONFIDENCE
from lilyflip.kernel.units import DISC, FULL_WIDTH
from lilyflip.rules import Position
from lilyflip.rules.position import sides
from lilyflip.rules.square import SQUARES
from lilyflip.training.selfplay import SAMPLE, search_score

FEWEST_EMPTIES, MOST_EMPTIES = 6, 52
"""Earlier positions are few, so their chance results would pass for a bias."""

_RANDOM_OPENING = range(2, 9)
# A game's players look up to this many moves ahead. In two games of three they use the tables alone.
_SKILLS = (2, 4, 6, 8, 8)
# The leader slips now and then, and often when far ahead, which keeps most games open.
_SLIP_RATE, _RUNAWAY_SLIP_RATE, _RUNAWAY = 0.04, 0.3, 16 * DISC
_CAREFUL_DEPTH = 12
_TABLE_BYTES = 1 << 23


def find(weights: Weights, seed: list[int], count: int, solve_from: int) -> NDArray[np.void]:
    """Each position comes from a game of its own, so that no two share their luck."""
    chance = np.random.default_rng(seed)
    rough, refined = (kernel.Evaluator(*each.arguments()) for each in (weights.without_network(), weights))
    players = [kernel.Search(each, 1 << 18) for each in (rough, rough, refined)]
    judge = kernel.Search(refined, _TABLE_BYTES)
    found: list[tuple[tuple[int, int], float]] = []
    while len(found) < count:
        player = players[chance.integers(len(players))]
        position = _reached(player, int(chance.integers(FEWEST_EMPTIES, MOST_EMPTIES + 1)), chance)
        if not position.is_over:
            found.append((sides(position), _truth(judge, position, solve_from) / DISC))
    return np.array(found, SAMPLE)


def _reached(player: kernel.Search, empties: int, chance: np.random.Generator) -> Position:
    """A strong player's moves are those that are better than they look, which would pass for a bias in the scores."""
    position, opening, skill = Position.start(), chance.choice(_RANDOM_OPENING), chance.choice(_SKILLS)
    player.reset(True, 1)
    while position.empties > empties and not position.is_over:
        depth = int(chance.integers(skill // 2, skill + 1))
        score, line = search_score(player, *sides(position), depth, 0, MIDGAME_CONFIDENCE)
        slip_rate = _RUNAWAY_SLIP_RATE if score > _RUNAWAY else _SLIP_RATE * (score > 0)
        slips, legal = position.empties > 60 - opening or chance.random() < slip_rate, position.legal_moves()
        position = position.play(legal[chance.integers(len(legal))] if slips else SQUARES[line[0]])
    return position


def _truth(judge: kernel.Search, start: Position, solve_from: int) -> int:
    """The exact score, or else that of careful play from here. Such play is solved a little later, to save time."""
    judge.reset(True, 1)
    position, score = start, 0
    last = solve_from if start.empties <= solve_from else solve_from - 4
    while not position.is_over:
        for depth in range(2, min(_CAREFUL_DEPTH, max(position.empties - 8, 2)) + 1, 2):
            score, line = search_score(judge, *sides(position), depth, score, MIDGAME_CONFIDENCE)
        if position.empties <= last:
            for confidence in (MIDGAME_CONFIDENCE, FULL_WIDTH):
                score, _ = search_score(judge, *sides(position), position.empties, score, confidence)
            break
        position, score = position.play(SQUARES[line[0]]), -score
    else:
        score = search_score(judge, *sides(position), 0, 0)[0]
    return score if position.turn is start.turn else -score
