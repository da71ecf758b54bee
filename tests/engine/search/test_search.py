"""A search returns its whole result."""

import threading
from itertools import pairwise

import pytest

from lilyflip import CancelledError, Game
from lilyflip.engine import Analysis, Limits, best_move, value_moves
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.rules import Scoring
from support.environment import require_compiled
from support.games import DRAW, WIPEOUT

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


@pytest.mark.parametrize("threads", [1, 2])
def test_a_kept_table_saves_work_and_changes_no_exact_score(threads):
    require_compiled()
    game, kept = Game(moves=DRAW[:44]), KeptSearch(threads)
    saved = []
    while game.position.empties > 10:
        fresh, again = (best_move(game.position, Limits(), Scoring.DISCS, kept=each) for each in (None, kept))
        assert again.analysis.values[0].score == fresh.analysis.values[0].score
        saved.append(fresh.analysis.nodes - again.analysis.nodes)
        game.play(again.move)
    assert sum(saved[1:]) > 0


def test_a_kept_table_outlasts_the_range_of_its_stamps_and_a_change_of_scoring():
    kept, ending = KeptSearch(), Game(moves=WIPEOUT[:-1]).position
    for count in range(600):
        scoring, score = (Scoring.DISCS, 13) if count > 590 else (Scoring.TOURNAMENT, 64)
        assert best_move(ending, Limits(depth=3), scoring, kept=kept).analysis.values[0].score >= score
    assert best_move(ending, Limits(depth=1), Scoring.DISCS, kept=kept).analysis.values[0].score < 64


def test_a_better_move_from_an_unfinished_iteration_is_played():
    require_compiled()
    changed = 0
    for position in Game(moves=DRAW).positions[10:34]:
        heard = []
        best_move(position, Limits(nodes=60_000), Scoring.DISCS, progress=heard.append)
        for before, after in pairwise(heard[5:]):
            if before.values[0].move is not after.values[0].move:
                last = []
                limits = Limits(nodes=after.nodes - (after.nodes - before.nodes) // 5)
                chosen = best_move(position, limits, Scoring.DISCS, progress=last.append)
                assert not chosen.analysis.values[0].exact
                changed += (
                    last[-1].depth < after.depth and chosen.move is after.values[0].move is not last[-1].values[0].move
                )
    assert changed
