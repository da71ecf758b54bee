"""A search returns its whole result."""

import threading

import pytest

from lilyflip import CancelledError, Game
from lilyflip.engine import Analysis, Limits, best_move, value_moves
from lilyflip.rules import Scoring
from support.games import DRAW

MIDGAME = Game(moves=DRAW).positions[20]


@pytest.mark.parametrize("limits", [Limits(depth=3), Limits(nodes=3000)])
def test_the_result_is_the_last_that_a_listener_heard(limits):
    heard = []
    analysis = value_moves(MIDGAME, limits, Scoring.DISCS, progress=heard.append)
    assert analysis == heard[-1]
    assert sorted(value.move for value in analysis.values) == list(MIDGAME.legal_moves())
    assert {value.depth for value in analysis.values} == {analysis.depth}
    assert analysis.nodes > len(analysis.values)


def test_the_best_move_comes_with_its_value():
    chosen = best_move(MIDGAME, Limits(depth=3), Scoring.DISCS)
    [value] = chosen.analysis.values
    assert (value.move, chosen.analysis.depth) == (chosen.move, 3)
    assert value.score == value_moves(MIDGAME, Limits(depth=3), Scoring.DISCS).values[0].score


def test_a_finished_game_has_an_empty_analysis():
    assert value_moves(Game(moves=DRAW).position, Limits(depth=3), Scoring.DISCS) == Analysis()


def test_hurrying_keeps_what_was_found_and_cancelling_raises():
    signal = threading.Event()
    chosen = best_move(MIDGAME, Limits(nodes=10**9), Scoring.DISCS, hurry=signal, progress=lambda _: signal.set())
    assert (chosen.move, chosen.analysis.depth) == (chosen.analysis.values[0].move, 1)
    at_once = best_move(MIDGAME, Limits(), Scoring.DISCS, hurry=signal)
    assert (at_once.move, at_once.analysis) == (chosen.move, Analysis())
    with pytest.raises(CancelledError):
        best_move(MIDGAME, Limits(), Scoring.DISCS, cancel=signal)
