"""Self-play: games of the engine against itself, as positions with the score that each turned out to have."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.kernel.python.batch import PASS
from lilyflip.kernel.units import DISC, FULL_WIDTH, INFINITY
from lilyflip.rules import Game, Position
from lilyflip.rules.position import sides

SAMPLE = np.dtype([("board", "<u8", 2), ("score", "<f4")])
"""The mover's and the opponent's discs, and the score in discs."""

Boards = NDArray[np.uint64]
Numbers = NDArray[np.int64]
Searcher = Callable[[Boards, int, Numbers], Numbers]
"""Takes boards, a depth and a guess at each score. Gives each board's score and best move, in two columns."""

_PARALLEL_START = Game(Position.empty(), ["d4", "d5", "e4", "e5"]).position
_STARTS = [(*board, kernel.moves(*board), 0) for board in map(sides, [Position.start()] * 7 + [_PARALLEL_START])]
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
    haste: float = 0.0
    """The share of moves that look only one move ahead. Such moves lead to the leaves that decide a search's score."""
    counts_down: bool = False
    """In place of haste, each move looks less far than the last, down to one. So a run ends on a search's own leaf."""
    slip_rates: tuple[float, ...] = _SLIP_RATES
    """Each game has one of these."""


class _Ply(NamedTuple):
    """One move in each game that still goes on."""

    games: Numbers
    boards: Boards
    sides: Numbers
    """1 where the first player moves, and -1 where the second does."""
    scores: Numbers
    followed: NDArray[np.bool]
    """Whether the search's move was played."""


def play_games(weights: Weights, style: Style, games: int, seed: list[int]) -> NDArray[np.void]:
    """The samples of a batch of games that the core searches."""
    search = kernel.Search(kernel.Evaluator(*weights.arguments()), _TABLE_BYTES)
    return play_with(partial(_search_each, search, style.confidence), style, games, seed)


def play_with(searcher: Searcher, style: Style, count: int, seed: list[int]) -> NDArray[np.void]:
    """The games move in step, so that a GPU can search all their positions at once."""
    chance = np.random.default_rng(seed)
    states = chance.choice(np.array(_STARTS, np.uint64), count)
    openings, slip_rates = chance.choice(_RANDOM_OPENING, count), chance.choice(style.slip_rates, count)
    close = chance.random(count) < style.close_games
    games, outlooks, plies = np.arange(count), np.zeros(count, np.int64), []

    for empties in range(60, max(style.band.start - 1, 0), -1):
        boards, movers = states[:, :2].copy(), 1 - 2 * states[:, 3].astype(np.int64)
        exact, labelled = empties <= style.exact_empties, empties in style.band
        depth = empties if exact else style.depth if labelled else style.lead_in_depth
        guesses = movers * outlooks[games]
        scores, best = searcher(boards, depth, guesses).T
        outlooks[games] = movers * scores

        # Slips are commoner in the last few moves, which would otherwise all be tidy.
        slips = chance.random(len(games)) < slip_rates[games] + 0.1 * (empties < style.exact_empties - 2)
        if not exact:
            slips = np.where(close[games], (scores > np.where(slips, 0, _RUNAWAY)) & (not labelled), slips)
        slips |= empties > 60 - openings[games]
        moves, hasty = best.copy(), chance.random(len(games)) < style.haste * labelled
        looks = (games + empties) % depth * (labelled and not exact) if style.counts_down else hasty
        for ahead in range(1, int(looks.max(initial=0)) + 1):
            shallow = looks == ahead
            moves[shallow] = searcher(boards[shallow], ahead, scores[shallow])[:, 1]
        moves[slips] = _any_squares(states[slips, 2], chance)
        if labelled:
            plies.append(_Ply(games, boards, movers, scores, moves == best))

        going = ~_step(states, moves)
        states, games = states.compress(going, 0), games[going]
        stuck = states[:, 2] == 0
        _step(passed := states[stuck], np.full(stuck.sum(), PASS))
        states[stuck] = passed
    return _labelled(plies, count, style.hindsight)


def _step(states: Boards, moves: Numbers) -> NDArray[np.bool]:
    """Make the moves, and say which games have ended."""
    ended = np.zeros(len(states), bool)
    refused = kernel.step_games(states, moves, None, np.empty((len(states), 2), np.float32), ended)
    assert refused is None, "a search chose an illegal move"
    return ended


def _any_squares(sets: Boards, chance: np.random.Generator) -> Numbers:
    skipped = chance.integers(np.bitwise_count(sets))
    for skip in range(skipped.max(initial=0)):
        sets = sets & sets - (skipped > skip)
    return np.array(np.bitwise_count(~sets & sets - 1), np.int64)


def _labelled(plies: list[_Ply], count: int, hindsight: float) -> NDArray[np.void]:
    """A label blends the search's score with the next position's label, unless another move was played."""
    outlooks, parts = np.full(count, np.nan), []
    for games, boards, movers, scores, followed in reversed(plies):
        labels = scores + hindsight * followed * np.nan_to_num(movers * outlooks[games] - scores)
        outlooks[games] = movers * labels
        parts.append(np.empty(len(games), SAMPLE))
        parts[-1]["board"], parts[-1]["score"] = boards, labels / DISC
    return np.concatenate(parts)


def _search_each(search: kernel.Search, confidence: int, boards: Boards, depth: int, guesses: Numbers) -> Numbers:
    found = []
    for (own, other), guess in zip(boards.tolist(), guesses.tolist(), strict=True):
        score, line = search_score(search, own, other, depth, guess, confidence)
        found.append((score, line[0]))
    return np.array(found, np.int64).reshape(-1, 2)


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
