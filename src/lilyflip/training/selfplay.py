"""Self-play: games of the engine against itself, as positions with the score that each turned out to have."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.kernel.units import DISC, FULL_WIDTH, INFINITY
from lilyflip.rules import Game, Position, squares_of
from lilyflip.rules.position import sides

SAMPLE = np.dtype([("board", "<u8", 2), ("score", "<f4")])
"""The mover's and the opponent's discs, and the score in discs."""

_PARALLEL_START = Game(Position.empty(), ["d4", "d5", "e4", "e5"]).position
_STARTS = [sides(Position.start())] * 7 + [sides(_PARALLEL_START)]
# Games open with a few random moves, and most have slips later: searches and beginners both reach odd positions.
_RANDOM_OPENING = (4, 6, 8, 8, 10, 10, 12, 14, 16, 20)
_SLIP_RATES = (0.0, 0.0, 0.02, 0.04, 0.04, 0.08, 0.15, 0.4)
# A close game has its slips before the band. They are the leader's, who always slips when this far ahead.
_RUNAWAY = 14 * DISC
_TABLE_BYTES = 1 << 18


@dataclass(frozen=True)
class Style:
    """How a generation's games are played and labelled."""

    depth: int
    exact_empties: int
    hindsight: float
    """How much of a label comes from the next position's label, and not from the search here."""
    confidence: int = FULL_WIDTH
    band: range = range(65)
    """The numbers of empties that are labelled. A game hurries to the band, and stops below it."""
    close_games: float = 0.0
    """The share of games that are kept close, as games between equals are."""
    lead_in_depth: int = 3
    """For the moves before the band."""


def play_games(weights: Weights, style: Style, games: int, seed: str) -> NDArray[np.void]:
    """The samples of a batch of games."""
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), _TABLE_BYTES)
    chance = random.Random(seed)
    return np.array([sample for _ in range(games) for sample in _play_game(search, style, chance)], SAMPLE)


def _play_game(search: kernel.Search, style: Style, chance: random.Random) -> list[tuple[tuple[int, int], float]]:
    search.reset(True, 1)
    own, other = chance.choice(_STARTS)
    opening, slip_rate = chance.choice(_RANDOM_OPENING), chance.choice(_SLIP_RATES)
    close = chance.random() < style.close_games
    side, score = 1, 0
    perfect: list[int] = []
    # For each move: the board, who moved, the search's score, and whether its move was played.
    record: list[tuple[tuple[int, int], int, int, bool]] = []

    while (legal := kernel.moves(own, other)) or kernel.moves(other, own):
        empties = 64 - (own | other).bit_count()
        if empties < style.band.start:
            break
        if legal:
            line = perfect
            if empties <= style.exact_empties:
                score, line = (score, line) if line else search_score(search, own, other, empties, score)
            else:
                depth = style.depth if empties in style.band else style.lead_in_depth
                score, line = search_score(search, own, other, depth, score, style.confidence)
            if close and empties > style.exact_empties:
                slips = score > (0 if chance.random() < slip_rate else _RUNAWAY) and empties not in style.band
            else:
                # Slips are commoner in the last few moves, which would otherwise all be tidy.
                slips = chance.random() < slip_rate + 0.1 * (empties < style.exact_empties - 2)
            move = chance.choice(squares_of(legal)) if slips or empties > 60 - opening else line[0]
            if empties in style.band:
                record.append(((own, other), side, score, move == line[0]))
            perfect = line[1:] if move == line[0] and empties <= style.exact_empties else []
            flipped = kernel.flips(own, other, move)
            own, other = own | flipped | 1 << move, other ^ flipped
        own, other, side, score = other, own, -side, -score

    samples = []
    outlook = None
    for board, mover, score, followed in reversed(record):
        label = float(score)
        if followed and outlook is not None:
            label += style.hindsight * (mover * outlook - score)
        outlook = mover * label
        samples.append((board, label / DISC))
    return samples


def search_score(
    search: kernel.Search, own: int, other: int, depth: int, guess: int, confidence: int = FULL_WIDTH
) -> tuple[int, list[int]]:
    """A search, first within a window round the guess."""
    alpha, beta = max(guess - 4 * DISC, -INFINITY), min(guess + 4 * DISC, INFINITY)
    while True:
        found = search.run(own, other, depth, alpha, beta, confidence, None)
        assert found is not None, "a search without limits cannot be stopped"
        if alpha < found[0] < beta:
            return found
        alpha, beta = (-INFINITY, beta) if found[0] <= alpha else (alpha, INFINITY)
