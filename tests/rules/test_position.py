import copy
import pickle

import pytest

from lilyflip import Color, IllegalMoveError, NotationError, Position, ReversiError, Square, perft
from support.boards import names, sketch

START = "-" * 27 + "OX------XO" + "-" * 27 + " X"


def test_the_start_is_diagonal_and_black_moves_first():
    start = Position.start()
    assert str(start) == START
    assert start.turn is Color.BLACK
    assert names(start.legal_moves()) == "d3 c4 f5 e6"


def test_squares_run_from_a1_at_the_top_left():
    assert (Square.A1, Square.H1, Square.H8) == (0, 7, 63)
    assert f"{Square.parse(' D3 ')} {Square(19):>3}" == "d3  d3"
    assert Square.A1, "a1 must not pass for no move"


def test_a_move_flips_in_all_eight_directions():
    position = sketch("""
        X - X - X
        - O O O -
        X O - O X
        - O O O -
        X - X - X
    """)
    assert names(position.flips("c3")) == "b2 c2 d2 b3 d3 b4 c4 d4"
    assert position.play("c3").count(Color.WHITE) == 0


def test_every_disc_of_a_long_line_flips():
    assert names(sketch("- O O O O O O X").flips("a1")) == "b1 c1 d1 e1 f1 g1"


def test_a_line_ends_at_the_first_own_disc():
    assert names(sketch("- O X O X").flips("a1")) == "b1"


def test_a_gap_breaks_a_line():
    with pytest.raises(IllegalMoveError, match="a1 traps nothing"):
        sketch("- O - O X").play("a1")


def test_a_line_does_not_wrap_round_the_edge():
    position = sketch("""
        - - - - - - - O
        X - - - - - - -
    """)
    assert position.is_over


def test_flips_never_chain():
    position = sketch("""
        - O X
        - O -
        - X -
    """)
    assert position.play("a1")["b2"] is Color.WHITE


def test_a_taken_square_cannot_be_played():
    with pytest.raises(IllegalMoveError, match="d4 is already taken"):
        Position.start().play("d4")
    assert Position.start().flips("d4") == ()


WHITE_WILL_PASS = sketch("""
    X O -
    - - -
    X O -
""")


def test_a_player_with_no_move_passes_automatically():
    assert WHITE_WILL_PASS.play("c1").turn is Color.BLACK


def test_the_pass_can_be_made_by_hand():
    stuck = WHITE_WILL_PASS.play("c1", auto_pass=False)
    assert (stuck.turn, stuck.must_pass, stuck.is_over, stuck.legal_moves()) == (Color.WHITE, True, False, ())
    assert stuck.passed() == WHITE_WILL_PASS.play("c1")
    with pytest.raises(IllegalMoveError, match="White has no move and must pass"):
        stuck.play("c3")


def test_a_player_with_a_move_may_not_pass():
    with pytest.raises(IllegalMoveError, match="may not pass"):
        Position.start().passed()


@pytest.mark.parametrize(
    ("diagram", "winner", "discs", "tournament"),
    [
        pytest.param("XXXXXXXX\n" * 3 + "OOOOOOOO\n" * 5, Color.WHITE, (24, 40), (24, 40), id="full board"),
        pytest.param("X X X", Color.BLACK, (3, 0), (64, 0), id="wipeout"),
        pytest.param("X - - O O", Color.WHITE, (1, 2), (1, 63), id="both blocked"),
        pytest.param("X X - - O O", None, (2, 2), (32, 32), id="draw"),
    ],
)
def test_the_game_ends_when_neither_side_can_move(diagram, winner, discs, tournament):
    position = sketch(diagram)
    assert (position.is_over, position.must_pass, position.winner) == (True, False, winner)
    assert (position.score(), position.score(tournament=True)) == (discs, tournament)


def test_after_the_last_move_the_turn_is_the_opponents():
    finished = sketch("X O -").play("c1")
    assert (finished.is_over, finished.turn) == (True, Color.WHITE)
    with pytest.raises(IllegalMoveError, match="after the end"):
        finished.play("d1")


def test_an_unfinished_game_has_no_winner_to_give_the_empties_to():
    position = Position.start().play("f5")
    assert (position.winner, position.score(tournament=True)) == (None, (4, 1))


def test_the_victorian_start_fills_the_centre_without_flips():
    position = Position.empty()
    assert names(position.legal_moves()) == "d4 e4 d5 e5"
    with pytest.raises(IllegalMoveError, match="not in the centre"):
        position.play("d4").play("e4").play("f4")
    for move in ("e4", "d4", "d5", "e5"):
        assert position.is_placing
        assert not position.is_over
        assert position.flips(move) == ()
        position = position.play(move)
    assert position == Position.start()


def test_few_discs_outside_the_centre_are_not_placing():
    assert names(sketch("X O -").legal_moves()) == "c1"


def test_perft_counts_the_victorian_placings():
    assert [perft(Position.empty(), depth) for depth in range(6)] == [1, 4, 12, 24, 24, 96]


def test_positions_are_values():
    position = Position.start().play("d3")
    for copied in (Position.from_string(str(position)), pickle.loads(pickle.dumps(position)), copy.deepcopy(position)):
        assert (copied, hash(copied), copied.legal_moves()) == (position, hash(position), position.legal_moves())
    assert Position.from_string(START[:-1] + "O") != Position.start()
    with pytest.raises(AttributeError):
        position.turn = Color.BLACK


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (START[:-2], "has 64 characters"),
        ("?" + START[1:], r"'\?' on a1"),
        (START[:-1] + "-", "side to move"),
        (None, "is text"),
    ],
)
def test_bad_position_text_names_the_fault(text, complaint):
    with pytest.raises(NotationError, match=complaint):
        Position.from_string(text)


@pytest.mark.parametrize("move", ["", "i1", "a9", "d33", 64, -1, None, 19.0, True])
def test_a_malformed_move_is_not_an_illegal_one(move):
    with pytest.raises(NotationError, match="not a square"):
        Position.start().play(move)


def test_two_discs_cannot_share_a_square():
    with pytest.raises(ReversiError, match="b1 holds both"):
        Position(2, 6, Color.BLACK)
