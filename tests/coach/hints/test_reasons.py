"""Teach me gives a reason that passes its tests and suits the learner, or else says that it has none."""

import pytest

import lilyflip as lf
from lilyflip.service import coach
from lilyflip.service.work import Work
from support.boards import names

pytestmark = pytest.mark.usefixtures("worths")

# c6 and h2 leave the fewest replies, and c6 alone opens no new one.
WAITING_MOVE = lf.Position.from_string("------------------X---O----XXOX---OOO------XX------X------------ X")
# f3 and g4 leave the fewest replies.
AFTER_F4 = lf.parse_game("f5f6e6f4").position


def gist(hint):
    return str(hint.move), hint.reasons[0].kind, hint.lesson


def served(**request):
    return coach.hint(coach.HintRequest(start=str(WAITING_MOVE), moves=(), **request), Work())


def test_a_reason_comes_with_its_lesson_and_the_moves_that_fit_it(hint_given, worths):
    worths["replies"] = 10
    hint = hint_given(AFTER_F4, {"f3": 0, "g4": 0}, rest=-4)
    assert (gist(hint), names(hint.candidates)) == (("f3", "fewest-replies", "choices"), "f3 g4")


def test_a_reason_that_would_mislead_as_a_rule_is_not_given(hint_given, worths):
    worths["replies"] = 10
    hint = hint_given(AFTER_F4, {"f3": 0, "g4": -12}, rest=-4)
    assert (gist(hint), hint.candidates) == (("f3", "lookahead", None), AFTER_F4.legal_moves())


def test_a_rule_that_picks_the_move_is_no_reason_if_it_is_worth_next_to_nothing(hint_given, worths):
    worths["replies"] = 0.01
    assert gist(hint_given(AFTER_F4, {"f3": 0, "g4": 0}, rest=-4)) == ("f3", "close", None)


def test_nor_if_the_other_signs_with_its_aim_point_the_other_way(hint_given, worths):
    worths["new-replies"] = 3
    assert gist(hint_given(WAITING_MOVE, {"c6": 0}, rest=-8))[1] == "tempo"
    worths["replies"] = -100
    assert gist(hint_given(WAITING_MOVE, {"c6": 0}, rest=-8))[1] == "lookahead"


@pytest.mark.parametrize(
    ("knows", "kind", "lesson"), [([], "fewest-replies", "choices"), (["waiting-moves"], "tempo", "waiting-moves")]
)
def test_an_idea_that_is_known_comes_before_a_weightier_one_that_is_not(hint_given, worths, knows, kind, lesson):
    worths |= {"replies": 2, "new-replies": 20}
    assert gist(hint_given(WAITING_MOVE, {"c6": 0}, knows, rest=-8)) == ("c6", kind, lesson)
    assert not served(knows=knows).is_new


def test_a_new_idea_is_taught_if_it_alone_explains_the_move(hint_given, worths):
    worths["new-replies"] = 20
    assert gist(hint_given(WAITING_MOVE, {"c6": 0}, [], rest=-8)) == ("c6", "tempo", "waiting-moves")
    assert (served(knows=()).is_new, served(knows=("waiting-moves",)).is_new) == (True, False)


def test_two_known_signs_share_a_sentence(hint_given, worths):
    worths |= {"replies": 2, "new-replies": 20}
    text = hint_given(WAITING_MOVE, {"c6": 0}, rest=-8).text
    assert text.endswith("c6: it gives Pink no new places to play and leaves Pink only 7 moves.")


def test_hop_does_not_say_twice_why_an_idea_helps(search_finds, worths):
    worths["replies"] = 10
    search_finds(WAITING_MOVE, {"c6": 0}, rest=-8)
    whole, short = served(), served(heard=("mobility",))
    assert (whole.idea, whole.text.endswith("and so fewer good ones.")) == ("mobility", True)
    assert short.text.endswith("c6: it leaves Pink only 7 moves.")
    assert (served(brief=True).text, served(heard=("corner", "unheard-of")).text) == (short.text, whole.text)


@pytest.mark.parametrize(
    ("scores", "rest", "exact", "kind", "squares"),
    [
        ({"f3": 0}, -1, False, "equal", ""),
        ({"f3": 0, "c3": -1, "g5": -2}, -9, False, "close", "c3 g5"),
        ({"f3": 0, "g7 h8": -20}, -3.5, False, "later", "h8"),
        ({"f3 d6 c4 d3": 0}, -9, False, "lookahead", "f3 d6 c4"),
        ({"f3": 2}, 0, True, "solved", ""),
    ],
)
def test_with_no_idea_hop_says_that_it_is_close_or_what_he_saw(hint_given, scores, rest, exact, kind, squares):
    hint = hint_given(AFTER_F4, scores, exact=exact, rest=rest)
    assert (gist(hint), names(hint.reasons[0].squares)) == (("f3", kind, None), squares)
