"""Scores are corrected by the weights file's calibration, and are then true on average."""

from random import Random
from statistics import fmean, linear_regression

import pytest

import lilyflip as lf
from lilyflip.engine import Limits, best_move, value_moves
from lilyflip.engine.evaluation.calibration import UNCALIBRATED
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.engine.search.coaching import values_to_explain
from lilyflip.engine.search.schedule import Iteration
from lilyflip.engine.search.session import open_session
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.kernel.units import DISC
from lilyflip.rules import Scoring
from support.environment import require_compiled
from support.games import DRAW

POSITIONS = lf.Game(moves=DRAW).positions


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    """Each move's score with no calibration, and with one that adds a quarter and then two discs."""
    files = [tmp_path_factory.mktemp("weights") / "weights.bin" for _ in range(2)]
    for file, table in zip(files, (UNCALIBRATED, bytes([64, 16]) * 65 * 65), strict=True):
        Weights.read(SHIPPED)._replace(calibration=table).write(file)

    def search(position, limits):
        found = (value_moves(position, limits, Scoring.DISCS, kept=KeptSearch(1, file)).values for file in files)
        return [{value.move: value.score for value in values} for values in found]

    return search


def test_an_estimate_is_moved_along_the_files_line(scores):
    raw, corrected = scores(POSITIONS[20], Limits(3))
    assert corrected == pytest.approx({move: 1.25 * score + 2 for move, score in raw.items()}, abs=1 / 16)


@pytest.mark.parametrize(
    ("position", "limits"),
    [
        (POSITIONS[54], Limits()),
        (POSITIONS[20], Limits(3, rough=True)),
        (lf.Position.from_string("XO-O----" + "-" * 48 + "-------O X"), Limits(4)),
    ],
    ids=["solved", "a learner's level", "the game ends within the search"],
)
def test_other_scores_are_left_alone(scores, position, limits):
    raw, corrected = scores(position, limits)
    assert raw
    assert corrected == raw


@pytest.mark.parametrize("played", [10, 30])
def test_a_move_reaches_its_calibrated_score_and_no_more(played):
    position, iteration = POSITIONS[played], Iteration(3)
    with open_session(position, Limits(3), Scoring.DISCS) as session:
        for value in value_moves(position, Limits(3), Scoring.DISCS).values:
            bars = (round(value.score * DISC) + more for more in (0, 1))
            assert [session.reaches(position, value.move, iteration, bar) for bar in bars] == [True, False]


def test_the_start_is_judged_near_the_draw_that_it_is():
    assert all(abs(lf.analyse(lf.Position.start(), depth)[0].score) <= 1 for depth in range(1, 6))


def test_the_coach_and_the_analysis_give_a_move_the_same_score_at_the_same_depth():
    values = values_to_explain(POSITIONS[20], 1, Scoring.DISCS)
    analysed = value_moves(POSITIONS[20], Limits(values[0].depth), Scoring.DISCS).values
    assert [(each.move, each.score) for each in values] == [(each.move, each.score) for each in analysed]


@pytest.mark.slow
def test_the_shipped_scores_are_the_right_size_and_true_on_average_at_odd_and_even_depths():
    require_compiled()
    chance, positions = Random(1), []
    while len(positions) < 3000:
        position = lf.Position.start()
        while position.empties > 16 and not position.is_over:
            # The search under test must not choose the moves, or it would pick positions for its own errors.
            player = Limits(chance.randint(2, 5), rough=True)
            searched = position.empties <= 52 and best_move(position, player, Scoring.TOURNAMENT)
            position = position.play(searched.move if searched else chance.choice(position.legal_moves()))
        positions += [] if position.is_over else [position]
    truths = [lf.solve(position).score for position in positions]
    scores = {depth: [lf.analyse(position, depth)[0].score for position in positions] for depth in (1, 2, 5, 6)}
    biases = {depth: fmean(each) - fmean(truths) for depth, each in scores.items()}
    assert max(map(abs, biases.values())) < 0.3
    assert abs(biases[1] - biases[2]) < 0.3
    assert abs(biases[5] - biases[6]) < 0.3
    assert all(linear_regression(each, truths).slope == pytest.approx(1, abs=0.03) for each in scores.values())
