"""Show why: the steps of a hint or a verdict run until the promised thing has happened, and say so."""

import re

import pytest

from lilyflip import Square
from lilyflip.coach.scores import search
from lilyflip.engine import MoveValue
from lilyflip.service.coach import HintRequest, hint
from lilyflip.service.what_if import VerdictRequest, why_not
from lilyflip.service.work import Work
from support.games import moves_of

UNBALANCED_EDGE = "--XXXXX-X-XXOO---XOOXXXXOOXOXOXXOOXOOXXX-XXOXOXXX-XXOX-X--XXXXX- O"


@pytest.fixture
def lines_are(monkeypatch):
    def are(scores):
        lines = {tuple(map(Square.parse, line.split())): score for line, score in scores.items()}
        values = [MoveValue(line[0], score, False, line, len(line)) for line, score in lines.items()]
        monkeypatch.setattr(search, "weigh_moves", lambda *_: values)

    return are


def played(steps):
    return [step.last.square for step in steps]


def marked(drawing):
    return {square for shape in drawing for square in shape.squares}


def test_a_hints_steps_run_until_the_promised_corner_is_won():
    view = hint(HintRequest(start=UNBALANCED_EDGE), Work())
    assert (view.idea, played(view.steps)[:3], played(view.steps)[-1]) == ("unbalanced-edge", ["g2", "h1", "h2"], "h8")
    assert view.steps[-1].discs["h8"] == "white"
    assert ["the corner h8 is" in step.text for step in view.steps] == [False] * (len(view.steps) - 1) + [True]
    assert "h8" in marked(view.drawing) & marked(view.steps[-1].drawing)
    assert not re.search(r"[a-h][1-8]", view.nudge)


def test_a_corner_that_is_expected_to_fall_is_shown_falling(lines_are):
    lines_are({"g5 g6": 0, "g7 h8 e3 d3": -20})
    view = why_not(VerdictRequest(moves=tuple(moves_of("f5f6e6f4")), square="g7"), Work())
    assert (view.squares, played(view.steps)) == (["h8"], ["g7", "h8"])
    assert "the corner h8 is" in view.steps[-1].text


def test_a_corner_that_is_only_at_risk_is_named_at_once(lines_are):
    lines_are({"f3 f4 g5 d1": -6, "b1 f3 c4 b3": -15})
    view = why_not(VerdictRequest(moves=tuple(moves_of("d3e3f2c2d2c3")), square="b1"), Work())
    assert (view.squares, played(view.steps)) == (["a1"], ["b1"])
    assert "a1" in view.steps[-1].text
    assert "a1" in marked(view.steps[-1].drawing)


def test_the_ideas_that_a_request_has_heard_reach_hop(lines_are):
    lines_are({"g5": 0, "g6": -8})
    moves = tuple(moves_of("f5f6e6f4"))
    first = hint(HintRequest(moves=moves), Work())
    second = hint(HintRequest(moves=moves, heard=(first.idea,)), Work())
    assert (first.idea, "mobility" in first.text, "mobility" in second.text) == ("mobility", False, True)
    assert " ".join(reason.text for reason in second.reasons) == second.text
