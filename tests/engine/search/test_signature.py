"""The search's signature: its node counts on fixed positions. Only a change that is meant to alter play moves them.

Run as a program, this records the counts of the kernel in use.
"""

import json
from pathlib import Path

import lilyflip as lf
from lilyflip import kernel
from support.games import DRAW

RECORD = Path(__file__).with_name("signature.json")
POSITIONS = lf.Game(moves=DRAW).positions


def nodes_to_analyse(moves_played, **limits):
    steps = []
    lf.analyse(POSITIONS[moves_played], progress=steps.append, **limits)
    return steps[-1].nodes


def signature():
    depth, budget, endings = (10, 300_000, (42, 48)) if kernel.COMPILED else (3, 2000, (52, 54))
    return [
        *(nodes_to_analyse(played, depth=depth) for played in (10, 20, 30, 40)),
        nodes_to_analyse(25, nodes=budget),
        *(lf.solve(POSITIONS[played]).nodes for played in endings),
    ]


def test_the_search_visits_the_same_nodes():
    assert signature() == json.loads(RECORD.read_text())[kernel.SPEED]


if __name__ == "__main__":
    RECORD.write_text(json.dumps(json.loads(RECORD.read_text()) | {kernel.SPEED: signature()}, indent=2) + "\n")
