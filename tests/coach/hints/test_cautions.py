"""What a warning promises is searched. These positions were once explained misleadingly."""

import pytest

import lilyflip as lf
from lilyflip.coach.hints.advice import advise
from support.boards import names

POISONED_CORNER = lf.Position.from_string("---X-O----XXOOO--OOOOOOX-OOOXOOX--OOOXXX---OOXXX----XX-X---X---- X")
BAD_WEDGE = lf.Position.from_string("---X-O-----OOO---OOOOXOXOOOOOOXX---OOOOX--XOOO------------------ O")
CORNER_FOR_DISCS = lf.Position.from_string("OOOOOX--OOXXXX--OOOOOXO-OOOOXXX-OOOOOXX-OOXOOXX---OOOO-----OOO-- O")


def warning(hint):
    _, caution = hint.reasons
    return caution.text, names(caution.squares)


@pytest.mark.parametrize(
    ("line", "text"),
    [("e1 g1 b2 c1", "Here e1 beats taking the corner h1."), ("e1 c1 h1", "The corner h1 can wait a turn.")],
)
def test_a_corner_can_wait_only_if_the_line_takes_it_next(hint_given, line, text):
    assert warning(hint_given(POISONED_CORNER, {line: 0}, rest=-10)) == (text, "h1")


def test_a_corner_that_the_line_takes_after_two_passes_has_not_waited_one_turn(hint_given):
    position = lf.Position.from_string("-XXXXXOXXXXOXXXXXXXO-XOXXXXXXXXXXXXOXXXXXXXXXXXXXX-XXXXXXXXXX-XX O")
    assert "beats taking" in hint_given(position, {"e3 f8 a1 c7": 0}, rest=-10).text


@pytest.mark.parametrize(
    ("line", "text", "squares"),
    [
        ("g2 h1 b6", "It gives Green the corner h1, but it's worth it.", "h1"),
        ("g2 h1 h2", "Green can have h1, but you then slip into h2.", "h1 h2"),
    ],
)
def test_a_wedge_is_promised_only_if_the_line_plays_it(hint_given, line, text, squares):
    assert warning(hint_given(BAD_WEDGE, {line: -40}, rest=-52)) == (text, squares)


@pytest.mark.parametrize(("knows", "move", "warned"), [(None, "g2", "h1"), ([], "g1", "")])
def test_a_corner_is_given_away_aloud_and_not_by_a_beginner_for_two_discs(hint_given, knows, move, warned):
    hint = hint_given(CORNER_FOR_DISCS, {"g2 h1 h4 h3": 58, "g1 h3 g2": 56}, knows, exact=True, rest=18)
    assert (str(hint.move), names(each for reason in hint.reasons[1:] for each in reason.squares)) == (move, warned)


def test_the_better_move_of_a_review_has_its_warning_too(search_finds):
    search_finds(CORNER_FOR_DISCS, {"g2 h1 h4 h3": 28}, exact=True, rest=8)
    (judged,) = lf.review(lf.Game(CORNER_FOR_DISCS, ["g1"])).moves
    assert judged.better_text.endswith("the corner h1, but it's worth it.")


def test_the_nudge_points_to_the_centre_only_if_the_move_is_there(search_finds, worths):
    worths["centre"] = 20
    position = lf.parse_game("f5f6e6f4").position
    search_finds(position, {"g5": 0}, rest=-9)
    assert advise(position).nudge.key == "hint.lookahead.nudge"
    search_finds(position, dict.fromkeys(("c3", "d3", "e3", "f3"), 0), rest=-9)
    assert advise(position).nudge.key == "hint.one-flip.nudge"
