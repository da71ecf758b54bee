"""The search's values as text: they come back the same, and nothing else is taken for them."""

from dataclasses import replace

import pytest

from lilyflip import Game, Position
from lilyflip.coach.scores import packed, search
from lilyflip.rules import Scoring
from support.games import DRAW, WIPEOUT

MIDDLE = Game(None, DRAW[:24]).position
GAMES = [Game(None, DRAW), Game(None, WIPEOUT), Game(Position.empty(), ["d4", "e4", "d5", "e5"])]


@pytest.mark.parametrize("game", GAMES, ids=["draw", "wipeout", "victorian"])
def test_every_position_of_a_game_comes_back_as_it_was(game):
    for position in game.positions[:-1]:
        values, key = search.weigh_moves(position), packed.key_for(position, Scoring.TOURNAMENT, deep=False)
        text = packed.pack(key, values)
        assert (packed.key_in(text), repr(packed.unpack(text, position))) == (key, repr(list(values)))
        assert len(text) <= packed.LONGEST


def test_any_changed_or_missing_letter_is_noticed():
    text = packed.pack(packed.key_for(MIDDLE, Scoring.DISCS, deep=False), search.weigh_moves(MIDDLE))
    for place in range(len(text)):
        for letter in ("", "é", "\ud800", "B" if text[place] == "A" else "A"):
            assert packed.key_in(text[:place] + letter + text[place + 1 :]) is None


@pytest.mark.parametrize(
    "forge",
    [
        lambda values: [],
        lambda values: values[1:],
        lambda values: [*values, values[-1]],
        lambda values: values[::-1],
        lambda values: [replace(values[0], line=values[0].line[:1] * 2), *values[1:]],
        lambda values: [replace(values[0], line=()), *values[1:]],
        lambda values: [replace(values[0], score=65.0), *values[1:]],
        lambda values: [replace(values[0], score=float("nan")), *values[1:]],
    ],
)
def test_values_that_no_search_gives_are_refused(forge):
    assert packed.unpack(packed.pack("0" * 10, forge(list(search.weigh_moves(MIDDLE)))), MIDDLE) is None


def test_the_key_changes_with_all_that_the_values_depend_on(monkeypatch, tmp_path):
    def key():
        packed._sources.cache_clear()
        return packed.key_for(MIDDLE, Scoring.DISCS, deep=False)

    keys = [key(), packed.key_for(MIDDLE, Scoring.TOURNAMENT, False), packed.key_for(MIDDLE, Scoring.DISCS, True)]
    keys.append(packed.key_for(Position.start(), Scoring.DISCS, deep=False))
    weights = packed.weights.Weights.read(packed.weights.SHIPPED)
    weights.without_network().write(tmp_path / "other")
    changes = [
        (search, "NODES", search.NODES + 1),
        (packed.weights, "SHIPPED", tmp_path / "other"),
        (packed.book, "SHIPPED", tmp_path / "other"),
        (packed.lilyflip, "__version__", "99"),
    ]
    for change in changes:
        with monkeypatch.context() as patch:
            patch.setattr(*change)
            keys.append(key())
    assert key() == keys[0]
    assert len(set(keys)) == len(keys)
