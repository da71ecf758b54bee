"""Teach me: which move is hinted, and to whom."""

from types import SimpleNamespace

import pytest

import lilyflip as lf
from lilyflip.coach.review.judging import judge_move
from lilyflip.ideas.syllabus import Knowledge
from support.boards import careless_game, sketch
from support.fact_checker import Checker
from support.fault_checker import check_judgement
from support.naive.rules import perfect_margin

CORNER_OR_CENTRE = sketch("- O X\n-\n-\n- - - O X\n-\n- - - O O")
AFTER_F5 = lf.Position.start().play("f5")
# Black's g7 opens the diagonal to h8.
AFTER_F4 = lf.parse_game("f5f6e6f4").position
BEGINNER, SECOND_COURSE = [], ["walls"]


def kinds(hint):
    return [reason.kind for reason in hint.reasons]


@pytest.mark.usefixtures("worths")
@pytest.mark.parametrize(
    ("knows", "exact", "centre", "corner", "move"),
    [
        (BEGINNER, False, 30, 1, "a1"),
        (BEGINNER, True, 30, 0, "a1"),
        (BEGINNER, False, -1, -30, "a1"),
        (BEGINNER, False, 5, -5, "c4"),
        (BEGINNER, True, 0, -2, "c4"),
        (["safe-discs", "no-such-lesson"], False, 30, 1, "a1"),
        (SECOND_COURSE, False, 30, 1, "c4"),
        (SECOND_COURSE, True, 62, 60, "a1"),
        (None, False, 5, 4.9, "a1"),
        (None, True, 62, 60, "c4"),
        (None, True, 4, 4, "a1"),
    ],
)
def test_who_is_told_to_take_a_corner(hint_given, knows, exact, centre, corner, move):
    hint = hint_given(CORNER_OR_CENTRE, {"c4": centre, "a1": corner}, knows, exact)
    assert str(hint.move) == move
    assert kinds(hint)[-1] == ("corner" if move == "a1" else "exception")


@pytest.mark.parametrize(
    ("knows", "corner", "is_faulted"), [(BEGINNER, 1, False), (BEGINNER, -1, True), (SECOND_COURSE, 1, True)]
)
def test_a_beginner_is_not_faulted_for_the_corner_that_they_are_told_to_take(search_finds, knows, corner, is_faulted):
    values = search_finds(CORNER_OR_CENTRE, {"c4": 30, "a1": corner})
    (judged,) = lf.review(lf.Game(CORNER_OR_CENTRE, ["a1"]), knows=knows).moves
    check_judgement(judged, values)
    assert (judged.verdict.is_fault, "good habit" in judged.text) == (is_faulted, not is_faulted)


def test_a_beginner_whose_move_beats_the_corner_is_not_sent_to_it(search_finds):
    position = sketch("- O X\n-\n-\n- - - O X\n-\n- - - O X")
    values = search_finds(position, {"c4": 40, "c6": 20, "a1": 1})
    judged = judge_move(position, "c6", knowledge=Knowledge.of(BEGINNER))
    check_judgement(judged, values)
    assert judged.best is lf.Square.C4


def test_a_wipeout_comes_before_a_corner_even_for_a_beginner(hint_given):
    position = sketch("- - - -\n- O O X\n- - X")
    hint = hint_given(position, {"a2": 64, "a1": 60}, BEGINNER, exact=True, rest=60)
    assert (str(hint.move), kinds(hint)) == ("a2", ["wipeout", "solved"])


@pytest.mark.usefixtures("worths")
def test_a_tip_is_broken_only_for_a_move_that_is_clearly_better(hint_given):
    assert kinds(hint := hint_given(AFTER_F4, {"g7": 0.2, "g5": 0}, rest=-9)) == ["close"]
    assert hint.move is lf.Square.G5
    assert kinds(hint := hint_given(AFTER_F4, {"g7": 4, "g5": 0}, rest=-9)) == ["lookahead", "sacrifice"]
    assert hint.move is lf.Square.G7


def test_of_two_good_moves_the_one_with_a_reason_is_hinted(hint_given, worths):
    worths["replies"] = 10
    assert str(hint_given(AFTER_F4, {"d3": 0.1, "f3": 0, "g4": 0}, rest=-9).move) == "f3"


def test_knowing_every_lesson_is_the_default_and_any_iterable_will_do():
    lessons = [lesson for idea in Knowledge.of(None).ideas for lesson in idea.lessons]
    assert Knowledge.of(iter(lessons)) == Knowledge.of(None)
    assert {idea.lesson for idea in Knowledge.of(["squares"]).ideas} == {"corners", "beside-corners", "choices"}


def test_a_cancelled_hint_raises():
    with pytest.raises(lf.CancelledError):
        lf.hint(AFTER_F5, cancel=SimpleNamespace(is_set=lambda: True))


@pytest.mark.parametrize(("tournament", "margin"), [(True, 64), (False, 3)])
def test_the_margin_follows_the_scoring(tournament, margin):
    (judged,) = lf.review(lf.Game(sketch("- O X"), ["a1"]), tournament=tournament, player=lf.Color.BLACK).moves
    assert judged.text.endswith(f"you win by {margin}.")


@pytest.mark.parametrize("tournament", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_the_last_moves_are_perfect(seed, tournament):
    checker = Checker(position := careless_game(seed).positions[-6])
    move = lf.hint(position, tournament=tournament).move
    assert checker.margin_after(move, tournament) == perfect_margin(checker.board, checker.me, tournament)


def test_the_same_position_gets_the_same_hint():
    position = careless_game(0).positions[20]
    assert lf.hint(position) == lf.hint(lf.Position.from_string(str(position)))


def test_the_victorian_start_and_the_first_move_are_explained_plainly():
    assert kinds(lf.hint(lf.Position.empty())) == ["placing"]
    assert kinds(lf.hint(lf.Position.start())) == ["first-move"]


@pytest.mark.parametrize(("position", "why"), [(sketch("X X"), "game is over"), (sketch("X O", "O"), "must pass")])
def test_there_is_no_hint_without_a_legal_move(position, why):
    with pytest.raises(lf.NoMoveError, match=why):
        lf.hint(position)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": "f5"}, "expected a Position"),
        ({"position": AFTER_F5, "look": "neon"}, "pond or classic, not 'neon'"),
        ({"position": AFTER_F5, "knows": "corners"}, "knows must be a list of lessons' ids, or None, not 'corners'"),
        ({"position": AFTER_F5, "knows": ["corners", 2]}, "knows must be a list"),
        ({"position": AFTER_F5, "knows": [["corners"]]}, "knows must be a list"),
        ({"position": AFTER_F5, "knows": 3}, "knows must be a list"),
        ({"position": AFTER_F5, "hop": "green"}, "black, white or None"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(lf.ReversiError, match=cause):
        lf.hint(**arguments)
