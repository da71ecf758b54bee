"""The strength figure, and the measuring of the levels behind it."""

import json
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lilyflip import Level
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.opponents.strengths import SHIPPED, expected_margin, strength_of, strengths
from lilyflip.progress.results import GameResult
from lilyflip.progress.strength import strengths_after
from lilyflip.training.strengths import fit

RESULTS = st.tuples(st.sampled_from([*OPPONENTS, "match"]), st.integers(-64, 64), st.floats(0, 5)).map(
    lambda each: GameResult(*each)
)


def test_the_shipped_strengths_are_the_fit_of_their_matches_and_rise_up_the_ladder():
    shipped = json.loads(SHIPPED.read_text())
    margins = {tuple(map(float, pair.split(" v "))): margin for pair, margin in shipped["margins"].items()}
    assert fit(margins) == pytest.approx({float(rung): each for rung, each in shipped["rungs"].items()}, abs=2)
    assert list(strengths().values()) == sorted(set(strengths().values()))


def test_the_rungs_that_released_games_were_saved_with_keep_their_strengths():
    assert [strength_of(rung) for rung in (0, 1, 1.5, 2, 3, 4)] == [100, 291, 440, 826, 1682, 1844]


def test_the_fit_recovers_the_strengths_behind_the_margins():
    true = {4.0: 1844, 4.5: 2000, 5.0: 2300}
    found = fit({(high, low): expected_margin(true[high] - true[low]) for low, high in combinations(true, 2)})
    assert {rung: found[rung] for rung in true} == pytest.approx(true, abs=2)


@pytest.mark.parametrize("true", [200, 700, 1200])
def test_the_figure_settles_on_the_strength_that_explains_the_margins(true):
    result = GameResult(Level.MEDIUM, round(expected_margin(true - strengths()[Level.MEDIUM])))
    assert list(strengths_after([result] * 60))[-1] == pytest.approx(true, abs=30)


@given(st.lists(RESULTS, min_size=1, max_size=20))
def test_a_win_never_lowers_it_and_it_is_never_negative(results):
    figures = list(strengths_after(results))
    assert min(figures) >= 0
    assert all(now >= was for was, now, each in zip(figures, figures[1:], results[1:], strict=False) if each.margin > 0)


def test_a_rout_by_master_shows_nothing_and_nor_does_a_win_with_much_help():
    results = [
        GameResult(Level.MASTER, -60),
        GameResult(Level.HARD, 30, helps=6),
        GameResult(None, 30),
        GameResult("people", 30),
        GameResult(Level.HARD, -1, stopped=True),
    ]
    [figure] = strengths_after(results)
    assert figure <= strengths()[Level.EASY]


@pytest.mark.slow
def test_a_tiny_run_measures_a_rung_above_hard(tmp_path):
    out = tmp_path / "strengths.json"
    subprocess.run([sys.executable, "-m", "lilyflip.training", "strengths", out, "--tiny"], check=True)
    assert json.loads(out.read_text())["margins"].keys() == {"4.25 v 4.0"}
