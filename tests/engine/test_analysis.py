import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import lilyflip as lf
from support.boards import positions_with, sketch
from support.environment import require_compiled
from support.referee import perfect_score


def margin_after(position, line, tournament):
    game = lf.Game(position, line)
    assert game.is_over
    black, white = game.score(tournament)
    return black - white if position.turn is lf.Color.BLACK else white - black


@pytest.mark.parametrize("tournament", [True, False])
def test_every_move_of_an_ending_gets_its_exact_score_and_line(tournament):
    for position in positions_with(6, 12):
        values = lf.analyse(position, tournament=tournament)
        assert {value.move: value.score for value in values} == {
            move: -perfect_score(position.play(move, auto_pass=False), tournament) for move in position.legal_moves()
        }
        assert [value.score for value in values] == sorted((value.score for value in values), reverse=True)
        for value in values:
            assert value.exact
            assert margin_after(position, value.line, tournament) == value.score


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize("tournament", [True, False])
def test_a_solution_is_the_best_analysed_move_and_its_line_earns_its_score(threads, tournament):
    require_compiled()
    for position in positions_with(18, 3):
        solution = lf.solve(position, threads, tournament=tournament)
        scores = {value.move: value.score for value in lf.analyse(position, 18, tournament=tournament)}
        assert solution.score == scores[solution.move] == max(scores.values())
        assert margin_after(position, solution.line, tournament) == solution.score


def test_the_scorings_differ_when_squares_stay_empty():
    position = sketch("X O -")
    assert (lf.solve(position).score, lf.solve(position, tournament=False).score) == (64, 3)
    assert [(value.score, value.exact) for value in lf.analyse(position, 1, tournament=False)] == [(3, True)]


def test_depth_counts_the_move_and_a_pass_uses_none():
    position = sketch("""
        X O -
        - - -
        X O -
    """)
    assert not lf.analyse(position, 1)[0].exact
    best = lf.analyse(position, 2)[0]
    assert (best.score, best.exact, len(best.line)) == (64, True, 2)


def test_with_no_legal_move_there_is_still_a_score():
    must_pass, finished = sketch("X O -", turn="O"), sketch("X X X", turn="O")
    for position in (must_pass, finished):
        assert (lf.solve(position).move, lf.solve(position).score, lf.analyse(position)) == (None, -64, [])


def test_the_victorian_start_can_be_analysed():
    values = lf.analyse(lf.Position.empty(), 6)
    assert len(values) == 4
    assert len({value.score for value in values}) == 1
    assert len(lf.Game(lf.Position.empty(), values[0].line).moves) == 6


def test_the_tiniest_budget_still_gives_an_answer():
    for limit in ({"nodes": 1}, {"seconds": 1e-9}):
        assert [value.depth for value in lf.analyse(lf.Position.start(), **limit)] == [1] * 4


def test_more_nodes_see_further_and_progress_is_reported():
    reports = []
    values = lf.analyse(lf.Position.start(), nodes=20_000, progress=reports.append)
    assert [report.values[0].depth for report in reports] == list(range(1, values[0].depth + 1))
    assert values[0].depth > lf.analyse(lf.Position.start(), nodes=500)[0].depth
    assert list(reports[-1].values) == values


def test_a_result_depends_on_no_earlier_or_simultaneous_search():
    require_compiled()

    def work(position):
        return lf.analyse(position, nodes=30_000), lf.solve(position)

    positions = positions_with(15, 6)
    alone = [work(position) for position in positions]
    # Enough searches to use up the stamps with which a table forgets.
    for _ in range(300):
        lf.analyse(positions[0], 1, nodes=30_000)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, positions[::-1] * 3)) == alone[::-1] * 3


def test_little_memory_changes_no_exact_score():
    require_compiled()
    (position,) = positions_with(20, 1)
    assert lf.solve(position, memory=1).score == lf.solve(position).score


@pytest.mark.parametrize("threads", [1, 2])
def test_an_endless_search_can_be_cancelled(threads):
    cancel = threading.Event()
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(lf.CancelledError):
        lf.solve(lf.Position.start(), threads, cancel=cancel)


def test_ctrl_c_stops_an_endless_search():
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        lf.solve(lf.Position.start())


@pytest.mark.parametrize(
    "wrong", [{"depth": 0}, {"depth": 2.5}, {"nodes": -1}, {"seconds": float("nan")}, {"threads": 0}, {"memory": "1"}]
)
def test_a_bad_limit_is_named(wrong):
    with pytest.raises(lf.ReversiError, match=next(iter(wrong))):
        lf.analyse(lf.Position.start(), **wrong)


def test_a_game_is_not_a_position():
    with pytest.raises(lf.ReversiError, match=r"pass game\.position"):
        lf.solve(lf.Game())


def test_numpys_numbers_are_numbers():
    start = lf.Position.start()
    given = lf.analyse(start, np.int8(3), nodes=np.uint8(200), seconds=np.float32(99), memory=np.uint8(200))
    assert given == lf.analyse(start, 3, nodes=200, seconds=99, memory=200)
    assert lf.choose_move(start, "easy", np.int64(7)) == lf.choose_move(start, "easy", 7)
