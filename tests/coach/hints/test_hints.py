"""Teach me: which move is hinted, and that every word of it is true."""

import re
from types import SimpleNamespace

import pytest

import lilyflip as lf
from lilyflip.coach.commentary.what_if import conclude
from lilyflip.coach.hints import advice as advising
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.library import word_hint
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.language import Look, Message, Voice
from support.boards import careless_game, names, sketch
from support.fact_checker import Checker, perfect_margin

CORNER_OR_CENTRE = sketch("""
    - O X - - -
    - - - - - -
    - - - - - -
    - - - O X -
    - - - - - -
    - - - O O -
""")
# Nothing simple sets f4 apart here.
AFTER_F5 = lf.Position.start().play("f5")
# Black's g7 opens the diagonal to h8.
AFTER_F4 = lf.parse_game("f5f6e6f4").position


@pytest.fixture
def hint_given(search_finds):
    def hint(position, exact=False, **scores):
        search_finds({line.replace("_", " "): score for line, score in scores.items()}, exact)
        Checker(position).check_hint(advise(position), advising.weigh_moves(position))
        return lf.hint(position)

    return hint


def kinds(hint):
    return [reason.kind for reason in hint.reasons]


def test_a_corner_within_two_discs_of_the_best_is_hinted(hint_given):
    hint = hint_given(CORNER_OR_CENTRE, c4=5, a1=3)
    assert (str(hint.move), kinds(hint)[0]) == ("a1", "corner")


def test_leaving_a_corner_is_owned_up_to(hint_given):
    hint = hint_given(CORNER_OR_CENTRE, c4=5, a1=2.5)
    assert (str(hint.move), kinds(hint)[-1], names(hint.reasons[-1].squares)) == ("c4", "exception", "a1")


def test_a_solved_position_gets_a_perfect_move_even_over_a_corner(hint_given):
    hint = hint_given(CORNER_OR_CENTRE, exact=True, c4=4, a1=2)
    assert (str(hint.move), kinds(hint)[-1], hint.reasons[-1].value) == ("c4", "solved", 4)


def test_a_corner_is_preferred_among_perfect_moves(hint_given):
    assert str(hint_given(CORNER_OR_CENTRE, exact=True, c4=4, a1=4).move) == "a1"


def test_a_tip_is_broken_only_for_a_move_that_is_better_by_more_than_half_a_disc(hint_given):
    assert str(hint_given(AFTER_F4, g7=0, g5=-0.4).move) == "g5"
    hint = hint_given(AFTER_F4, g7=0, g5=-1)
    assert (str(hint.move), kinds(hint)[-1], names(hint.reasons[-1].squares)) == ("g7", "exception", "h8")


def test_a_clearly_best_move_with_nothing_simple_to_say_shows_its_line(hint_given):
    hint = hint_given(AFTER_F5, f4_e3_f6=3, f6=0)
    assert (kinds(hint), names(hint.reasons[0].squares)) == (["lookahead"], "f4 e3 f6")


def test_a_lost_game_is_called_lost(hint_given):
    reason = hint_given(AFTER_F5, exact=True, f4=-12, f6=-14).reasons[-1]
    assert reason.value == -12
    assert re.search(r"Green can (still )?win by 12", reason.text)


def test_a_game_that_looks_lost_is_called_hard_but_not_certain(hint_given):
    position = next(each for each in careless_game(0).positions if each.empties == 26)

    def hint_if_every_move_scores(score):
        return hint_given(position, **{str(move): score for move in position.legal_moves()})

    hint = hint_if_every_move_scores(-60)
    assert kinds(hint)[-1] == "behind"
    assert re.search("look|think", hint.reasons[-1].text)
    assert "behind" not in kinds(hint_if_every_move_scores(-6))


def test_hop_offers_no_false_hope_at_the_very_end():
    hint = lf.hint(lf.Position.from_string("O-OXX--X" + "O" * 56 + " X"), hop=lf.Color.WHITE)
    assert hint.reasons[-1].text.startswith("I can win this one by")


def test_a_cancelled_hint_raises():
    with pytest.raises(lf.CancelledError):
        lf.hint(AFTER_F5, cancel=SimpleNamespace(is_set=lambda: True))


@pytest.mark.parametrize(("tournament", "margin"), [(True, 64), (False, 3)])
def test_the_margin_follows_the_scoring(tournament, margin):
    hint = lf.hint(sketch("- O X"), tournament=tournament)
    assert kinds(hint) == ["only-move", "solved"]
    assert f"you win by {margin}." in hint.text


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 3))])
def test_every_hint_of_a_game_is_true_and_short(monkeypatch, seed):
    look, other_nouns = [(Look.POND, "(?<!poisoned )disc|Black|White"), (Look.CLASSIC, "pad|flower|Green|Pink")][
        seed % 2
    ]
    voice, heard = Voice(look), []
    for position in careless_game(seed).positions[:-1]:
        values = weigh_moves(position)
        monkeypatch.setattr(advising, "weigh_moves", lambda *_, values=values: values)
        advice = advise(position, heard=heard)
        heard.append(advice.idea)
        Checker(position).check_hint(advice, values)
        hint, nudge = word_hint(advice, voice), voice.say(advice.nudge)
        assert 1 <= len(hint.reasons) <= len(re.findall(r"[.!?]", hint.text)) <= 2
        assert len(hint.text.split()) <= 52
        assert not re.search(r"\b[a-h][1-8]\b", nudge)
        shown = lf.Game(position, advice.proof.line)
        ending = voice.say(*conclude(shown, advice.proof))
        assert ending or shown.is_over
        assert not re.search(other_nouns, f"{hint.text} {nudge} {ending}")


@pytest.mark.parametrize("tournament", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_the_last_moves_are_perfect(seed, tournament):
    position = careless_game(seed).positions[-6]
    hint = lf.hint(position, tournament=tournament)
    checker = Checker(position)
    best = perfect_margin(checker.board, checker.me, tournament)
    assert (kinds(hint)[-1], hint.reasons[-1].value) == ("solved", best)
    assert checker.margin_after(hint.move, tournament) == best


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
        ({"position": AFTER_F5, "hop": "green"}, "black, white or None"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(lf.ReversiError, match=cause):
        lf.hint(**arguments)


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("hint.corner.plain", {"squares": (lf.Square.H8,)}),
        ("hint.corner.plain", {"count": 2}),
        ("hint.corner.plain", {"side": lf.Color.WHITE}),
        ("hint.forces-pass.plain", {"squares": (), "count": 0}),
        ("hint.exception.corner_waits", {}),
    ],
)
def test_the_checker_catches_a_false_message(search_finds, key, changes):
    search_finds({"a1": 5, "c4": 0})
    true = advise(CORNER_OR_CENTRE).sentences[1]
    checker = Checker(CORNER_OR_CENTRE, advising.weigh_moves(CORNER_OR_CENTRE))
    checker.check_reason("a1", true)
    with pytest.raises((AssertionError, KeyError)):
        checker.check_reason("a1", Message(key, **{**true.arguments, **changes}))
