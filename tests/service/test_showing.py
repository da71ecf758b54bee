"""Show why: the steps of a hint or a verdict run until the promised thing has happened, and say so."""

import re

import pytest

from lilyflip import Square
from lilyflip.coach.scores import search
from lilyflip.engine import MoveValue
from lilyflip.service.coach import HintRequest, hint
from lilyflip.service.what_if import VerdictRequest, why_not
from lilyflip.service.work import Work
from support.games import DRAW, moves_of

# c1 opens the way to a1.
A_CORNER_NEXT = "-O-OX---" + "-" * 16 + "---XO---" + "-" * 24 + "--XO----" + " X"


@pytest.fixture
def lines_are(monkeypatch):
    def are(scores):
        """Any other move is far worse."""
        lines = {tuple(map(Square.parse, line.split())): score for line, score in scores.items()}

        def weighed(position, *_):
            others = {(move,): -40 for move in position.legal_moves() if move not in [line[0] for line in lines]}
            return [MoveValue(line[0], score, False, line, len(line)) for line, score in (lines | others).items()]

        monkeypatch.setattr(search, "weigh_moves", weighed)

    return are


def played(steps):
    return [step.last.square for step in steps]


def marked(drawing):
    return {square for shape in drawing for square in shape.squares}


def test_a_hints_steps_run_until_the_promised_corner_is_won(lines_are):
    lines_are({"c1 c4 a1": 10, "f4": -10})
    view = hint(HintRequest(start=A_CORNER_NEXT), Work())
    assert (view.idea, played(view.steps)) == ("corner", ["c1", "c4", "a1"])
    assert view.steps[-1].discs["a1"] == "black"
    assert ["the corner a1 is" in step.text for step in view.steps] == [False, False, True]
    assert "a1" in marked(view.drawing) & marked(view.steps[-1].drawing)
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


def test_what_a_request_has_heard_and_knows_reaches_hop(lines_are):
    lines_are({"c1 c4 a1": 10, "f4": -10})
    view = hint(HintRequest(start=A_CORNER_NEXT, knows=()), Work())
    assert (view.lesson, view.is_new, view.candidates) == ("corners", False, ["c1"])
    assert "A corner is the best square" in view.steps[-1].text
    assert "A corner is the best square" not in view.text


def test_a_hint_is_shorter_once_its_idea_is_heard_and_offers_a_lesson_only_on_a_new_one():
    games = [{"moves": tuple(DRAW[:count]), "knows": ()} for count in range(4, 50, 2)]
    full = [hint(HintRequest(**game), Work()) for game in games]
    again = [
        hint(HintRequest(**game, heard=(view.idea or "",)), Work()) for game, view in zip(games, full, strict=True)
    ]
    assert again == [hint(HintRequest(**game, brief=True), Work()) for game in games]
    assert [view.move for view in again] == [view.move for view in full]
    assert sum(len(view.text) for view in again) < sum(len(view.text) for view in full)
    tips = (None, "corners", "beside-corners", "choices")
    assert [view.is_new for view in full] == [view.lesson not in tips for view in full]
