"""The checkers accept what Hop says, and reject it once it is tampered with."""

from dataclasses import replace

import pytest

from lilyflip import Color, Square, parse_game
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.review.judging import judge_move
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message
from support.fact_checker import Checker
from support.fault_checker import check_judgement

# f3 and g4 leave the fewest replies, and g7 opens the diagonal to h8.
POSITION = parse_game("f5f6e6f4").position


@pytest.fixture
def values(search_finds, worths):
    worths["replies"] = 10
    return search_finds(POSITION, {"f3": 0, "g4": 0, "g7 h8": -12}, rest=-9)


def reworded(message, key=None, **changes):
    return Message(key or message.key, **{**message.arguments, **changes})


def first_name(change):
    return next(iter(change))


@pytest.mark.parametrize(
    "change",
    [
        {"squares": (Square.A1,)},
        {"count": 2},
        {"side": Color.WHITE},
        {"move": Square.G6},
        {"key": "fault.beside-corner.plain"},
    ],
    ids=first_name,
)
def test_a_false_fault_is_rejected(values, change):
    judged = judge_move(POSITION, "g7")
    check_judgement(judged, values)
    with pytest.raises(AssertionError):
        check_judgement(replace(judged, sentences=(reworded(*judged.sentences, **change),)), values)


@pytest.mark.parametrize(
    "change",
    [{"line": (Square.G7,)}, {"side": Color.BLACK}, {"squares": Square.A1.bit}, {"payoff": Payoff.WEDGE}],
    ids=first_name,
)
def test_a_false_proof_is_rejected(values, change):
    judged = judge_move(POSITION, "g7")
    proof = judged.showing.proof._replace(**change)
    with pytest.raises(AssertionError):
        check_judgement(replace(judged, line=proof.line, showing=judged.showing._replace(proof=proof)), values)


@pytest.mark.parametrize(
    "change",
    [
        {"candidates": (Square.F3,)},
        {"idea": IDEAS["tempo"]},
        {"drawing": ()},
        {"move": Square.G4},
        {"nudge": Message("hint.centre.nudge", side=Color.BLACK)},
        {"afterword": (Message("fault.ending.win_later", side=Color.BLACK, count=2),)},
    ],
    ids=first_name,
)
def test_a_hint_whose_parts_disagree_is_rejected(values, change):
    advice = advise(POSITION)
    Checker(POSITION).check_hint(advice, values)
    with pytest.raises(AssertionError):
        Checker(POSITION).check_hint(advice._replace(**change), values)


def test_a_corner_that_is_given_away_in_silence_is_rejected(search_finds):
    values, advice = search_finds(POSITION, {"g7": 9}, rest=0), advise(POSITION)
    with pytest.raises(AssertionError, match="in silence"):
        Checker(POSITION).check_hint(advice._replace(reasons=advice.reasons[:1]), values)


def test_an_illegal_line_is_rejected(search_finds):
    with pytest.raises(AssertionError):
        Checker(POSITION, search_finds(POSITION, {"f3 h8": 0}))


def test_an_unknown_kind_is_rejected(values):
    checker, advice = Checker(POSITION, values), advise(POSITION)
    with pytest.raises(KeyError):
        checker.check_reason(checker.moves["f3"], reworded(advice.sentences[1], "hint.new.plain"), advice.drawing)
