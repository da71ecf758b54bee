"""The search's signature: its node counts on fixed positions. Only a change that is meant to alter play moves them."""

import lilyflip as lf
from lilyflip import kernel
from support.games import DRAW

POSITIONS = lf.Game(moves=DRAW).positions


def nodes_to_analyse(moves_played, **limits):
    steps = []
    lf.analyse(POSITIONS[moves_played], progress=steps.append, **limits)
    return steps[-1].nodes


def test_the_search_visits_the_same_nodes():
    depth, budget, endings, signature = (
        (10, 300_000, (42, 48), [44_879, 125_751, 200_241, 158_736, 199_420, 622_307, 12_620])
        if kernel.COMPILED
        else (3, 2000, (52, 54), [244, 559, 579, 508, 811, 367, 172])
    )
    assert signature == [
        *(nodes_to_analyse(played, depth=depth) for played in (10, 20, 30, 40)),
        nodes_to_analyse(25, nodes=budget),
        *(lf.solve(POSITIONS[played]).nodes for played in endings),
    ]
