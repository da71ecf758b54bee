"""Derives the won, drawn and lost positions of endgame practice from its won ones."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from lilyflip.engine import Limits, value_moves
from lilyflip.puzzles.endgames import EMPTIES, PLAYER, SHIPPED, aim_for, boards_in, won_ending, write_boards
from lilyflip.puzzles.solving import margin_of
from lilyflip.rules import Position, Scoring
from lilyflip.rules.position import sides

_WANTED = {1: 10, 0: 4, -1: 10}
"""Of each size, by the sign of the margin."""
_WIDEST = 24
# A glance is seldom further off than this, so it saves solving what is no longer wanted.
_GLANCE_ERRORS = range(-4, 5)


def write_mixed_endgames(out: Path, seed: int) -> str:
    """In a shuffled order, so that a position's number says nothing of its result."""
    boards = {empties: _chosen(empties, Random(f"{seed} {empties}")) for empties in EMPTIES}
    write_boards(out, seed, boards)
    return f"{sum(map(len, boards.values()))} won, drawn and lost positions"


def _chosen(empties: int, chance: Random) -> list[str]:
    candidates, wanted, found = list(_candidates(empties)), dict(_WANTED), []
    chance.shuffle(candidates)
    for position in candidates:
        if len(position.legal_moves()) < 2 or not any(wanted.values()):
            continue
        guesses = value_moves(position, Limits(depth=4), Scoring.DISCS).values
        guess = guesses[0].score
        if abs(guess) > _WIDEST or not any(wanted[_sign(guess + error)] for error in _GLANCE_ERRORS):
            continue
        margin = margin_of(position, PLAYER)
        if not wanted[_sign(margin)] or abs(margin) > _WIDEST:
            continue
        # A middling move must fail, or the best result would take no skill.
        if margin_of(position.play(guesses[len(guesses) // 2].move), PLAYER) < aim_for(margin):
            wanted[_sign(margin)] -= 1
            found.append(f"{str(position)[:64]} {margin}")
    chance.shuffle(found)
    return found


def _candidates(empties: int) -> Iterator[Position]:
    """The defender's side of a won ending after each first move. The largest size has its own, with the turn passed."""
    size = min(empties + 1, EMPTIES[-1])
    for number in range(len(boards_in(SHIPPED, size))):
        won = won_ending(size, number)
        if size == empties:
            yield Position(*sides(won)[::-1], PLAYER)
        else:
            yield from (Position(*sides(won.play(move)), PLAYER) for move in won.legal_moves())


def _sign(margin: float) -> int:
    return (round(margin) > 0) - (round(margin) < 0)
