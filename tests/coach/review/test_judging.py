"""Why not here, and Warn me: the verdict on one move, and that every word of it is true."""

import re

import pytest

import lilyflip as lf
from lilyflip.coach.review import judging
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.try_again import try_again
from lilyflip.coach.scores import chances
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.ideas.syllabus import Knowledge
from lilyflip.rules import Scoring
from lilyflip.service.what_if import WarningRequest, warning
from lilyflip.service.work import Work
from support.boards import names, positions_with, sketch
from support.fault_checker import check_judgement
from support.words import said

AFTER_F5 = lf.Position.start().play("f5")
# Black's g7 opens the diagonal to h8.
TEMPTING_G7 = lf.Game(moves=["f5", "f6", "e6", "f4"]).position


@pytest.fixture
def steady_chances(monkeypatch):
    monkeypatch.setattr(chances, "_shipped_scales", lambda: {4: 10})


@pytest.mark.usefixtures("steady_chances")
@pytest.mark.parametrize(
    ("best", "played", "exact", "verdict"),
    [
        (0, 0, False, "best"),
        (0, -3, False, "good"),
        (0, -3.5, False, "slip"),
        (0, -6, False, "mistake"),
        (0, -12, False, "blunder"),
        (10, -64, False, "blunder"),
        (60, 40, False, "slip"),
        (-40, -60, False, "slip"),
        (6, 4, True, "good"),
        (2, 0, True, "mistake"),
        (0, -2, True, "mistake"),
        (30, 2, True, "mistake"),
        (-2, -30, True, "mistake"),
        (8, -8, True, "blunder"),
    ],
)
def test_the_verdict_follows_the_winning_chances(search_finds, best, played, exact, verdict):
    search_finds(AFTER_F5, {"f6 e6": best, "f4 e3": played}, exact)
    judged = judge_move(AFTER_F5, "f4")
    check_judgement(judged, judging.weigh_moves(AFTER_F5))
    assert (judged.verdict, judged.loss, judged.exact) == (verdict, best - played, exact)
    assert bool(warning(WarningRequest(moves=("f5",), square="f4"), Work())) == (verdict in ("mistake", "blunder"))


def test_a_solved_move_says_how_the_result_changes(search_finds):
    search_finds(AFTER_F5, {"f6": 4, "f4": -6}, exact=True)
    assert said(judge_move(AFTER_F5, "f4").sentences).endswith("That turns a win into a loss.")


def test_the_move_to_show_is_teach_mes_and_try_again_accepts_its_equals(search_finds):
    search_finds(TEMPTING_G7, {"g7": 0.4, "g5": 0, "g6": -9})
    judged = judge_move(TEMPTING_G7, "g6")
    assert judged.best is lf.hint(TEMPTING_G7).move is lf.Square.G5
    assert names(judged.fine) == "g7 g5"


def test_a_refused_try_names_its_fault_unless_that_names_the_answer(search_finds):
    search_finds(TEMPTING_G7, {"g5": 0, "g7 h8": -20})
    assert names(try_again(TEMPTING_G7, lf.Square.G7, Scoring.DISCS).squares) == "h8"
    corner_free = sketch("- O X\n-\n-\n- - - O X\n-\n- - - O O")
    search_finds(corner_free, {"a1": 0, "c4": -20})
    assert "a1" in said(judge_move(corner_free, "c4").sentences)
    refusal = try_again(corner_free, lf.Square.C4, Scoring.DISCS)
    assert (refusal.accepted, refusal.squares, "a1" in said(refusal.sentences)) == (False, (), False)


@pytest.mark.parametrize(
    ("hop", "taker"), [("white", "(I can|lets me)"), ("black", "(you can|lets you)"), (None, "Pink")]
)
def test_hop_knows_whose_move_it_was(search_finds, hop, taker):
    search_finds(TEMPTING_G7, {"g5": 0, "g7 h8": -20})
    judged = judge_move(TEMPTING_G7, "g7")
    assert re.search(f"{taker}.* take the corner h8", said(judged.sentences, hop=hop))
    assert (judged.topic, names(judged.line)) == ("corners", "g7 h8")


@pytest.mark.parametrize(
    ("knows", "kind", "lesson"), [([], "many-replies", "choices"), (["waiting-moves"], "tempo", "waiting-moves")]
)
def test_a_fault_is_told_with_an_idea_that_the_player_knows(search_finds, worths, knows, kind, lesson):
    worths |= {"replies": 2, "new-replies": 20}
    values = search_finds(TEMPTING_G7, {"f3": 0}, rest=-8)
    judged = judge_move(TEMPTING_G7, "d3", knowledge=Knowledge.of(knows))
    check_judgement(judged, values)
    assert (judged.kind, judged.topic) == (kind, lesson)


@pytest.mark.parametrize("tournament", [True, False])
def test_the_last_moves_are_judged_exactly(tournament):
    for position in positions_with(2, 6) + positions_with(5, 6):
        scoring = Scoring.from_flag(tournament)
        for move in position.legal_moves():
            judged = judge_move(position, move, scoring)
            assert judged.exact
            check_judgement(judged, weigh_moves(position, scoring), tournament)


@pytest.mark.parametrize("position", [lf.Position.start(), lf.Position.empty().play("d4")])
def test_no_opening_move_is_faulted(position):
    assert {judge_move(position, move).verdict for move in position.legal_moves()} == {"best"}


@pytest.mark.parametrize(
    ("position", "move", "error"),
    [(AFTER_F5, "a1", lf.IllegalMoveError), (AFTER_F5, "z9", lf.NotationError), (sketch("X X"), "c1", lf.NoMoveError)],
)
def test_only_a_legal_move_can_be_judged(position, move, error):
    with pytest.raises(error):
        judge_move(position, move)


def test_chances_are_even_at_level_and_rise_with_the_score():
    for empties in range(65):
        low, level, high = (chances.winning_chance(score, empties) for score in (-8, 0, 8))
        assert 0 <= low < level == 0.5 < high == pytest.approx(1 - low)


def test_a_chances_file_from_another_release_is_refused():
    with pytest.raises(lf.ReversiError, match="version 2"):
        chances.read_scales('{"version": 2}')
