"""Each kind of fact, on a drawn position where it holds and one where it does not. X is to move."""

import pytest

from lilyflip.coach.board.choices import choices_in
from lilyflip.coach.board.stability import stable_discs
from lilyflip.coach.facts import cautions, circumstances, merits
from lilyflip.rules import Color, Position, Square, squares_of
from support.boards import careless_game, names, sketch
from support.fact_checker import Checker, anchored, ever_flipped

CORNER_ON_OFFER = sketch("""
    - O X -
    - - - -
    X O - -
""")
LAST_DISC = sketch("- O X")
TRAP_ON_THE_DIAGONAL = sketch("""
    - - - - - -
    - - O X - -
    - - O - - -
    - - - - - -
    - - - O X -
""")


def fact(predicate, position, move):
    return predicate(choices_in(position)[Square.parse(move)])


def squares(predicate, position, move):
    found = fact(predicate, position, move)
    return found and names(found.squares)


def test_only_move():
    assert squares(circumstances.only_move, LAST_DISC, "a1") == ""
    assert squares(circumstances.only_move, CORNER_ON_OFFER, "a1") is None


def test_placing():
    assert squares(circumstances.placing, Position.empty(), "d4") == ""
    assert squares(circumstances.placing, Position.start(), "d3") is None


def test_first_moves_are_equal_only_in_the_diagonal_start():
    parallel = Position.empty().play("d4").play("d5").play("e4").play("e5")
    assert squares(circumstances.first_move, Position.start(), "d3") == "d4"
    assert squares(circumstances.first_move, parallel, "d6") is None


def test_corner():
    assert squares(merits.corner, CORNER_ON_OFFER, "a1") == "a1"
    assert squares(merits.corner, CORNER_ON_OFFER, "c3") is None


def test_forces_pass():
    assert squares(merits.forces_pass, CORNER_ON_OFFER, "a1") == ""
    assert squares(merits.forces_pass, CORNER_ON_OFFER, "c3") is None


def test_ending_the_game_forces_no_pass():
    assert squares(merits.forces_pass, LAST_DISC, "a1") is None


def test_fewest_replies():
    position = sketch("""
        - - - - - - - -
        X O - - - - - -
        - - - - - - - -
        - - - - - - - -
        - - - X O - - -
    """)
    assert squares(merits.fewest_replies, position, "f5") == ""
    assert squares(merits.fewest_replies, position, "c2") is None


def test_equal_moves_have_no_fewest_replies():
    assert squares(merits.fewest_replies, Position.start(), "d3") is None


def test_guards_corner():
    assert squares(merits.guards_corner, TRAP_ON_THE_DIAGONAL, "c5") == "a1"
    assert squares(merits.guards_corner, TRAP_ON_THE_DIAGONAL, "b2") is None


def test_no_corner_is_guarded_when_none_is_at_risk():
    assert squares(merits.guards_corner, Position.start(), "d3") is None


def test_wins_corner():
    position = sketch("""
        - O - - - - - -
        - - O - - - - -
        - - X - - - - -
    """)
    anchored_line = sketch("""
        - O - X X X X X
        - - O - - - - -
        - - X - - - - -
    """)
    assert squares(merits.wins_corner, anchored_line, "c1") == "a1"
    assert squares(merits.wins_corner, position, "c1") is None, "d1 flips c1 back"


def test_a_corner_that_is_playable_already_is_not_won():
    assert squares(merits.wins_corner, CORNER_ON_OFFER, "c3") is None


def test_quiet():
    position = sketch("""
        - - - - - -
        X O - - - -
        - - - - - -
        X O O O - -
    """)
    assert squares(merits.quiet, position, "c2") == "b2"
    assert squares(merits.quiet, position, "e4") is None


def test_stable():
    position = sketch("""
        X O O - - -
        - - - - - -
        X O - - - -
    """)
    assert squares(merits.stable, position, "d1") == "b1 c1 d1"
    assert squares(merits.stable, position, "c3") is None


def test_parity():
    position = sketch("""
        - - O X X X X X
        - O X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X O - -
    """)
    assert squares(merits.parity, position, "b1") == "a1 b1 a2"
    assert squares(merits.parity, position, "g8") is None


def test_the_only_region_has_no_parity():
    assert squares(merits.parity, Position.from_string("-O" + "X" * 62 + " X"), "a1") is None


def test_keeps_clear():
    assert squares(merits.keeps_clear, TRAP_ON_THE_DIAGONAL, "c5") == "b2"
    assert squares(merits.keeps_clear, TRAP_ON_THE_DIAGONAL, "b2") is None


def test_few_flips():
    position = sketch("""
        - - - - - - - -
        - - - - O - - -
        - - X O O - - -
        - - - - - - - -
        - - - - - - - -
        - - - - - - - -
        - - - - - - - -
        - - X O - - - -
    """)
    assert squares(merits.few_flips, position, "e8") == "d8"
    assert squares(merits.few_flips, position, "f3") is None


def test_most_choices():
    position = Position.start().play("f5")
    assured = {str(move): fact(merits.most_choices, position, move) for move in position.legal_moves()}
    assert assured["d6"].value == 3
    assert assured["f6"] is None


def test_safe_edge():
    position = sketch("""
        - - - - O - - -
        - - - O - - - -
        - - - X - - - -
        - O X - - - - -
    """)
    assert squares(merits.safe_edge, position, "a4") == "a4"
    assert squares(merits.safe_edge, position, "d1") is None


def test_exception_beside_an_empty_corner():
    assert squares(cautions.exception, TRAP_ON_THE_DIAGONAL, "b2") == "a1"
    assert fact(cautions.exception, TRAP_ON_THE_DIAGONAL, "b2").case == "beside_given"
    assert squares(cautions.exception, TRAP_ON_THE_DIAGONAL, "c5") is None


def test_exception_for_a_corner_left():
    can_wait = sketch("""
        - O X X X X X X
        - - - - - - - -
        X O - - - - - -
    """)
    assert fact(cautions.exception, can_wait, "c3").case == "corner_waits"
    assert fact(cautions.exception, CORNER_ON_OFFER, "c3").case == "corner_is_worse"
    assert squares(cautions.exception, CORNER_ON_OFFER, "a1") is None


def test_sacrifice():
    assert squares(cautions.sacrifice, TRAP_ON_THE_DIAGONAL, "b2") == "a1"
    assert squares(cautions.sacrifice, TRAP_ON_THE_DIAGONAL, "c5") is None


PREDICATES = (
    *merits.MERITS,
    cautions.exception,
    cautions.sacrifice,
    circumstances.only_move,
    circumstances.placing,
    circumstances.first_move,
)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_every_fact_about_every_move_agrees_with_the_naive_checker(seed):
    for position in careless_game(seed).positions[:-1]:
        checker = Checker(position)
        for move, choice in choices_in(position).items():
            found = {f.kind: set(map(str, f.squares)) for predicate in PREDICATES if (f := predicate(choice))}
            truths = dict(checker.truths[str(move)])
            if "exception" in truths:
                assert set() < found.pop("exception") <= truths.pop("exception")
            assert found == truths, f"{move} in {position}"
            concrete = {f.kind for f in merits.concrete_facts(choice)}
            assert concrete == {kind for kind in truths if checker.is_concrete(str(move), kind)}


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_moves_flips_a_stable_disc(seed):
    position = careless_game(seed).positions[-5]
    board = Checker(position).board
    flippable = ever_flipped(board)
    for color, side in zip(Color, "XO", strict=True):
        stable = set(map(str, squares_of(stable_discs(position, color))))
        assert stable == anchored(board, side)
        assert not stable & flippable
