"""The coach and the checker find the same merits and faults in random games, along random lines."""

import random

import pytest

from lilyflip import Game
from lilyflip.coach.facts.faults import TEACHINGS
from lilyflip.coach.facts.kinds import Fault
from support.boards import careless_game
from support.ideas import faults_of, merits_of
from support.naive.faults import FAULTS, IDEAS

LONGEST_LINE = 12


def random_line(position, move, rng):
    game, line = Game(position, [move]), [move]
    while not game.is_over and len(line) < LONGEST_LINE:
        line.append(rng.choice(game.position.legal_moves()))
        game.play(line[-1])
    return list(map(str, line))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 7))])
def test_the_coach_and_the_checker_agree(seed):
    rng, kinds = random.Random(seed), set()
    for position in careless_game(seed).positions:
        if len(moves := position.legal_moves()) > 1 and not position.is_placing:
            line, other = (random_line(position, move, rng) for move in rng.sample(moves, 2))
            facts = *merits_of(position, line), *faults_of(position, line, other, position.empties <= LONGEST_LINE)
            kinds |= {fact.kind for fact in facts}
    assert len(kinds) >= 25


def test_the_checker_knows_every_kind_of_fault():
    assert set(FAULTS) == set(Fault) - {Fault.NONE}
    assert set(IDEAS) == set(TEACHINGS)
