"""Files as people really have them, each against its right reading in `inputs/expected.json`."""

import json
from pathlib import Path

import pytest

from lilyflip import Position, read_games

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_right_reading(name):
    errors = []
    games = list(read_games(INPUTS / name, errors.append))
    assert not errors or EXPECTED[name].get("may_report")
    for game, expected in zip(games, EXPECTED[name]["games"], strict=True):
        found = {"start": str(game.start), "moves": game.transcript(), "black": game.black, "white": game.white}
        found["winner"] = game.result and game.result.winner
        assert found == found | {"start": str(Position.start()), "moves": ""} | expected
