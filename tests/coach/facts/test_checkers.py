"""The checkers accept what Hop says, and reject it once it is tampered with."""

from dataclasses import replace

import pytest

from lilyflip import Color, Square
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.review.judging import judge_move
from lilyflip.language import Message
from support.boards import sketch
from support.fact_checker import Checker
from support.fault_checker import check_judgement

POSITION = sketch("""
    - - - - - -
    - - O X - -
    - - O - - -
    - - - - - -
    - - - O X -
""")


@pytest.fixture
def values(search_finds):
    return search_finds({"c5": 0, "b4": -1, "b2 a1": -20})


def reworded(message, key=None, **changes):
    return Message(key or message.key, **{**message.arguments, **changes})


@pytest.mark.parametrize(
    "change",
    [
        {"squares": (Square.H8,)},
        {"count": 2},
        {"instead": 1},
        {"side": Color.WHITE},
        {"move": Square.B4},
        {"key": "fault.gives-corner.later"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_false_fault_is_rejected(values, change):
    judged = judge_move(POSITION, "b2")
    fault, cost = judged.sentences
    assert fault.key == "fault.gives-corner.now"
    check_judgement(judged, values)
    with pytest.raises(AssertionError):
        Checker(POSITION, values).check_fault("b2", "c5", reworded(fault, **change))
    with pytest.raises(AssertionError):
        check_judgement(replace(judged, sentences=(reworded(fault, **change), cost)), values)


def test_a_false_cost_is_rejected(values):
    judged = judge_move(POSITION, "b2")
    fault, cost = judged.sentences
    with pytest.raises(AssertionError):
        check_judgement(replace(judged, sentences=(fault, reworded(cost, count=19))), values)


@pytest.mark.parametrize(
    "change",
    [
        {"line": (Square.B2, Square.H8)},
        {"line": (Square.B2,)},
        {"side": Color.BLACK},
        {"squares": Square.H8.bit},
        {"payoff": Payoff.WEDGE},
    ],
    ids=["illegal", "cut short", "side", "squares", "payoff"],
)
def test_a_false_proof_is_rejected(values, change):
    judged = judge_move(POSITION, "b2")
    proof = judged.showing.proof._replace(**change)
    with pytest.raises(AssertionError):
        check_judgement(replace(judged, line=proof.line, showing=judged.showing._replace(proof=proof)), values)


@pytest.mark.parametrize("change", [{"squares": (Square.H8,)}, {"value": 2}], ids=["squares", "value"])
def test_a_false_reason_is_rejected(values, change):
    advice, checker = advise(POSITION), Checker(POSITION)
    checker.check_hint(advice, values)
    (point, (opener, _)), *others = advice.reasons
    false = point._replace(fact=replace(point.fact, **change))
    with pytest.raises(AssertionError):
        checker.check_hint(advice._replace(reasons=((false, (opener, false.message(POSITION))), *others)), values)


def test_a_reason_for_another_move_is_rejected(values):
    advice = advise(POSITION)
    with pytest.raises(AssertionError):
        Checker(POSITION, values).check_reason("b2", advice.sentences[1])


def test_an_illegal_line_is_rejected(search_finds):
    with pytest.raises(AssertionError):
        Checker(POSITION, search_finds({"c5 h8": 0, "b4": -1, "b2": -20}))


def test_an_unknown_kind_is_rejected(values):
    reason = advise(POSITION).sentences[1]
    with pytest.raises(KeyError):
        Checker(POSITION, values).check_reason("c5", reworded(reason, "hint.new-idea.plain"))
