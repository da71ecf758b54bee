from random import Random

from lilyflip.arena.sparring import SPARRING
from support.boards import names, sketch


def choices(player, diagram):
    return names(sorted({SPARRING[player](sketch(diagram), Random(seed)) for seed in range(30)}))


CORNER_OR_THREE = """
    - O X - -
    - - - - -
    - - - - -
    X O O O -
"""


def test_random_plays_anything():
    assert choices("random", CORNER_OR_THREE) == "a1 e4"


def test_greedy_flips_most():
    assert choices("greedy", CORNER_OR_THREE) == "e4"


def test_tips_takes_a_corner():
    assert choices("tips", CORNER_OR_THREE) == "a1"


def test_tips_stays_away_from_an_empty_corner():
    assert choices("tips", "- - O X O -") == "f1"


def test_tips_leaves_fewest_replies():
    assert choices("tips", "O - O X O -") == "b1"
