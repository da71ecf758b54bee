"""Teach me gives the reason that tells its move from the tempting ones, and says it as a teacher would."""

import re

import pytest

import lilyflip as lf
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.scores import search
from support.boards import careless_game, names, sketch
from support.words import said

# c6 and h2 leave the fewest replies, 7, and b4 leaves 12.
TWO_WITH_FEWEST_REPLIES = lf.Position.from_string("------------------X---O----XXOX---OOO------XX------X------------ X")
# Black's g6 leaves many replies, g4 leaves the centre, and g7 opens the diagonal to h8.
AFTER_F4 = lf.parse_game("f5f6e6f4").position


def kinds(advice):
    return [point.kind for point, _ in advice.reasons]


def keys(sentences):
    return [sentence.key for sentence in sentences]


@pytest.mark.parametrize(("rival", "idea"), [("g6", Idea.MOBILITY), ("g7", Idea.BESIDE_CORNER)])
def test_the_same_move_gets_the_reason_that_tells_it_from_its_rival(search_finds, rival, idea):
    search_finds({"g5": 0, rival: -8})
    advice = advise(AFTER_F4)
    against = [(point.idea, str(point.rival)) for point, _ in advice.reasons if point.rival]
    assert (str(advice.move), against) == ("g5", [(idea, rival)])


def test_a_merit_is_no_reason_if_a_blunder_shares_it(search_finds):
    search_finds({"c6": 0, "h2": 0, "b4": -8})
    assert kinds(advise(TWO_WITH_FEWEST_REPLIES))[0] == "fewest-replies"
    search_finds({"c6": 0, "b4": -8, "h2": -12})
    advice = advise(TWO_WITH_FEWEST_REPLIES)
    assert "fewest-replies" not in kinds(advice)
    assert str(advice.move) == "c6"
    assert advice.idea is not None


def test_one_reply_fewer_explains_nothing(search_finds):
    search_finds({"g5": 0, "g3": -8})
    advice = advise(AFTER_F4)
    assert (kinds(advice), advice.idea) == (["lookahead"], None)


def test_a_move_that_is_nearly_as_good_is_no_rival(search_finds):
    search_finds({"g5": 0, "g6": -2})
    assert kinds(advise(AFTER_F4)) == ["equal"]


def test_a_corner_is_not_blamed_for_leaving_the_centre(search_finds):
    search_finds({"c4": 9, "a1": 0})
    position = sketch("- O X\n-\n-\n- - - O X\n-\n- - - O O")
    assert judge_move(position, "a1").kind == "early-corner"
    assert "centre" not in kinds(advise(position))


@pytest.mark.parametrize(
    ("board", "move", "kind", "line"),
    [
        ("OOOOOO---XXXXXX-OXOOOXX-OXOXXOXXOXOXXOXXOXXXOOXX-XXOOX-X-XXXXXX- O", "g1", "safe-beside", "g1"),
        (
            "--XXXXX-X-XXOO---XOOXXXXOOXOXOXXOOXOOXXX-XXOXOXXX-XXOX-X--XXXXX- O",
            "g2",
            "unbalanced-edge",
            "g2 h1 .* h8",
        ),
        ("-OXXXXXXX-OXOOXOXXOOOOOXXXXOXOXXXXXXOOXXXOXOXOXXXXOXOO-XXOOOOOX- X", "b2", "counting", "b2 a1 g7 h8"),
        ("-OOO-X--O-OOOX-OOOXOOOOOOXXXOOOOOXOXXOOOOXXXXXOO-XXXOX-O--OXX-X- X", "g2", "stoner-trap", "g2 .* h1"),
    ],
    ids=["anchored-row", "unbalanced-edge", "corner-cannot-wait", "diagonal"],
)
def test_a_move_that_breaks_a_tip_gets_its_idea_and_not_an_excuse(monkeypatch, board, move, kind, line):
    monkeypatch.setattr(search, "NODES", 10**7)
    advice = advise(lf.Position.from_string(board))
    assert (str(advice.move), kinds(advice)) == (move, [kind, "solved"])
    assert re.fullmatch(line, names(advice.proof.line))


def test_a_corner_is_not_blamed_if_the_better_line_plays_beside_it_too(search_finds):
    position = lf.Position.from_string("--O--X--O-XXXX-OOOXXOXOOOXXXXOXOOXOOXXOOOXXXOXOO-XXXOO-O--OXX--- O")
    search_finds({"f8 g2 b1": 24, "b1": -16}, exact=True)
    judged = judge_move(position, "b1")
    assert judged.showing.idea not in (None, Idea.CORNER, Idea.BESIDE_CORNER)


@pytest.mark.parametrize(
    ("board", "better", "played", "idea"),
    [
        (
            "XOXXXX--XXXXXXXOXOOOOXOOXXXOXOX-XXOXXOXXXXXOOOO-XXXOXO----OOOO-- X",
            "h6 h4 g7 h8 g8 h7 b8 a8 h1 g1",
            "h7 h4 h6 h8 g7 g8 b8 a8 g1 h1",
            Idea.CORNER,
        ),
        (
            "--OOXX----OXXX---XXXXOXXXXOXOXOXXXOOXOXXXOOXXXXXOOOOOO-XOXXO-O-- O",
            "a3 b1 g1 h1 b2 a1 a2 e8 h2 g2 h8 g8",
            "g1 b2 g2 e8 g7 h8 g8 h1 h2 b1 a1 a2 a3",
            Idea.SAFE_DISCS,
        ),
    ],
)
def test_nothing_is_missed_if_both_solved_lines_do_the_same_about_it(search_finds, board, better, played, idea):
    search_finds({better: 6, played: 2}, exact=True)
    assert judge_move(lf.Position.from_string(board), played[:2]).showing.idea is not idea


def test_a_move_that_grows_safe_discs_is_hinted_among_its_equals(search_finds):
    search_finds({"c2": 63, "f8": 63, "c7": 50})
    advice = advise(lf.Position.from_string("-----------O---O---O--O----OXOO----OXXO---OOOOX-----O-XX------OX X"))
    assert str(advice.move) == "f8"
    assert "safe-beside" in kinds(advice)


def test_a_move_that_stays_away_from_corners_is_not_also_said_to_give_one(search_finds):
    search_finds({"c8 a8 e8 b8": -21, "g2": -37})
    judged = judge_move(lf.parse_game("f5f6e6d6e7f8g7h8c6c7d7b6f7f3b7d8").position, "g2")
    assert judged.best is lf.Square.C8
    assert "a8" not in said(judged.better_sentences)


def test_an_idea_is_spelled_out_once_then_named_once_then_only_mentioned(search_finds):
    search_finds({"g5": 0, "g6": -8})
    first, second, third, fourth = (advise(AFTER_F4, heard=["mobility"] * times) for times in range(4))
    assert {(str(each.move), each.idea) for each in (first, second, third)} == {("g5", Idea.MOBILITY)}
    assert ["idea.mobility.term" in keys(each.sentences) for each in (first, second, third)] == [False, True, False]
    assert len(said(third.sentences)) < len(said(first.sentences))
    assert said(second.sentences).startswith(said(third.sentences))
    assert said(fourth.sentences) == said(third.sentences)


def test_other_ideas_that_were_heard_change_nothing(search_finds):
    search_finds({"g5": 0, "g6": -8})
    assert said(advise(AFTER_F4, heard=["wedge", "no-such-idea"]).sentences) == said(advise(AFTER_F4).sentences)


def test_the_term_takes_the_place_of_a_second_reason(search_finds):
    search_finds({"c6": 0, "b4": -8, "h2": -12})
    first = advise(TWO_WITH_FEWEST_REPLIES)
    second = advise(TWO_WITH_FEWEST_REPLIES, heard=[first.idea])
    assert (len(first.reasons), len(second.reasons)) == (2, 1)
    assert second.sentences[-1].key == f"idea.{first.idea}.term"


def test_a_brief_hint_drops_a_second_comparison_but_never_the_result(search_finds):
    search_finds({"c6": 0, "b4": -8, "h2": -12})
    full, brief = advise(TWO_WITH_FEWEST_REPLIES), advise(TWO_WITH_FEWEST_REPLIES, brief=True)
    assert (len(full.reasons), brief.move, kinds(brief)) == (2, full.move, kinds(full)[:1])
    search_finds({"g5": 4, "g6": -8}, exact=True)
    assert advise(AFTER_F4, brief=True).sentences[-1].key == "hint.solved.win_later"


def test_the_term_is_given_in_a_solved_position_too(search_finds):
    search_finds({"g5": 4, "g6": -8}, exact=True)
    endings = [advise(AFTER_F4, heard=["mobility"] * times).sentences[-1].key for times in range(3)]
    assert endings == ["hint.solved.win_later", "idea.mobility.term", "hint.solved.win_later"]


@pytest.mark.parametrize(
    ("scores", "key"), [({"g5": 0, "g6": -8}, "idea.mobility.nudge"), ({"g5": 0, "g3": -8}, "idea.none.plain")]
)
def test_the_nudge_is_for_the_hints_idea(search_finds, scores, key):
    search_finds(scores)
    assert advise(AFTER_F4).nudge.key == key


def test_hop_says_to_keep_trying_at_most_twice_in_a_hopeless_game(search_finds):
    encouraged = 0
    for position in careless_game(0).positions[:-1]:
        search_finds({str(move): -60 for move in position.legal_moves()})
        encouraged += "behind" in kinds(advise(position))
    assert 1 <= encouraged <= 2
